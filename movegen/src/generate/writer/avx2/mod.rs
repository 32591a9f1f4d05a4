//! Serialises a bitboard of targets with AVX2, with no loop over its squares.
//!
//! The writer's own loops are the scalar twins of these, and give the same turns in the same order.

mod kernels;

use bytemuck::cast;
use fearless_simd::Avx2;

use self::kernels::{WIDTH, choose, look_up, offset_with_facings, slots_after};
use super::star::{MAX_SLOTS, Star};
use super::steps::STEPS;
use super::{FACINGS, Writer};
use crate::board::{Bitboard, Square};
use crate::generate::fans::Moves;
use crate::generate::windows::Windows;
use crate::turn::{Finish, Opening, Turn};

/// The vectors of turns that the largest star fills.
const PARTS: usize = MAX_SLOTS / WIDTH;

impl Writer<'_> {
    /// A turn to each of `targets`, which lie in the star of the stem's last piece.
    #[inline(always)]
    pub(super) fn write_star(&mut self, simd: Avx2, stem: Turn, targets: Bitboard) {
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
    pub(super) fn write_steps(&mut self, simd: Avx2, stem: Turn, targets: &Windows) {
        let (block, on_the_spot) = (targets.block(stem.via()), stem.with_target(stem.via()));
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
        simd: Avx2,
        from: Square,
        fan: &Moves,
        avoided: Bitboard,
    ) {
        let slots = slots_after(simd, from, fan.offsets());
        let kept = !look_up(simd, avoided, slots) & ((1 << fan.len()) - 1);
        let stem = Turn::stem(Opening::None, from, from, Finish::Run);
        for (&slots, chosen) in slots.as_chunks().0.iter().zip((kept as u16).to_le_bytes()) {
            self.write(choose(simd, stem, slots, chosen), chosen.count_ones() as usize);
        }
    }
}
