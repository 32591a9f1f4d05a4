//! Serialises a bitboard of targets with AVX-512, sixteen turns at a time.
//!
//! The writer's own loops are the scalar twins of these, and give the same turns in the same order.

mod move_lanes;
mod moves;

use std::arch::x86_64::{
    _mm512_add_epi32, _mm512_and_si512, _mm512_broadcast_i64x4, _mm512_cvtepi8_epi32,
    _mm512_mask_permutexvar_epi8, _mm512_maskz_compress_epi8, _mm512_permutexvar_epi8,
    _mm512_set1_epi64, _mm512_srli_epi16, _mm512_test_epi8_mask,
};

use bytemuck::cast;
use fearless_simd::{Avx512, kernel};

use super::star::Star;
use super::steps::STEPS;
use super::{FACINGS, Writer};
use crate::board::Bitboard;
use crate::turn::Turn;

/// The bytes in one vector.
const LANES: usize = 64;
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

    /// The stem's last piece steps to each neighbour that is among `targets`, with each facing.
    #[inline(always)]
    pub(super) fn write_wide_steps(&mut self, simd: Avx512, stem: Turn, targets: &Bitboard) {
        let block = targets.block_around(stem.via());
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
        let star = Star::of(stems[0].via()).0;
        let members = find(simd, star, targets);
        let slots = keep(simd, star, members);
        let (len, mut done) = (members.count_ones() as usize * COPIES, 0);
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

/// A bit for each of some slots that is in a set.
#[inline(always)]
fn find(simd: Avx512, slots: [u8; LANES], set: Bitboard) -> u64 {
    nonzero(simd, look_up(simd, slots, set))
}

kernel!(
    /// A byte for each of some slots, which is zero unless that slot is in a set.
    #[inline(always)]
    fn look_up(simd: Avx512, slots: [u8; LANES], set: Bitboard) -> [u8; LANES] {
        let (slots, set) = (cast(slots), _mm512_broadcast_i64x4(cast(set.0)));
        // The set is there twice, so the bit that the shift brings in from next door does no harm.
        let bytes = _mm512_permutexvar_epi8(_mm512_srli_epi16::<3>(slots), set);
        let each_bit = _mm512_set1_epi64(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        cast(_mm512_and_si512(bytes, _mm512_permutexvar_epi8(slots, each_bit)))
    }
);

kernel!(
    #[inline(always)]
    fn nonzero(simd: Avx512, bytes: [u8; LANES]) -> u64 {
        _mm512_test_epi8_mask(cast(bytes), cast(bytes))
    }
);

kernel!(
    /// The `chosen` slots, moved to the front.
    #[inline(always)]
    fn keep(simd: Avx512, slots: [u8; LANES], chosen: u64) -> [u8; LANES] {
        cast(_mm512_maskz_compress_epi8(chosen, cast(slots)))
    }
);

kernel!(
    /// Four stems over and over, each with the slot at its place as its target.
    #[inline(always)]
    fn aim(
        simd: Avx512,
        stems: [Turn; FACINGS],
        slots: [u8; LANES],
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
