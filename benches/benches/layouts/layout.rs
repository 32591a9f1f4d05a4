//! Three ways to hold a set of 140 squares, behind the few operations that a fill needs.

use fearless_simd::prelude::{SimdBase, SimdInt};
use fearless_simd::{Simd, u16x16};
use taka_movegen::Square;

pub(crate) trait Layout: Copy {
    /// The set moved by one square, where each argument is -1, 0 or 1. Squares that leave the
    /// board land on padding, which the next intersection clears.
    fn step(self, east: i32, south: i32) -> Self;

    fn intersection(self, other: Self) -> Self;

    /// Adds the size of `set` to a tally that is kept in a set's place.
    fn tally(self, set: Self) -> Self;

    /// The number that a tally holds.
    fn total(self) -> u32;
}

/// One long number in `N` words, with `STRIDE` bits to a row.
#[derive(Clone, Copy)]
pub(crate) struct Words<const N: usize, const STRIDE: i32>([u64; N]);

impl<const N: usize, const STRIDE: i32> Words<N, STRIDE> {
    pub(crate) fn new(squares: &[Square]) -> Self {
        let mut words = [0; N];
        for square in squares {
            let bit = usize::from(square.row()) * STRIDE as usize + usize::from(square.column());
            words[bit / 64] |= 1 << (bit % 64);
        }
        Self(words)
    }
}

/// Its loops count, because `array::from_fn` is not always inlined into code built for another CPU.
impl<const N: usize, const STRIDE: i32> Layout for Words<N, STRIDE> {
    #[inline(always)]
    fn step(self, east: i32, south: i32) -> Self {
        let offset = south * STRIDE + east;
        let (bits, mut moved) = (offset.unsigned_abs(), self);
        for index in 0..N {
            moved.0[index] = if offset > 0 { self.0[index] << bits } else { self.0[index] >> bits };
        }
        for index in 1..N {
            if offset > 0 {
                moved.0[index] |= self.0[index - 1] >> (u64::BITS - bits);
            } else {
                moved.0[index - 1] |= self.0[index] << (u64::BITS - bits);
            }
        }
        moved
    }

    #[inline(always)]
    fn intersection(mut self, other: Self) -> Self {
        for index in 0..N {
            self.0[index] &= other.0[index];
        }
        self
    }

    /// All of it goes to the first word, which leaves the other registers free.
    #[inline(always)]
    fn tally(mut self, set: Self) -> Self {
        for index in 0..N {
            self.0[0] += u64::from(set.0[index].count_ones());
        }
        self
    }

    #[inline(always)]
    fn total(self) -> u32 {
        self.0[0] as u32
    }
}

/// One 256-bit vector, with a 16-bit lane for each row.
#[derive(Clone, Copy)]
pub(crate) struct Rows<S: Simd>(u16x16<S>);

impl<S: Simd> Rows<S> {
    pub(crate) fn new(simd: S, squares: &[Square]) -> Self {
        let mut rows = [0; 16];
        for square in squares {
            rows[usize::from(square.row())] |= 1 << square.column();
        }
        Self(u16x16::from_slice(simd, &rows))
    }
}

impl<S: Simd> Layout for Rows<S> {
    #[inline(always)]
    fn step(self, east: i32, south: i32) -> Self {
        let rows = match south {
            1 => self.0.shift_elements_right::<1>(0),
            -1 => self.0.shift_elements_left::<1>(0),
            _ => self.0,
        };
        Self(match east {
            1 => rows << 1,
            -1 => rows >> 1,
            _ => rows,
        })
    }

    #[inline(always)]
    fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline(always)]
    fn tally(self, set: Self) -> Self {
        Self(self.0 + set.0.count_ones())
    }

    #[inline(always)]
    fn total(self) -> u32 {
        u32::from(self.0.reduce_sum())
    }
}
