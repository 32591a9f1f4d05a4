//! Which of eight sets each square is in, as one byte.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, u16x16, u64x4};
use taka_movegen::{Bitboard, Square};

use crate::perspective::{SLOTS, slot};

/// A byte for each square, with a bit for each set.
pub(super) struct Membership([u8; SLOTS]);

impl Membership {
    /// Each set is given by its [words](taka_movegen::Bitboard::words).
    ///
    /// A byte of each set makes a block of eight bits by eight. Three rounds of exchanges transpose
    /// all the blocks at once.
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new<S: Simd>(simd: S, sets: &[[u64; 4]; 8]) -> Self {
        let mut lines = [u64x4::splat(simd, 0); 8];
        for (place, line) in lines.iter_mut().enumerate() {
            *line = u64x4::load_array(simd, sets[place]);
        }
        exchange::<4, S>(&mut lines, 0x0f0f_0f0f_0f0f_0f0f);
        exchange::<2, S>(&mut lines, 0x3333_3333_3333_3333);
        exchange::<1, S>(&mut lines, 0x5555_5555_5555_5555);
        let mut words = [[0; 4]; 8];
        for (place, words) in words.iter_mut().enumerate() {
            *words = lines[place].to_array().map(u64::to_le);
        }
        Self(bytemuck::cast(words))
    }

    /// Each square's [ring](Bitboard::ring) of neighbours in a set.
    #[inline(always)]
    pub(super) fn rings<S: Simd>(simd: S, set: Bitboard) -> Self {
        const LAST_ROW: usize = 15;
        let none = u16x16::splat(simd, 0);
        let level = u16x16::load_array(simd, bytemuck::cast(set.words()));
        let (above, below) = (none.slide::<LAST_ROW>(level), level.slide::<1>(none));
        let neighbours =
            [above << 1, above, above >> 1, level << 1, level >> 1, below << 1, below, below >> 1];
        let mut sets = [[0; 4]; 8];
        for (words, rows) in sets.iter_mut().zip(neighbours) {
            *words = bytemuck::cast(rows.to_array());
        }
        Self::new(simd, &sets)
    }

    #[inline(always)]
    pub(super) fn of(&self, square: Square) -> u8 {
        // A slot's place within its byte tells the line, and that byte the place on the line.
        self.0[usize::from(slot(square).rotate_right(3))]
    }
}

/// In each pair of lines that are `GAP` apart, the second's `low_bits` change places with the
/// first's other bits.
#[inline(always)]
fn exchange<const GAP: usize, S: Simd>(lines: &mut [u64x4<S>; 8], low_bits: u64) {
    for first in 0..lines.len() {
        if first & GAP == 0 {
            let changes = (lines[first] >> GAP as u32 ^ lines[first + GAP]) & low_bits;
            lines[first] ^= changes << GAP as u32;
            lines[first + GAP] ^= changes;
        }
    }
}
