//! Sets of squares in which each square has an input, and how they differ from those last seen.

use std::hint::select_unpredictable;

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Simd, u64x4};
use taka_movegen::Square;

use super::NO_INPUT;
use super::surroundings::{REACH, place};
use crate::perspective::{Perspective, SLOTS, slot, square_number};
use crate::threat_maps::FIRST_SLOT;

const WORDS: usize = 4;

/// A set of squares, as [`Bitboard::words`](taka_movegen::Bitboard::words) gives it, or two
/// [halves](crate::threat_maps::Half).
pub(crate) type Words = [u64; WORDS];

/// The entry of the ball's own square among a view's places, which lie on both sides of it.
const BALL: usize = 2 * SLOTS;
const NUMBERS_IN_A_VIEW: usize = 4 * SLOTS;

/// For each view, the number of each slot's square, and then the place that lies so many slots from
/// [`BALL`]. With all in one table, one loop serves sets of every kind.
static NUMBERS: [[u8; NUMBERS_IN_A_VIEW]; Perspective::COUNT] = {
    let (mut numbers, mut view) = ([[0; _]; _], 0);
    while view < Perspective::COUNT {
        numbers[view] = numbers_in(Perspective::numbered(view));
        view += 1;
    }
    numbers
};

const fn numbers_in(view: Perspective) -> [u8; NUMBERS_IN_A_VIEW] {
    const SIDE: isize = 2 * REACH + 1;
    let (mut numbers, mut slot, mut offset) = ([0; _], 0, 0);
    while slot < SLOTS {
        numbers[slot] = square_number(view.turned(slot as u8)) as u8;
        slot += 1;
    }
    while offset < SIDE * SIDE {
        let (east, ahead) = (offset % SIDE - REACH, offset / SIDE - REACH);
        if let Some(place) = place(east, ahead) {
            let number = &mut numbers[BALL.wrapping_add_signed(view.slots_to(east, ahead))];
            assert!(*number == 0, "the difference of two slots tells the place");
            *number = place as u8;
        }
        offset += 1;
    }
    numbers
}

/// How the squares in two words of a set find their inputs.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    /// What to add to a square's bit in the set, for its entry in [`NUMBERS`].
    anchor: u16,
    first_input: u16,
}

/// Those of a set's first two words, and of its last.
pub(super) type Numberings = [Numbering; 2];

impl Numbering {
    #[inline(always)]
    pub(super) fn by_square(view: Perspective, first_input: usize) -> Numberings {
        [Self::new(view, 0, first_input); 2]
    }

    #[inline(always)]
    pub(super) fn by_place(view: Perspective, ball: Square, first_input: usize) -> Numberings {
        [Self::new(view, BALL - usize::from(slot(ball)), first_input); 2]
    }

    #[inline(always)]
    pub(super) fn of_halves(view: Perspective, [first, second]: [usize; 2]) -> Numberings {
        let second_anchor = FIRST_SLOT.wrapping_sub(SLOTS / 2);
        [Self::new(view, FIRST_SLOT, first), Self::new(view, second_anchor, second)]
    }

    #[inline(always)]
    fn new(view: Perspective, anchor: usize, first_input: usize) -> Self {
        let anchor = anchor.wrapping_add(view.number() * NUMBERS_IN_A_VIEW);
        Self { anchor: anchor as u16, first_input: first_input as u16 }
    }

    #[inline(always)]
    fn input(self, bit: u8) -> usize {
        let (numbers, entry) =
            (NUMBERS.as_flattened(), usize::from(self.anchor) + usize::from(bit));
        usize::from(self.first_input) + usize::from(numbers[entry % numbers.len()])
    }
}

/// Some sets as they were last seen.
#[derive(Clone, Copy)]
pub(crate) struct SquareSets<const SETS: usize> {
    sets: [Words; SETS],
    numberings: [Numberings; SETS],
}

impl<const SETS: usize> SquareSets<SETS> {
    /// Fills a place that is not yet in use.
    pub(crate) const UNUSED: Self =
        Self::empty([[Numbering { anchor: 0, first_input: 0 }; 2]; SETS]);

    #[inline(always)]
    pub(super) const fn empty(numberings: [Numberings; SETS]) -> Self {
        Self { sets: [[0; WORDS]; SETS], numberings }
    }

    /// Becomes `sets`, and visits the inputs that have come, each with one that has gone. Either may
    /// be [`NO_INPUT`].
    #[inline(always)]
    pub(crate) fn change_to<S: Simd>(
        &mut self,
        simd: S,
        sets: &[Words; SETS],
        mut visit: impl FnMut(usize, usize),
    ) {
        let (mut come, mut gone) = ([[0; WORDS]; SETS], [[0; WORDS]; SETS]);
        let mut waiting = [(1 << (WORDS * SETS)) - 1; 2];
        for set in 0..SETS {
            let now = u64x4::load_array_ref(simd, &sets[set]);
            let was = u64x4::load_array_ref(simd, &self.sets[set]);
            let (new, old) = (now & !was, was & !now);
            (come[set], gone[set], self.sets[set]) =
                (new.to_array(), old.to_array(), now.to_array());
            waiting[0] ^= (new.simd_eq(0).to_bitmask() as u32) << (WORDS * set);
            waiting[1] ^= (old.simd_eq(0).to_bitmask() as u32) << (WORDS * set);
        }
        let [mut coming, mut going] = waiting;
        while coming | going != 0 {
            visit(self.take_input(&mut come, &mut coming), self.take_input(&mut gone, &mut going));
        }
    }

    /// Takes a square out of some sets, where `waiting` has a bit for each word that is not empty. The
    /// squares are few and far apart, so this steps from one to the next without a branch.
    #[inline(always)]
    fn take_input(&self, sets: &mut [Words; SETS], waiting: &mut u32) -> usize {
        let words = sets.as_flattened_mut();
        let place = (*waiting | 1 << (words.len() - 1)).trailing_zeros() as usize;
        let word = words[place];
        words[place] = word & word.wrapping_sub(1);
        *waiting &= waiting.wrapping_sub(u32::from(words[place] == 0));
        let bit = (place as u32 * u64::BITS + word.trailing_zeros()) as u8;
        let input = self.numberings.as_flattened()[place / 2].input(bit);
        select_unpredictable(word == 0, NO_INPUT, input)
    }
}
