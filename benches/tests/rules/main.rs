//! Holds `taka-movegen` to the test vectors, the reference generator and the rules' invariants.

mod endings;
mod oracle;
mod position_strings;
mod properties;
mod reasons;
mod spellings;
mod support;
mod vectors;
