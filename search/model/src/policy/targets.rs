//! What turns to the same square have in common, worked out in vectors for the whole board at once.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, i16x16};
use taka_movegen::Square;

use super::features::{RunStem, Scene, VIEW};
use super::{MAX_RUN, WEIGHT_LIMIT, Weights};
use crate::perspective::{OFFSET_COLUMNS, ROWS, SLOTS};

/// The slots of one row.
const WIDTH: usize = 16;

const _: () = assert!(3 * WEIGHT_LIMIT as i32 <= i16::MAX as i32, "three weights fit 16 bits");

pub(super) struct Targets {
    /// The weights for a field piece's arrival on each slot, as the mover sees the board.
    arrivals: [i16; SLOTS],
}

impl Targets {
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new<S: Simd>(simd: S, weights: Weights, scene: &Scene) -> Self {
        let (arrives, [first, second]) = scene.arrival_tables(0);
        let mut arrivals = [0; SLOTS];
        for row in 1..=ROWS {
            let spread = row * OFFSET_COLUMNS;
            let sum = i16x16::load_array_ref(simd, weights.run(arrives + row * WIDTH))
                + i16x16::load_array_ref(simd, weights.run(first.wrapping_add(spread)))
                + i16x16::load_array_ref(simd, weights.run(second.wrapping_add(spread)));
            arrivals.as_chunks_mut().0[row] = sum.to_array();
        }
        Self { arrivals }
    }

    /// The weights for the moves of one field piece, whose stem's add up to `shared`.
    #[inline(always)]
    pub(super) fn of_piece<'a>(
        &'a self,
        weights: Weights<'a>,
        stem: &RunStem,
        shared: i32,
    ) -> PieceTargets<'a> {
        PieceTargets {
            shared,
            arrivals: &self.arrivals,
            by_post: weights.run(stem.post_change),
            by_duties: weights.run(stem.duties),
            by_stride: weights.run(stem.stride),
        }
    }
}

/// Each table is as long as its index can be, which spares the checks.
#[derive(Clone, Copy)]
pub(super) struct PieceTargets<'a> {
    shared: i32,
    arrivals: &'a [i16; SLOTS],
    by_post: &'a [i16; 1 << u8::BITS],
    by_duties: &'a [i16; 1 << u8::BITS],
    by_stride: &'a [i16; MAX_RUN],
}

impl PieceTargets<'_> {
    /// The stem's weights, and those that [`Scene::run`] names.
    #[inline(always)]
    pub(super) fn weigh(self, scene: &Scene, to: Square) -> i32 {
        self.shared
            + i32::from(self.arrivals[VIEW.slot(to)])
            + i32::from(self.by_post[usize::from(scene.posts.of(to))])
            + i32::from(self.by_duties[usize::from(scene.duties.of(to))])
            + i32::from(self.by_stride[VIEW.spread(to)])
    }
}
