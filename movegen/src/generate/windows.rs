//! A padded bitboard, from which one load and one shift give the squares around any piece.

use fearless_simd::Simd;

use super::lanes::Lanes;
use crate::board::{Square, four_rows};

/// The rows and columns that a window can reach beyond its piece.
pub(super) const REACH: usize = 3;

/// The set's rows between empty ones, each shifted east by [`REACH`].
pub(super) struct Windows([u16; REACH + 16 + REACH]);

impl Windows {
    #[inline(always)]
    pub(super) fn new<S: Simd>(set: Lanes<S>) -> Self {
        let mut rows = [0; REACH + 16 + REACH];
        rows[REACH..REACH + 16].copy_from_slice(&set.east().east().east().store().0);
        Self(rows)
    }

    /// Four rows of 16 bits, in which `square` is bit [`REACH`] of the row after `rows_above` others.
    #[inline(always)]
    pub(super) fn around(&self, square: Square, rows_above: usize) -> u64 {
        four_rows(&self.0[square.slot() / 16 + REACH - rows_above..]) >> (square.slot() % 16)
    }
}
