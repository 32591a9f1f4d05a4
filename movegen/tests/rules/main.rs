//! Holds `taka-movegen` to the test vectors, the reference generator and the rules' invariants.

mod endings;
mod low_level;
mod oracle;
mod position_strings;
mod properties;
mod reasons;
mod rule_sets;
mod setups;
mod spellings;
mod support;
mod values;
mod vectors;
