//! What the benchmarks and the rule tests have in common: a plain reference generator, and data.

pub mod reference;
pub mod samples;
pub mod vectors;
