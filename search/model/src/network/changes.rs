//! The pieces in which two boards differ.

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u64x8};
use taka_movegen::Bitboard;

use crate::perspective::SIDES;

/// The words of one set.
const WORDS: usize = 4;

/// A piece that only one of two boards has.
pub(super) struct Change {
    pub(super) side: usize,
    pub(super) slot: u8,
    /// 1 if it has come, and -1 if it has gone.
    pub(super) sign: i16,
}

/// The changes are few and far apart, so this steps from one to the next without a branch.
pub(super) struct Changes {
    /// Each side's pieces that have come, and then those that have gone.
    words: [u64; 2 * SIDES * WORDS],
    /// A bit for each word that still has a piece.
    waiting: u32,
}

impl Changes {
    #[inline(always)]
    pub(super) fn new<S: Simd>(simd: S, now: &[Bitboard; SIDES], was: &[Bitboard; SIDES]) -> Self {
        let now = u64x8::load_array(simd, bytemuck::cast([now[0].words(), now[1].words()]));
        let was = u64x8::load_array(simd, bytemuck::cast([was[0].words(), was[1].words()]));
        let (come, gone) = (now & !was, was & !now);
        let empty = come.simd_eq(0).to_bitmask() | gone.simd_eq(0).to_bitmask() << (SIDES * WORDS);
        let words = bytemuck::cast([come.to_array(), gone.to_array()]);
        Self { words, waiting: u32::from(!(empty as u16)) }
    }
}

impl Iterator for Changes {
    type Item = Change;

    #[inline(always)]
    fn next(&mut self) -> Option<Change> {
        static SIGNS: [i16; 2] = [1, -1];
        if self.waiting == 0 {
            return None;
        }
        let place = self.waiting.trailing_zeros() as usize % self.words.len();
        let word = self.words[place];
        self.words[place] = word & word.wrapping_sub(1);
        self.waiting &= self.waiting - u32::from(self.words[place] == 0);
        Some(Change {
            side: place / WORDS % SIDES,
            slot: (place as u32 * u64::BITS + word.trailing_zeros()) as u8,
            sign: SIGNS[place / (SIDES * WORDS)],
        })
    }
}
