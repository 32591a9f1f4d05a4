//! Measures the generator and the search: perft suites, and the bench.
//!
//! ```
//! use taka::measure::Suite;
//! use taka::movegen::{Perft, PerftMethod, Position, Rules};
//!
//! let suite = Suite::parse(&format!("{} | 404 168614", Position::start()), Rules::STANDARD)?;
//! let perft = Perft::new(PerftMethod::Count);
//! let mut counts = suite.cases().iter().flat_map(|case| case.check(&perft));
//! assert!(counts.all(|count| count.counted == count.expected));
//! # Ok::<(), taka::measure::SuiteError>(())
//! ```

mod bench;
mod perft;
mod suite;

pub use bench::bench;
#[cfg(feature = "cli")]
pub(crate) use bench::{DEPTH as BENCH_DEPTH, bench_with};
pub(crate) use perft::divide;
pub use suite::{Case, CheckedCount, Suite, SuiteError};
