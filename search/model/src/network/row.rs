//! A number for each neuron of a tile, and the sums of such rows.
//!
//! A WebAssembly compiler has few registers, and does all loads before it adds anything. So there
//! each sum is a function of its own, which stores one vector before it reads the next.

use fearless_simd::Simd;
use fearless_simd::prelude::SimdBase;

use super::TILE;

/// The lanes of the widest vectors.
const STRETCH: usize = 32;

/// A weight, or a sum of weights, for each neuron of a tile.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [i16; TILE]);

impl Row {
    pub(super) const ZERO: Self = Self([0; TILE]);

    /// One tile's part of a stored row.
    pub(super) fn of_tile(tile: usize, stored: &[i16]) -> Self {
        let (mut row, part) = (Self::ZERO, stored.chunks(TILE).nth(tile).unwrap_or_default());
        row.0[..part.len()].copy_from_slice(part);
        row
    }

    /// One of the CPU's own vectors, from the neuron `first` on.
    #[inline(always)]
    pub(super) fn vector<S: Simd>(&self, simd: S, first: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[first..first + S::i16s::LEN])
    }

    #[inline(always)]
    pub(super) fn set_vector<S: Simd>(&mut self, first: usize, vector: S::i16s) {
        vector.store_slice(&mut self.0[first..first + S::i16s::LEN]);
    }

    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn add_difference(&mut self, simd: impl Simd, added: &Self, taken: &Self) {
        self.update(
            simd,
            #[inline(always)]
            |first, own| own + (added.vector(simd, first) - taken.vector(simd, first)),
        );
    }

    /// Becomes the sum of some rows, and of itself if it is `KEPT`.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn sum_up<S: Simd, const KEPT: bool, const ROWS: usize>(
        &mut self,
        simd: S,
        rows: [&Self; ROWS],
    ) {
        self.update(
            simd,
            #[inline(always)]
            |first, own| {
                let mut sum = if KEPT { own } else { S::i16s::splat(simd, 0) };
                for row in rows {
                    sum += row.vector(simd, first);
                }
                sum
            },
        );
    }

    /// Gives each vector its next value. The stretches are spelt out, so that offsets are constants.
    #[inline(always)]
    fn update<S: Simd>(&mut self, simd: S, next: impl Fn(usize, S::i16s) -> S::i16s) {
        macro_rules! stretches {
            ($($stretch:literal)+) => {
                const { assert!([$($stretch),+].len() * STRETCH == TILE) };
                $(for part in 0..STRETCH / S::i16s::LEN {
                    let first = $stretch * STRETCH + part * S::i16s::LEN;
                    self.set_vector::<S>(first, next(first, self.vector(simd, first)));
                })+
            };
        }
        stretches!(0 1 2 3 4 5);
    }
}
