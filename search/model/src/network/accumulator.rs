//! The sum of the rows of some sets of squares, which is kept from one position to the next.

use fearless_simd::Simd;

use super::Tile;
use super::row::Row;
use crate::inputs::{SquareSets, Words};

#[derive(Clone, Copy)]
pub(super) struct Accumulator<const SETS: usize> {
    /// The sets as they were last seen.
    sets: [Words; SETS],
    pub(super) sums: Row,
}

impl<const SETS: usize> Accumulator<SETS> {
    pub(super) const EMPTY: Self = Self { sets: [[0; _]; SETS], sums: Row::ZERO };

    /// Forgets the squares, and starts again from the sum of some other rows.
    #[inline(always)]
    pub(super) fn restart<const ROWS: usize>(&mut self, simd: impl Simd, rows: [&Row; ROWS]) {
        self.sets = Self::EMPTY.sets;
        self.sums.sum_up::<_, false, _>(simd, rows);
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, tile: &Tile, squares: &SquareSets<S, SETS>) {
        // A copy stays in registers, where there are enough.
        const IS_COPIED: bool = !cfg!(target_family = "wasm");
        let mut copy = self.sums;
        let sums = if IS_COPIED { &mut copy } else { &mut self.sums };
        squares.for_each_change(
            simd,
            &mut self.sets,
            #[inline(always)]
            |come, gone| sums.add_difference(simd, tile.row(come), tile.row(gone)),
        );
        if IS_COPIED {
            self.sums = copy;
        }
    }
}
