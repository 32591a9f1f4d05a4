//! A bitboard in a SIMD register, with a lane for each row, and its shifts and masks.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use fearless_simd::prelude::{Bytes, SimdBase, SimdInt, SimdMask};
use fearless_simd::{Level, Simd, dispatch, u8x32, u16x16, u64x4};

use super::lines;
use super::regions::Regions;
use crate::board::{Bitboard, Color, Direction, Square, Squares};

/// Runs `$work` with `$simd` bound to the best instructions that this CPU has, or `$level`.
///
/// On x86-64 that is AVX2 with POPCNT and BMI2, or else SSE2. Other levels gain
/// nothing on 256-bit sets, and each would be another copy of the generator.
macro_rules! with_simd {
    ($simd:ident => $work:expr) => {
        $crate::generate::with_simd!(fearless_simd::Level::new(), $simd => $work)
    };
    ($level:expr, $simd:ident => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some($simd) = $level.as_avx2() {
            fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work)
        } else {
            let $simd = $crate::generate::portable_simd();
            $crate::generate::apart($simd, #[inline(always)] || $work)
        }
        #[cfg(not(target_arch = "x86_64"))]
        fearless_simd::dispatch!($level, $simd => $work)
    }};
}
pub(crate) use with_simd;

/// As [`with_simd`], but with AVX-512 where the CPU has it, unless `fearless_simd` is told to do
/// without. That pays for writing lists and for perft's counts.
macro_rules! with_widest_simd {
    ($level:expr, $simd:ident => $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some($simd) = $level.as_avx512().filter(|_| !cfg!(disable_dispatch_avx512)) {
            fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work)
        } else {
            $crate::generate::with_simd!($level, $simd => $work)
        }
        #[cfg(not(target_arch = "x86_64"))]
        $crate::generate::with_simd!($level, $simd => $work)
    }};
}
pub(crate) use with_widest_simd;

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn portable_simd() -> impl Simd {
    fearless_simd::Level::baseline().as_sse2().expect("every x86-64 CPU has SSE2")
}

/// Runs `work` in a function of its own, with the same instructions. That also keeps the
/// portable copy of some work, and its stack frame, out of a dispatcher.
#[inline(never)]
pub(crate) fn apart<T>(simd: impl Simd, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}

#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd>(u16x16<S>);

impl<S: Simd> Lanes<S> {
    #[inline(always)]
    pub(crate) fn load(simd: S, set: &Bitboard) -> Self {
        Self(u16x16::load_array_ref(simd, &set.0))
    }

    /// [`lines::between`], worked out in the register.
    #[inline(always)]
    pub(super) fn between(simd: S, one: Square, other: Square) -> Self {
        Self::load(simd, lines::ray(one, other)) & lines::ray(other, one)
    }

    #[inline(always)]
    pub(crate) fn of(simd: S, square: Square) -> Self {
        Self::load(simd, Bitboard::of(square))
    }

    #[inline(always)]
    pub(crate) fn empty(simd: S) -> Self {
        Self(u16x16::splat(simd, 0))
    }

    #[inline(always)]
    pub(crate) fn simd(self) -> S {
        self.0.simd
    }

    #[inline(always)]
    pub(crate) fn store(self) -> Bitboard {
        Bitboard(self.0.to_array())
    }

    #[inline(always)]
    pub(crate) fn north(self) -> Self {
        Self(self.0.slide::<1>(Self::empty(self.simd()).0))
    }

    #[inline(always)]
    pub(crate) fn south(self) -> Self {
        Self(Self::empty(self.simd()).0.slide::<15>(self.0))
    }

    /// May leave squares in the margin, as may every shift.
    #[inline(always)]
    pub(crate) fn east(self) -> Self {
        Self(self.0 + self.0)
    }

    #[inline(always)]
    pub(crate) fn west(self) -> Self {
        Self(self.0 >> 1)
    }

