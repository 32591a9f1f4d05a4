//! The squares on which two boards differ.

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u64x8};
use taka_movegen::{Bitboard, Square};

use super::perspective::{SIDES, square_in_slot};

const WORDS: usize = 4;

/// Gives each square on which a side has a piece on only one of two boards, and that side.
///
/// The squares are few and far apart, so it steps from one to the next without a branch.
pub(super) struct Changes {
    words: [u64; SIDES * WORDS],
    /// A bit for each word that still has a square.
    waiting: u32,
}

impl Changes {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, now: &[Bitboard; SIDES], was: &[Bitboard; SIDES]) -> Self {
        let words = u64x8::load_array(simd, bytemuck::cast([now[0].words(), now[1].words()]))
            ^ u64x8::load_array(simd, bytemuck::cast([was[0].words(), was[1].words()]));
        Self { words: words.to_array(), waiting: (!words.simd_eq(0)).to_bitmask() as u32 }
    }
}

impl Iterator for Changes {
    type Item = (usize, Square);

    #[inline(always)]
    fn next(&mut self) -> Option<(usize, Square)> {
        if self.waiting == 0 {
            return None;
        }
        let place = self.waiting.trailing_zeros() as usize % self.words.len();
        let word = self.words[place];
        self.words[place] = word & word.wrapping_sub(1);
        self.waiting &= self.waiting - u32::from(self.words[place] == 0);
        let slot = (place % WORDS) as u32 * u64::BITS + word.trailing_zeros();
        Some((place / WORDS, square_in_slot(slot as u8)?))
    }
}
