//! Checks, counts, searches, merges and exports whole archives.
//!
//! All of it streams, so an archive may be far larger than memory.
//!
//! ```
//! use taka::archives::{self, Statistics};
//! use taka_protocol::archive::Reader;
//!
//! let archive = "1. e3-e5 d10-d8 1-0\n\n1. f3*c6 1/2-1/2\n";
//! let mut statistics = Statistics::default();
//! for checked in archives::check(Reader::new(archive.as_bytes())) {
//!     statistics.add(&checked?.game?);
//! }
//! assert_eq!((statistics.games(), statistics.turns()), (2, 3));
//! assert_eq!(statistics.results().draws, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
pub(crate) mod csv;
mod explore;
pub(crate) mod export;
mod find;
pub(crate) mod kinds;
mod merge;
mod order;
mod outline;
mod retag;
pub(crate) mod stats;
mod target;

pub use check::{Checked, ReadGame, check};
pub use explore::{Continuation, Example, Explorer};
pub use export::{Export, Format};
pub use find::{Condition, Extract, Fingerprint, ParseTagTestError, Query, TagTest};
pub use kinds::kind_name;
pub use merge::{MergeConflict, MergeError, Merger};
pub use order::map_in_order;
pub(crate) use outline::Outline;
#[doc(hidden)]
pub use retag::retagged;
pub use stats::{Results, Statistics};

/// `1 game`, `2 games`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
