//! What turns to the same square have in common, worked out in vectors for the whole board at once.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, i16x16};
use taka_movegen::Square;

use super::features::{RunStem, Scene};
use super::{Policy, WEIGHT_LIMIT};
use crate::perspective::{OFFSET_COLUMNS, Perspective, ROWS, SLOTS};

/// The slots of one row.
pub(super) const WIDTH: usize = 16;

const _: () = assert!(3 * WEIGHT_LIMIT as i32 <= i16::MAX as i32, "three weights fit 16 bits");

pub(super) struct Targets {
    view: Perspective,
    /// The weights for a field piece's arrival on each slot, as the mover sees the board.
    arrivals: [i16; SLOTS],
}

impl Targets {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, policy: &Policy, scene: &Scene) -> Self {
        let (arrives, [first, second]) = scene.arrival_tables(0);
        let mut arrivals = [0; SLOTS];
        for row in 1..=ROWS {
            let spread = row * OFFSET_COLUMNS;
            let sum = i16x16::load_array_ref(simd, policy.row(arrives + row * WIDTH))
                + i16x16::load_array_ref(simd, policy.row(first.wrapping_add(spread)))
                + i16x16::load_array_ref(simd, policy.row(second.wrapping_add(spread)));
            arrivals.as_chunks_mut().0[row] = sum.to_array();
        }
        Self { view: scene.view, arrivals }
    }

    /// The sum of the weights that [`Scene::run`] names for a field piece.
    #[inline(always)]
    pub(super) fn weigh(&self, policy: &Policy, scene: &Scene, stem: &RunStem, to: Square) -> i32 {
        i32::from(self.arrivals[self.view.slot(to)])
            + policy.weight(stem.post_change + usize::from(scene.posts.of(to)))
            + policy.weight(stem.duties + usize::from(scene.duties.of(to)))
            + policy.weight(stem.stride.wrapping_add(self.view.spread(to)))
    }
}