    /// Each square's neighbour along a line.
    #[inline(always)]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (east, south) = direction.offset();
        let set = match south {
            -1 => self.north(),
            0 => self,
            _ => self.south(),
        };
        match east {
            -1 => set.west(),
            0 => set,
            _ => set.east(),
        }
    }

    /// Adds three sets square by square, into a set of ones and a set of twos.
    #[inline(always)]
    pub(crate) fn add(first: Self, second: Self, third: Self) -> (Self, Self) {
        let odd = first ^ second;
        (odd ^ third, (first & second) | (odd & third))
    }

    /// The greatest [`Square::advance`] among the squares, or zero if there are none.
    #[inline(always)]
    pub(crate) fn furthest_advance(self, color: Color) -> u8 {
        let rows = self.filled_rows();
        // Each row has two bits, and each end of the board an empty row beyond it.
        let unused =
            if color == Color::White { rows.leading_zeros() } else { rows.trailing_zeros() };
        Square::ROWS.saturating_sub(unused as u8 / 2)
    }

    /// These squares and all their neighbours.
    #[inline(always)]
    pub(crate) fn grown(self) -> Self {
        let wide = self | self.east() | self.west();
        wide | wide.north() | wide.south()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.filled_words() == 0
    }

    /// Two bits for each row that has a square.
    #[inline(always)]
    pub(crate) fn filled_rows(self) -> u32 {
        let bytes: u8x32<S> = self.0.simd_eq(0).to_vector().bitcast();
        !(bytes.simd_eq(u8::MAX).to_bitmask() as u32)
    }

    /// The same for each row that has more than one.
    #[inline(always)]
    pub(crate) fn shared_rows(self) -> u32 {
        Self(self.0 & (self.0 - 1)).filled_rows()
    }

    #[inline(always)]
    fn filled_words(self) -> u8 {
        let words: u64x4<S> = self.0.bitcast();
        words.simd_eq(0).to_bitmask() as u8 ^ 0b1111
    }

    /// The number of squares, as four parts that are cheaper to add up once, at the end.
    #[inline(always)]
    pub(crate) fn partial_counts(self) -> u64x4<S> {
        self.0.bitcast::<u64x4<S>>().count_ones()
    }

    #[inline(always)]
    pub(crate) fn squares(self) -> Squares {
        Squares::new(self.store().words(), self.filled_words())
    }
}

/// These are too little work to choose instructions for.
impl Bitboard {
    /// These squares and all their neighbours.
    #[inline(always)]
    #[must_use]
    pub fn grown(&self) -> Self {
        let board = Regions::of(Color::White).advanced_up_to(Square::ROWS);
        dispatch!(Level::baseline(), simd => (Lanes::load(simd, self).grown() & board).store())
    }

    /// These squares [as a side sees them](Square::seen_by).
    #[inline(always)]
    #[must_use]
    pub fn seen_by(&self, color: Color) -> Self {
        match color {
            Color::White => *self,
            Color::Black => {
                dispatch!(Level::baseline(), simd => Lanes(Lanes::load(simd, self).0.reverse()).store())
            }
        }
    }

    /// The greatest [`Square::advance`] among the squares, or zero if there are none.
    #[inline(always)]
    pub fn furthest_advance(&self, color: Color) -> u8 {
        dispatch!(Level::baseline(), simd => Lanes::load(simd, self).furthest_advance(color))
    }
}

macro_rules! lane_by_lane {
    ($operator:ident, $method:ident, |$left:ident, $right:ident| $combined:expr) => {
        impl<S: Simd> $operator for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($left, $right) = (self.0, other.0);
                Self($combined)
            }
        }

        impl<S: Simd> $operator<&Bitboard> for Lanes<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: &Bitboard) -> Self {
                self.$method(Self::load(self.simd(), other))
            }
        }
    };
}

lane_by_lane!(BitAnd, bitand, |left, right| left & right);
lane_by_lane!(BitOr, bitor, |left, right| left | right);
lane_by_lane!(BitXor, bitxor, |left, right| left ^ right);
lane_by_lane!(Sub, sub, |kept, removed| kept & !removed);
