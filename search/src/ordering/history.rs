//! The history and countermove heuristics: which turns have lately caused beta cutoffs, in any
//! position.

use taka_movegen::{Color, Turn};

use crate::allocation::boxed;
use crate::hashing;

const INDEX_BITS: u32 = 14;
const LIMIT: i32 = 2048;

/// Turns are too many to have an entry each, so they are hashed, and some share one.
pub(super) struct History {
    scores: Box<[i16; 1 << INDEX_BITS]>,
    /// For each turn, the bits of its countermove: the reply that last refuted it.
    counters: Box<[u32; 1 << INDEX_BITS]>,
}

impl Default for History {
    fn default() -> Self {
        Self { scores: boxed(|| 0), counters: boxed(|| 0) }
    }
}

impl History {
    fn index(color: Color, turn: Turn) -> usize {
        hashing::index(turn.to_bits(), color, INDEX_BITS)
    }

    pub(super) fn get(&self, color: Color, turn: Turn) -> i32 {
        self.scores[Self::index(color, turn)].into()
    }

    pub(super) fn counter(&self, color: Color, turn: Turn) -> Option<Turn> {
        Turn::from_bits(self.counters[Self::index(color, turn)])
    }

    pub(super) fn set_counter(&mut self, color: Color, turn: Turn, counter: Turn) {
        self.counters[Self::index(color, turn)] = counter.to_bits();
    }

    /// Applies a bonus or a malus with history gravity: the nearer an entry is to its limit, the
    /// less a change counts.
    pub(super) fn reward(&mut self, color: Color, turn: Turn, change: i32) {
        let (entry, change) =
            (&mut self.scores[Self::index(color, turn)], change.clamp(-LIMIT, LIMIT));
        *entry += (change - i32::from(*entry) * change.abs() / LIMIT) as i16;
    }
}
