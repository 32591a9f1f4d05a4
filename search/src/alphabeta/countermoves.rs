//! The countermove heuristic: for each turn, the reply that last refuted it, in any position.

use taka_movegen::{Color, Turn};

use crate::allocation::boxed;
use crate::hashing;

const INDEX_BITS: u32 = 14;

/// Turns are too many to have an entry each, so they are hashed, and some share one.
pub(super) struct Countermoves(Box<[u32; 1 << INDEX_BITS]>);

impl Default for Countermoves {
    fn default() -> Self {
        Self(boxed(|| 0))
    }
}

impl Countermoves {
    pub(super) fn get(&self, color: Color, turn: Turn) -> Option<Turn> {
        Turn::from_bits(self.0[hashing::index(turn.to_bits(), color, INDEX_BITS)])
    }

    pub(super) fn set(&mut self, color: Color, turn: Turn, reply: Turn) {
        self.0[hashing::index(turn.to_bits(), color, INDEX_BITS)] = reply.to_bits();
    }
}
