//! Sets of squares in which each square has an input, and how they differ from those last seen.

use std::hint::select_unpredictable;

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u64x4};
use taka_movegen::Square;

use super::NO_INPUT;
use super::surroundings::place;
use crate::perspective::{OFFSETS, Perspective, SLOTS, spread, square_number};

const WORDS: usize = 4;

/// A set of squares, as [`Bitboard::words`](taka_movegen::Bitboard::words) gives it.
pub(crate) type Words = [u64; WORDS];

/// The place of each offset from a ball, and then the number of each square, by its spread. With
/// both in one table, one loop serves sets of either kind.
static NUMBERS: [u8; (OFFSETS + 2 * SLOTS).next_power_of_two()] = {
    let (mut numbers, mut offset, mut slot) = ([0; _], 0, 0);
    while offset < OFFSETS {
        if let Some(place) = place(offset) {
            numbers[offset] = place as u8;
        }
        offset += 1;
    }
    while slot < SLOTS {
        numbers[OFFSETS + spread(slot)] = square_number(slot) as u8;
        slot += 1;
    }
    numbers
};

/// How the squares of one set find their inputs.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    view: Perspective,
    /// What to add to a square's spread for its entry in [`NUMBERS`]. It may wrap below zero.
    anchor: usize,
    first_input: usize,
}

impl Numbering {
    #[inline(always)]
    pub(super) fn by_square(view: Perspective, first_input: usize) -> Self {
        Self { view, anchor: OFFSETS, first_input }
    }

    #[inline(always)]
    pub(super) fn by_place(view: Perspective, ball: Square, first_input: usize) -> Self {
        Self { view, anchor: view.anchor(ball), first_input }
    }

    #[inline(always)]
    fn input(self, slot: u8) -> usize {
        let entry = self.anchor.wrapping_add(spread(self.view.turned(slot)));
        self.first_input + usize::from(NUMBERS[entry % NUMBERS.len()])
    }
}

pub(crate) struct SquareSets<S: Simd, const SETS: usize> {
    pub(super) sets: [u64x4<S>; SETS],
    pub(super) numberings: [Numbering; SETS],
}

impl<S: Simd, const SETS: usize> SquareSets<S, SETS> {
    /// Brings `seen` up to date, and visits the inputs that have come, each with one that has gone.
    /// Either may be [`NO_INPUT`].
    #[inline(always)]
    pub(crate) fn for_each_change(
        &self,
        simd: S,
        seen: &mut [Words; SETS],
        mut visit: impl FnMut(usize, usize),
    ) {
        let (mut come, mut gone) = ([[0; WORDS]; SETS], [[0; WORDS]; SETS]);
        let mut waiting = [(1 << (WORDS * SETS)) - 1; 2];
        for set in 0..SETS {
            let (now, was) = (self.sets[set], u64x4::load_array_ref(simd, &seen[set]));
            let (new, old) = (now & !was, was & !now);
            (come[set], gone[set], seen[set]) = (new.to_array(), old.to_array(), now.to_array());
            waiting[0] ^= (new.simd_eq(0).to_bitmask() as u32) << (WORDS * set);
            waiting[1] ^= (old.simd_eq(0).to_bitmask() as u32) << (WORDS * set);
        }
        // Looked up in place, the numberings would keep the sets out of registers too.
        let (numberings, [mut coming, mut going]) = (self.numberings, waiting);
        while coming | going != 0 {
            visit(
                take_input(&numberings, come.as_flattened_mut(), &mut coming),
                take_input(&numberings, gone.as_flattened_mut(), &mut going),
            );
        }
    }
}

/// Takes a square out of some words, where `waiting` has a bit for each that is not empty. The
/// squares are few and far apart, so this steps from one to the next without a branch.
#[inline(always)]
fn take_input(numberings: &[Numbering], words: &mut [u64], waiting: &mut u32) -> usize {
    let place = waiting.trailing_zeros() as usize % words.len();
    let word = words[place];
    words[place] = word & word.wrapping_sub(1);
    *waiting &= waiting.wrapping_sub(u32::from(words[place] == 0));
    let slot = (place as u32 * u64::BITS + word.trailing_zeros()) as u8;
    select_unpredictable(word == 0, NO_INPUT, numberings[place / WORDS].input(slot))
}
