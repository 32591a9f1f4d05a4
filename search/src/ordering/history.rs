//! The history heuristic: which turns have lately done well, in any position.

use taka_movegen::{Color, Turn};

use crate::allocation::boxed;
use crate::hashing;

const INDEX_BITS: u32 = 14;
const LIMIT: i32 = 2048;
/// The weight against the policy is in sixteenths.
const WEIGHT_SHIFT: u32 = 4;

/// Turns are too many to have an entry each, so they are hashed, and some share one.
pub(crate) struct History(Box<[i16; 1 << INDEX_BITS]>);

impl Default for History {
    fn default() -> Self {
        Self(boxed(|| 0))
    }
}

impl History {
    /// Adds each turn's history to its logit.
    #[inline(always)]
    pub(super) fn adjust(&self, logits: &mut [i32], color: Color, turns: &[Turn], weight: i32) {
        for (logit, &turn) in logits.iter_mut().zip(turns) {
            *logit += (i32::from(self.0[index(color, turn)]) * weight) >> WEIGHT_SHIFT;
        }
    }

    /// Applies a bonus or a malus with history gravity: the nearer an entry is to its limit, the
    /// less a change counts.
    #[inline(always)]
    pub(crate) fn reward(&mut self, color: Color, turn: Turn, change: i32) {
        let (entry, change) = (&mut self.0[index(color, turn)], change.clamp(-LIMIT, LIMIT));
        *entry += (change - i32::from(*entry) * change.abs() / LIMIT) as i16;
    }
}

#[inline(always)]
fn index(color: Color, turn: Turn) -> usize {
    hashing::index(turn.to_bits(), color, INDEX_BITS)
}
