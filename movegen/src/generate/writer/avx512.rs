//! Serialises a bitboard of targets with AVX-512, sixteen turns at a time.
//!
//! The writer's own loops are the scalar twins of these, and give the same turns in the same order.

use std::arch::x86_64::{
    __m512i, _mm512_add_epi8, _mm512_add_epi32, _mm512_and_si512, _mm512_broadcast_i64x4,
    _mm512_cvtepi8_epi32, _mm512_mask_permutexvar_epi8, _mm512_maskz_compress_epi8,
    _mm512_maskz_permutex2var_epi8, _mm512_permutexvar_epi8, _mm512_set1_epi8, _mm512_set1_epi32,
    _mm512_set1_epi64, _mm512_shuffle_epi8, _mm512_srli_epi16, _mm512_test_epi8_mask,
};

use bytemuck::cast;
use fearless_simd::{Avx512, Simd, kernel};

use super::move_lanes::{LANES, MoveLanes};
use super::star::Star;
use super::steps::STEPS;
use super::{FACINGS, Writer};
use crate::board::{Bitboard, Square, Squares};
use crate::generate::sink::Runners;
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

    /// The moves of some of the runners, several pieces at a time.
    #[inline(always)]
    pub(super) fn write_wide_moves<S: Simd>(
        &mut self,
        simd: Avx512,
        runners: &Runners<S>,
        mut pieces: Squares,
    ) {
        let lanes = MoveLanes::of(runners.rules, runners.us);
        let (open, loose_balls) = (runners.open.store(), runners.loose_balls.store());
        while let Some(first) = pieces.next() {
            let (second, third) = (pieces.next(), pieces.next());
            let (starts, ends) = spread(simd, lanes, MoveLanes::pieces(first, second, third));
            let moves = lanes.reached(find(simd, ends, open)) & !find(simd, ends, loose_balls);
            let (starts, ends) = (keep(simd, starts, moves), keep(simd, ends, moves));
            let mut stretch = Writer::new(&mut self.slots[self.len..self.len + LANES], false);
            for first in [0, WIDTH, 2 * WIDTH, 3 * WIDTH] {
                stretch.write(join(simd, starts, ends, first), WIDTH);
            }
            self.len += moves.count_ones() as usize;
        }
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

kernel!(
    /// A bit for each of some slots that is in a set.
    #[inline(always)]
    fn find(simd: Avx512, slots: [u8; LANES], set: Bitboard) -> u64 {
        let (slots, set): (__m512i, _) = (cast(slots), _mm512_broadcast_i64x4(cast(set.0)));
        // The set is there twice, so the bit that the shift brings in from next door does no harm.
        let bytes = _mm512_permutexvar_epi8(_mm512_srli_epi16::<3>(slots), set);
        let each_bit = _mm512_set1_epi64(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let bits = _mm512_shuffle_epi8(each_bit, _mm512_and_si512(slots, _mm512_set1_epi8(7)));
        _mm512_test_epi8_mask(bytes, bits)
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
    /// The slots on which the move of each lane starts and ends.
    #[inline(always)]
    fn spread(simd: Avx512, lanes: &MoveLanes, pieces: u32) -> ([u8; LANES], [u8; LANES]) {
        let starts = _mm512_shuffle_epi8(_mm512_set1_epi32(pieces as i32), cast(lanes.pieces));
        (cast(starts), cast(_mm512_add_epi8(starts, cast(lanes.offsets))))
    }
);

kernel!(
    /// The moves between the starts and the ends from lane `first` on.
    #[inline(always)]
    fn join(simd: Avx512, starts: [u8; LANES], ends: [u8; LANES], first: usize) -> [Turn; WIDTH] {
        const SQUARE_BYTES: u64 = 0x7777_7777_7777_7777;
        let places: [u32; WIDTH] = std::array::from_fn(|lane| {
            let (start, end) = ((first + lane) as u8, (LANES + first + lane) as u8);
            Turn::run(Square::from_slot(start), Square::from_slot(end)).to_bits()
        });
        let turns =
            _mm512_maskz_permutex2var_epi8(SQUARE_BYTES, cast(starts), cast(places), cast(ends));
        cast::<_, [u32; WIDTH]>(turns).map(Turn::from_raw)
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
