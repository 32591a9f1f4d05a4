//! Serialises a bitboard of targets by byte shuffles, eight turns at a time, with no loop over its
//! squares. This is the path of AVX2, NEON and WebAssembly.
//!
//! The writer's own loops are the scalar twins of these, and give the same turns in the same order.

use bytemuck::cast;
use fearless_simd::prelude::{Bytes, SimdBase, SimdMask};
use fearless_simd::{Simd, u8x16, u8x32, u32x8, u64x4};

use super::star::{MAX_SLOTS, Star};
use super::steps::STEPS;
use super::{FACINGS, Writer};
use crate::board::{Bitboard, Square};
use crate::generate::fans::Moves;
use crate::turn::{Finish, Opening, Turn};

/// The turns that are written at once.
const WIDTH: usize = 8;
/// The vectors of turns that the largest star fills.
const PARTS: usize = MAX_SLOTS / WIDTH;

/// For each choice among eight bytes, the places of those chosen.
static PLACES: [Places; 1 << WIDTH] = {
    let (mut places, mut chosen) = ([Places([0; WIDTH]); 1 << WIDTH], 0);
    while chosen < places.len() {
        let (mut left, mut lane) = (chosen, 0);
        while left != 0 {
            places[chosen].0[lane] = left.trailing_zeros();
            left &= left - 1;
            lane += 1;
        }
        chosen += 1;
    }
    places
};

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Places([u32; WIDTH]);

/// Whether these instructions can shuffle bytes. SSE2 cannot.
#[inline(always)]
pub(super) fn has_shuffles(simd: impl Simd) -> bool {
    cfg_select! {
        target_arch = "x86_64" => simd.level().as_avx2().is_some(),
        _ => !simd.level().is_fallback() && cfg!(target_endian = "little"),
    }
}

impl Writer<'_> {
    /// A turn to each of `targets`, which lie in the star of the stem's last piece.
    #[inline(always)]
    pub(super) fn write_star(&mut self, simd: impl Simd, stem: Turn, targets: Bitboard) {
        let star = &Star::of(stem.via()).0;
        let [first, last]: [[u8; 32]; 2] = cast(*star);
        let members: [u8; 8] = cast([look_up(simd, targets, first), look_up(simd, targets, last)]);
        // Within one stretch of known length, no part needs a check of its own.
        let mut stretch = Writer::new(&mut self.slots[self.len..self.len + PARTS * WIDTH], false);
        for (&slots, chosen) in star.as_chunks().0[..PARTS].iter().zip(members) {
            stretch.write(choose(simd, stem, slots, chosen), chosen.count_ones() as usize);
        }
        self.len += stretch.len;
    }

    /// The stem's last piece steps to each neighbour that is among `targets`, with each facing.
    #[inline(always)]
    pub(super) fn write_steps(&mut self, simd: impl Simd, stem: Turn, targets: &Bitboard) {
        let (block, on_the_spot) = (targets.block_around(stem.via()), stem.with_target(stem.via()));
        let (offsets, len) = (STEPS[block].as_chunks().0, FACINGS * block.count_ones() as usize);
        let mut stretch = Writer::new(&mut self.slots[self.len..self.len + 4 * WIDTH], false);
        stretch.write(offset_with_facings(simd, on_the_spot, offsets[0]), WIDTH);
        stretch.write(offset_with_facings(simd, on_the_spot, offsets[1]), WIDTH);
        // Most dribblers have more than four targets, and most collectors do not.
        if len > stretch.len {
            stretch.write(offset_with_facings(simd, on_the_spot, offsets[2]), WIDTH);
            stretch.write(offset_with_facings(simd, on_the_spot, offsets[3]), WIDTH);
        }
        self.len += len.min(stretch.len);
    }

    /// The moves of a fan that end on none of `avoided`.
    #[inline(always)]
    pub(super) fn write_fan_avoiding(
        &mut self,
        simd: impl Simd,
        from: Square,
        fan: &Moves,
        avoided: Bitboard,
    ) {
        let slots = u8x16::load_array(simd, cast(fan.offsets::<16>())) + from.slot() as u8;
        let slots = u8x32::block_splat(slots).to_array();
        let kept = !look_up(simd, avoided, slots) & ((1 << fan.len()) - 1);
        let stem = Turn::stem(Opening::None, from, from, Finish::Run);
        for (&slots, chosen) in slots.as_chunks().0.iter().zip((kept as u16).to_le_bytes()) {
            self.write(choose(simd, stem, slots, chosen), chosen.count_ones() as usize);
        }
    }
}

/// Which of 32 slots are in a set. BMI2's `pext` is shorter, but very slow on AMD before Zen 3.
#[inline(always)]
fn look_up<S: Simd>(simd: S, set: Bitboard, slots: [u8; 32]) -> u32 {
    const EACH_BIT: u64 = u64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]);
    let slots = u8x32::load_array(simd, slots);
    let bytes = u8x32::load_array(simd, cast(set.0)).swizzle_dyn(slots >> 3);
    let bits = u64x4::splat(simd, EACH_BIT).to_bytes().swizzle_dyn_within_blocks(slots & 7);
    (bytes & bits).simd_eq(bits).to_bitmask() as u32
}

/// A stem with each of the `chosen` slots as its target, and then lanes of no meaning.
#[inline(always)]
fn choose<S: Simd>(simd: S, stem: Turn, slots: [u8; WIDTH], chosen: u8) -> [Turn; WIDTH] {
    turns(spread(simd, slots, &PLACES[usize::from(chosen)].0) | stem.to_bits())
}

/// A turn that faces north, twice with each facing, and with each target moved by an offset.
#[inline(always)]
fn offset_with_facings<S: Simd>(simd: S, turn: Turn, offsets: [i8; WIDTH]) -> [Turn; WIDTH] {
    const EACH_FACING: [u32; WIDTH] = {
        let [n, s, e, w] = Turn::from_raw(0).with_each_facing();
        let (n, s, e, w) = (n.to_bits(), s.to_bits(), e.to_bits(), w.to_bits());
        [n, s, e, w, n, s, e, w]
    };
    let faced = u32x8::load_array(simd, EACH_FACING) | turn.to_bits();
    let offsets = spread(simd, cast(offsets), &[0, 1, 2, 3, 4, 5, 6, 7]);
    // Added byte by byte, a negative offset wraps within the target.
    turns((faced.to_bytes() + offsets.to_bytes()).bitcast::<u32x8<S>>())
}

/// The byte at each of `places`, in a lane of its own.
#[inline(always)]
fn spread<S: Simd>(simd: S, bytes: [u8; WIDTH], places: &[u32; WIDTH]) -> u32x8<S> {
    let bytes = u64x4::splat(simd, u64::from_le_bytes(bytes)).bitcast::<u32x8<S>>();
    let places = u32x8::load_array_ref(simd, places).to_bytes();
    bytes.swizzle_dyn_within_blocks(places) & u32::from(u8::MAX)
}

#[inline(always)]
fn turns<S: Simd>(bits: u32x8<S>) -> [Turn; WIDTH] {
    bits.to_array().map(Turn::from_raw)
}
