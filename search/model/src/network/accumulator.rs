//! The sum of the rows of some sets of squares, which is kept from one position to the next.

use fearless_simd::Simd;

use super::Tile;
use super::row::Row;
use crate::inputs::{SquareSets, Words};

#[derive(Clone, Copy)]
pub(super) struct Accumulator<const SETS: usize> {
    pub(super) squares: SquareSets<SETS>,
    pub(super) sums: Row,
}

impl<const SETS: usize> Accumulator<SETS> {
    pub(super) fn new(squares: SquareSets<SETS>) -> Self {
        Self { squares, sums: Row::ZERO }
    }

    #[inline(always)]
    pub(super) fn update<S: Simd>(&mut self, simd: S, tile: &Tile, sets: &[Words; SETS]) {
        // A copy stays in registers, where there are enough.
        const IS_COPIED: bool = !cfg!(target_family = "wasm");
        let mut copy = self.sums;
        let sums = if IS_COPIED { &mut copy } else { &mut self.sums };
        self.squares.change_to(
            simd,
            sets,
            #[inline(always)]
            |come, gone| sums.add_difference(simd, tile.row(come), tile.row(gone)),
        );
        if IS_COPIED {
            self.sums = copy;
        }
    }
}
