//! Perft, split by the first turn.

use std::sync::atomic::AtomicBool;

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{Perft, Position, Turn};

/// Each legal turn with the number of sequences of `depth` more turns after it.
///
/// It counts on the current `rayon` pool, whose threads call `on_turn` as they finish each turn.
pub(crate) fn divide(
    perft: &Perft,
    position: &Position,
    depth: u32,
    on_turn: impl Fn() + Sync,
) -> Vec<(Turn, u128)> {
    let below = |&turn: &Turn| {
        let nodes = count(perft, &position.play_unchecked(turn), depth);
        on_turn();
        (turn, nodes)
    };
    position.turns().par_iter().with_max_len(1).map(below).collect()
}

pub(super) fn count(perft: &Perft, position: &Position, depth: u32) -> u128 {
    perft.run(position, depth, &AtomicBool::new(false)).expect("nothing stops it")
}
