//! The countermove heuristic: the reply that last refuted something is likely to refute it again.

use taka_movegen::Turn;

use crate::hashing::scramble;

const INDEX_BITS: u32 = 11;

/// Two keys may share an entry, and the position has changed, so a reply need not even be legal.
pub(super) struct Replies(Vec<Option<Turn>>);

impl Replies {
    pub(super) fn new() -> Self {
        Self(vec![None; 1 << INDEX_BITS])
    }

    pub(super) fn to(&mut self, key: u32) -> &mut Option<Turn> {
        &mut self.0[(scramble(key.into()) >> (u64::BITS - INDEX_BITS)) as usize]
    }
}
