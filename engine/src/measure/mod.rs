//! The commands that measure: perft for the generator, and bench for the search.

pub(crate) mod bench;
pub(crate) mod perft;
mod suite;

use std::time::Duration;

/// Nodes a second.
fn rate(nodes: u128, elapsed: Duration) -> u64 {
    (nodes as f64 / elapsed.as_secs_f64().max(1e-9)) as u64
}
