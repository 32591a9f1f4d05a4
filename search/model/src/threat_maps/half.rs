//! The eight rows in which a side attacks, as one small vector. Goals are set up nowhere else.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use fearless_simd::prelude::{Bytes, SimdBase, SimdCombine};
use fearless_simd::{Simd, u16x8, u64x2, u64x4};
use taka_movegen::{Bitboard, Square};

use crate::perspective::{COLUMNS, slot};

pub(crate) const HALF_ROWS: usize = 8;
/// The bits of a row, as in [`Bitboard::words`].
pub(super) const ROW_BITS: usize = 16;
/// The bit of a row's first column.
const MARGIN: usize = 3;
pub(super) const PLACES: usize = HALF_ROWS * ROW_BITS;

/// A half as it is kept in a table, from north to south.
pub(super) type Rows = [u16; HALF_ROWS];

/// The columns of a row from `first` up to, and not including, `end`.
#[inline(always)]
pub(super) const fn columns(first: usize, end: usize) -> u16 {
    ((1 << end) - (1 << first)) << MARGIN
}

pub(super) const WHOLE_ROW: u16 = columns(0, COLUMNS);

/// A set of squares in the rows nearest to the goal, as their attacker sees them. A shift may leave
/// bits beside the board, which go when the set is cut by one that has none.
#[derive(Clone, Copy)]
pub(crate) struct Half<S: Simd>(u16x8<S>);

/// The slot of the lowest bit.
pub(crate) const FIRST_SLOT: usize = ROW_BITS * (HALF_ROWS - 1);

/// A square's bit in a half, or [`PLACES`] if it lies outside.
#[inline(always)]
pub(super) fn place(square: Square) -> usize {
    usize::from(slot(square)).wrapping_sub(FIRST_SLOT).min(PLACES)
}

impl<S: Simd> Half<S> {
    #[inline(always)]
    pub(super) fn load(simd: S, rows: &Rows) -> Self {
        Self(u16x8::load_array_ref(simd, rows))
    }

    /// The same squares in every row.
    #[inline(always)]
    pub(super) fn each_row(simd: S, row: u16) -> Self {
        Self(u16x8::splat(simd, row))
    }

    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Self::each_row(simd, 0)
    }

    #[inline(always)]
    pub(super) fn of(simd: S, set: Bitboard) -> Self {
        let [north, south]: [Rows; 2] = bytemuck::cast(set.words());
        Self(Self::load(simd, &north).0.slide::<{ HALF_ROWS - 1 }>(Self::load(simd, &south).0))
    }

    /// The set as [`Bitboard::words`] would give it.
    #[inline(always)]
    pub(super) fn words(self) -> [u64; 4] {
        let none = Self::empty(self.simd()).0;
        bytemuck::cast([none.slide::<1>(self.0).to_array(), self.0.slide::<1>(none).to_array()])
    }

    /// A bit for each place of this set, and then for each of another.
    #[inline(always)]
    pub(crate) fn followed_by(self, other: Self) -> [u64; 4] {
        self.0.combine(other.0).bitcast::<u64x4<S>>().to_array()
    }

    /// The same, as the defender sees the board.
    #[inline(always)]
    pub(super) fn words_for_defender(self) -> [u64; 4] {
        const LAST: usize = HALF_ROWS - 1;
        let (none, rows) = (Self::empty(self.simd()).0, self.0.reverse());
        bytemuck::cast([none.slide::<LAST>(rows).to_array(), rows.slide::<LAST>(none).to_array()])
    }

    #[inline(always)]
    pub(crate) fn simd(self) -> S {
        self.0.simd
    }

    /// The set or the empty one, chosen without a branch.
    #[inline(always)]
    pub(super) fn only_if(self, is_kept: bool) -> Self {
        self & Self::each_row(self.simd(), u16::from(is_kept).wrapping_neg())
    }

    /// Each square moved a row towards the goal.
    #[inline(always)]
    pub(super) fn ahead(self) -> Self {
        Self(Self::empty(self.simd()).0.slide::<{ HALF_ROWS - 1 }>(self.0))
    }

    #[inline(always)]
    pub(super) fn behind(self) -> Self {
        Self(self.0.slide::<1>(Self::empty(self.simd()).0))
    }

    #[inline(always)]
    pub(super) fn east(self) -> Self {
        Self(self.0 + self.0)
    }

    #[inline(always)]
    pub(super) fn west(self) -> Self {
        Self(self.0 >> 1)
    }

    /// The squares, and those to their east and west.
    #[inline(always)]
    pub(super) fn widened(self) -> Self {
        self | self.east() | self.west()
    }

    /// The squares, and those to their north and south.
    #[inline(always)]
    pub(super) fn lengthened(self) -> Self {
        self | self.ahead() | self.behind()
    }

    #[inline(always)]
    pub(crate) fn grown(self) -> Self {
        self.widened().lengthened()
    }

    /// A bit for each [`place`].
    #[inline(always)]
    fn bits(self) -> u128 {
        let [low, high] = self.0.bitcast::<u64x2<S>>().to_array();
        u128::from(high) << u64::BITS | u128::from(low)
    }

    #[inline(always)]
    pub(super) fn contains(self, place: usize) -> bool {
        self.0.to_array()[place % PLACES / ROW_BITS] >> (place % ROW_BITS) & 1 != 0
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.bits() == 0
    }

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.bits().count_ones() as usize
    }

    /// The row that is nearest to the goal, from 1 to [`HALF_ROWS`], or 0 for the empty set.
    #[inline(always)]
    pub(crate) fn furthest(self) -> usize {
        HALF_ROWS - self.bits().leading_zeros() as usize / ROW_BITS
    }

    /// Each square's [`place`].
    #[inline(always)]
    pub(super) fn places(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
            bits &= bits.wrapping_sub(1);
            place
        })
    }
}

impl<S: Simd> BitAnd for Half<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<S: Simd> BitOr for Half<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<S: Simd> BitOrAssign for Half<S> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<S: Simd> Sub for Half<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
