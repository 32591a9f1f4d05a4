//! Serialises a bitboard of targets with AVX-512, sixteen turns at a time.
//!
//! The writer's own loops are the scalar twins of these, and give the same turns in the same order.

use std::arch::x86_64::{
    __m512i, _mm512_add_epi32, _mm512_and_si512, _mm512_broadcast_i64x4, _mm512_cvtepi8_epi32,
    _mm512_mask_permutexvar_epi8, _mm512_maskz_compress_epi8, _mm512_permutexvar_epi8,
    _mm512_set1_epi8, _mm512_set1_epi64, _mm512_shuffle_epi8, _mm512_srli_epi16,
    _mm512_test_epi8_mask,
};

use bytemuck::cast;
use fearless_simd::{Avx512, kernel};

use super::star::Star;
use super::steps::STEPS;
use super::{FACINGS, Writer};
use crate::board::{Bitboard, Square};
use crate::generate::fans::Moves;
use crate::generate::windows::Windows;
use crate::turn::Turn;

/// The turns in one vector.
const WIDTH: usize = 16;

impl Writer<'_> {
    /// A turn to each of `targets`, which lie in the star of the stem's last piece.
    #[inline(always)]
    pub(super) fn write_wide_star(&mut self, simd: Avx512, stem: Turn, targets: Bitboard) {
        self.write_copies::<1>(simd, [stem; FACINGS], targets);
    }

    /// The same with each facing.
    #[inline(always)]
    pub(super) fn write_wide_facings(&mut self, simd: Avx512, stem: Turn, targets: Bitboard) {
        self.write_copies::<FACINGS>(simd, stem.with_each_facing(), targets);
    }

    /// The moves of a fan.
    #[inline(always)]
    pub(super) fn write_wide_fan(&mut self, simd: Avx512, from: Square, fan: &Moves) {
        self.write(offset(simd, [Turn::run(from, from); FACINGS], fan.offsets()), fan.len());
    }

    /// The stem's last piece steps to each neighbour that is among `targets`, with each facing.
    #[inline(always)]
    pub(super) fn write_wide_steps(&mut self, simd: Avx512, stem: Turn, targets: &Windows) {
        let block = targets.block(stem.via());
        let (offsets, len) = (STEPS[block].as_chunks().0, FACINGS * block.count_ones() as usize);
        let on_the_spot = stem.with_target(stem.via()).with_each_facing();
        let mut stretch = Writer::new(&mut self.slots[self.len..self.len + 2 * WIDTH], false);
        stretch.write(offset(simd, on_the_spot, offsets[0]), WIDTH);
        stretch.write(offset(simd, on_the_spot, offsets[1]), WIDTH);
        self.len += len.min(stretch.len);
    }

    /// Gives each target to the next `COPIES` of `stems`, which repeat.
    #[inline(always)]
    fn write_copies<const COPIES: usize>(
        &mut self,
        simd: Avx512,
        stems: [Turn; FACINGS],
        targets: Bitboard,
    ) {
        let (slots, count) = members(simd, Star::of(stems[0].via()).0, targets);
        let (len, mut done) = (count * COPIES, 0);
        loop {
            let mut places = [(done / COPIES) as u32; WIDTH];
            for (lane, place) in places.iter_mut().enumerate() {
                *place += (lane / COPIES) as u32;
            }
            self.write(aim(simd, stems, slots, places), (len - done).min(WIDTH));
            done += WIDTH;
            if done >= len {
                break;
            }
        }
    }
}

kernel!(
    /// Those of 64 slots that are in a set, moved to the front, and their number.
    #[inline(always)]
    fn members(simd: Avx512, slots: [u8; 64], set: Bitboard) -> ([u8; 64], usize) {
        let (slots, set): (__m512i, _) = (cast(slots), _mm512_broadcast_i64x4(cast(set.0)));
        // The set is there twice, so the bit that the shift brings in from next door does no harm.
        let bytes = _mm512_permutexvar_epi8(_mm512_srli_epi16::<3>(slots), set);
        let each_bit = _mm512_set1_epi64(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let bits = _mm512_shuffle_epi8(each_bit, _mm512_and_si512(slots, _mm512_set1_epi8(7)));
        let chosen = _mm512_test_epi8_mask(bytes, bits);
        (cast(_mm512_maskz_compress_epi8(chosen, slots)), chosen.count_ones() as usize)
    }
);

kernel!(
    /// Four stems over and over, each with the slot at its place as its target.
    #[inline(always)]
    fn aim(
        simd: Avx512,
        stems: [Turn; FACINGS],
        slots: [u8; 64],
        places: [u32; WIDTH],
    ) -> [Turn; WIDTH] {
        const TARGET_BYTES: u64 = 0x1111_1111_1111_1111;
        let stems = cast([stems.map(Turn::to_bits); WIDTH / FACINGS]);
        let turns = _mm512_mask_permutexvar_epi8(stems, TARGET_BYTES, cast(places), cast(slots));
        cast::<_, [u32; WIDTH]>(turns).map(Turn::from_raw)
    }
);

kernel!(
    /// Four turns over and over, each with its target moved by an offset.
    #[inline(always)]
    fn offset(simd: Avx512, turns: [Turn; FACINGS], offsets: [i8; WIDTH]) -> [Turn; WIDTH] {
        let turns = cast([turns.map(Turn::to_bits); WIDTH / FACINGS]);
        let moved = _mm512_add_epi32(turns, _mm512_cvtepi8_epi32(cast(offsets)));
        cast::<_, [u32; WIDTH]>(moved).map(Turn::from_raw)
    }
);
