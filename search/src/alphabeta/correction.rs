//! Correction history: how far the static evaluation has lately been from the search's result, in
//! positions where the balls lay the same way.

use std::sync::atomic::AtomicI16;
use std::sync::atomic::Ordering::Relaxed;

use taka_movegen::Position;

use super::node::PLY;
use crate::allocation::boxed;
use crate::hashing;
use crate::tuning::Tuning;

const INDEX_BITS: u32 = 15;
/// An entry counts this many units to a centipawn.
const GRAIN: i32 = 64;
/// A larger error is a tactic, which says little about other positions.
const MAX_ERROR: i32 = 300;
/// The thousandths of an error that one node may teach.
const MAX_STEP: i32 = 400;

/// An entry for each ball and one for the pair. They are hashed, so a few are shared.
pub(super) struct Correction(Box<[AtomicI16; 1 << INDEX_BITS]>);

impl Default for Correction {
    fn default() -> Self {
        Self(boxed(AtomicI16::default))
    }
}

impl Correction {
    /// The centipawns to add to the evaluation.
    #[inline(always)]
    pub(super) fn get(&self, tuning: &Tuning, position: &Position) -> i32 {
        self.total(tuning, indices(position))
    }

    fn total(&self, tuning: &Tuning, indices: [usize; 3]) -> i32 {
        let sum: i32 = indices.iter().map(|&index| i32::from(self.0[index].load(Relaxed))).sum();
        sum * tuning.correction_weight / (100 * GRAIN)
    }

    /// Moves the position's three entries towards `error`. Each is judged by the mean of its own
    /// value and of their sum, so that together they do not overshoot.
    pub(super) fn learn(&self, tuning: &Tuning, position: &Position, error: i32, depth: i32) {
        let step = (tuning.correction_step * depth / PLY).min(MAX_STEP);
        let wanted = error.clamp(-MAX_ERROR, MAX_ERROR) * GRAIN;
        let indices = indices(position);
        let total = self.total(tuning, indices) * GRAIN;
        for index in indices {
            let entry = self.0[index].load(Relaxed);
            let miss = wanted - total.midpoint(entry.into());
            self.0[index].store(entry.saturating_add((miss * step / 1000) as i16), Relaxed);
        }
    }
}

fn indices(position: &Position) -> [usize; 3] {
    let us = position.side_to_play();
    let [first, second] = position.ball_pair().map(|ball| {
        let hold = ball.facing().map_or(0, |facing| 1 + facing as u8);
        let is_ours = position.occupied_by(us).contains(ball.square());
        u16::from_le_bytes([ball.square().index() as u8, hold << 1 | u8::from(is_ours)])
    });
    let (first, second) = (u32::from(first), u32::from(second));
    [first, second, first << u16::BITS | second].map(|key| hashing::index(key, us, INDEX_BITS))
}
