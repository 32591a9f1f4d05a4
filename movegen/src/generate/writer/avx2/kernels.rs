//! The AVX2 intrinsics that the portable SIMD crate does not offer.
//!
//! BMI2's `pext` would be shorter than [`look_up`], but is very slow on AMD's CPUs before Zen 3.

use std::arch::x86_64::{
    __m256i, _mm_cvtsi64_si128, _mm256_add_epi8, _mm256_add_epi32, _mm256_and_si256,
    _mm256_blendv_epi8, _mm256_cmpeq_epi8, _mm256_cvtepi8_epi32, _mm256_movemask_epi8,
    _mm256_or_si256, _mm256_permute4x64_epi64, _mm256_set_epi64x, _mm256_set1_epi8,
    _mm256_set1_epi32, _mm256_set1_epi64x, _mm256_shuffle_epi8, _mm256_srli_epi16,
};

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use fearless_simd::kernel;

use crate::board::{Bitboard, Square};
use crate::generate::fans::FAN_WIDTH;
use crate::turn::Turn;

/// The turns in one vector.
pub(super) const WIDTH: usize = 8;

/// For each choice among eight bytes, the shuffle that puts those chosen in a vector's first turns.
static SHUFFLES: [Shuffle; 1 << WIDTH] = {
    /// A shuffle writes a zero for a byte that has its highest bit set.
    const ZEROS: u32 = 0x8080_8000;
    let (mut shuffles, mut chosen) = ([Shuffle([0; WIDTH]); 1 << WIDTH], 0);
    while chosen < shuffles.len() {
        let (mut left, mut lane) = (chosen, 0);
        while left != 0 {
            shuffles[chosen].0[lane] = ZEROS | left.trailing_zeros();
            left &= left - 1;
            lane += 1;
        }
        chosen += 1;
    }
    shuffles
};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Shuffle([u32; WIDTH]);

kernel!(
    /// Which of 32 slots are in a set.
    #[inline(always)]
    pub(super) fn look_up(simd: Avx2, set: Bitboard, slots: [u8; 32]) -> u32 {
        let (set, slots): (__m256i, __m256i) = (cast(set.0), cast(slots));
        // A shuffle reads within one half of a vector, and a slot's highest bit tells the half.
        let north = _mm256_permute4x64_epi64::<0b01_00_01_00>(set);
        let south = _mm256_permute4x64_epi64::<0b11_10_11_10>(set);
        let places = _mm256_and_si256(_mm256_srli_epi16::<3>(slots), _mm256_set1_epi8(15));
        let (north, south) =
            (_mm256_shuffle_epi8(north, places), _mm256_shuffle_epi8(south, places));
        let bytes = _mm256_blendv_epi8(north, south, slots);

        let each_bit = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
        let bits = _mm256_shuffle_epi8(each_bit, _mm256_and_si256(slots, _mm256_set1_epi8(15)));
        _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_and_si256(bytes, bits), bits)) as u32
    }
);

kernel!(
    /// A stem with each of the `chosen` slots as its target, and then lanes of no meaning.
    #[inline(always)]
    pub(super) fn choose(simd: Avx2, stem: Turn, slots: [u8; WIDTH], chosen: u8) -> [Turn; WIDTH] {
        let slots = _mm256_set1_epi64x(i64::from_le_bytes(slots));
        let targets = _mm256_shuffle_epi8(slots, cast(SHUFFLES[usize::from(chosen)].0));
        turns(_mm256_or_si256(_mm256_set1_epi32(stem.to_bits() as i32), targets))
    }
);

kernel!(
    /// A turn that faces north, twice with each facing, and with each target moved by an offset.
    #[inline(always)]
    pub(super) fn offset_with_facings(
        simd: Avx2,
        turn: Turn,
        offsets: [i8; WIDTH],
    ) -> [Turn; WIDTH] {
        const FACINGS: [u32; WIDTH] = {
            let [n, s, e, w] = Turn::from_raw(0).with_each_facing();
            let (n, s, e, w) = (n.to_bits(), s.to_bits(), e.to_bits(), w.to_bits());
            [n, s, e, w, n, s, e, w]
        };
        let faced = _mm256_or_si256(_mm256_set1_epi32(turn.to_bits() as i32), cast(FACINGS));
        turns(_mm256_add_epi32(faced, _mm256_cvtepi8_epi32(_mm_cvtsi64_si128(cast(offsets)))))
    }
);

kernel!(
    /// The slots that a fan's offsets lead to, and then bytes of no meaning.
    #[inline(always)]
    pub(super) fn slots_after(simd: Avx2, from: Square, offsets: [i8; FAN_WIDTH]) -> [u8; 32] {
        let (first, last) = offsets.split_at(WIDTH);
        let (first, last): (i64, i32) =
            (pod_read_unaligned(cast_slice(first)), pod_read_unaligned(cast_slice(last)));
        let offsets = _mm256_set_epi64x(0, 0, last.into(), first);
        cast(_mm256_add_epi8(offsets, _mm256_set1_epi8(from.slot() as i8)))
    }
);

#[inline(always)]
fn turns(vector: __m256i) -> [Turn; WIDTH] {
    cast::<_, [u32; WIDTH]>(vector).map(Turn::from_raw)
}
