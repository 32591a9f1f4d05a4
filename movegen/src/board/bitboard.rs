//! Bitboards: sets of squares in 256 bits, with 16 bits for each row.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};
use std::{array, fmt};

use bytemuck::cast;
use fearless_simd::prelude::SimdBase;
use fearless_simd::{Level, dispatch, u64x4};

use super::{Square, each_square};

/// A set of squares. `&`, `|`, `^` and `-` combine sets, and a `for` loop visits the squares.
///
/// ```
/// use taka_movegen::{Color, Position, geometry};
///
/// let white = Position::start().occupied_by(Color::White);
/// let in_midfield = white - geometry::rows_up_to(Color::White, 4);
/// assert_eq!(in_midfield.len(), 4);
/// assert!(in_midfield.contains("e7".parse()?));
/// # Ok::<(), taka_movegen::ParseSquareError>(())
/// ```
// It has 16 bits a row, with an empty row above and below the board, and so the size and alignment
// of one 256-bit vector, which is how the generator works on it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub struct Bitboard(pub(crate) [u16; 16]);

/// Each square alone. The circle is no square, and gives the empty set.
static SINGLES: [Bitboard; Square::SLOTS] = {
    let mut table = [Bitboard::EMPTY; Square::SLOTS];
    each_square!(square => { table[square.slot()].insert(square); });
    table
};

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self([0; 16]);

    /// The set of one square, in a table.
    #[inline(always)]
    pub(crate) fn of(square: Square) -> &'static Self {
        &SINGLES[square.slot()]
    }

    /// Adds a square.
    #[inline]
    pub const fn insert(&mut self, square: Square) {
        self.0[square.lane()] |= 1 << square.bit();
    }

    /// The operator `|`, for tables that are built at compile time.
    pub(crate) const fn union(self, other: Self) -> Self {
        let (mut rows, mut row) = (self.0, 0);
        while row < 16 {
            rows[row] |= other.0[row];
            row += 1;
        }
        Self(rows)
    }

    /// Adds each of two squares that the set lacks, and takes out each that it has. Done row by row,
    /// this keeps the set in one vector.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, first: Square, second: Square) {
        for row in 0..self.0.len() {
            self.0[row] ^= Self::of(first).0[row] ^ Self::of(second).0[row];
        }
    }

    /// The same for one square.
    #[inline(always)]
    pub(crate) fn toggle_one(&mut self, square: Square) {
        for row in 0..self.0.len() {
            self.0[row] ^= Self::of(square).0[row];
        }
    }

    /// Whether `square` is in the set.
    #[inline(always)]
    pub const fn contains(&self, square: Square) -> bool {
        self.0[square.lane()] >> square.bit() & 1 != 0
    }

    /// The number of squares in the set.
    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.words().iter().map(|word| word.count_ones()).sum()
    }

    /// Whether the set has no square.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    /// Which of a square's neighbours are in the set. From the lowest, the bits stand for
    /// north-west, north, north-east, west, east, south-west, south and south-east.
    #[inline(always)]
    pub fn ring(&self, square: Square) -> u8 {
        static WITHOUT_CENTRE: [u8; 512] = {
            let (mut rings, mut block) = ([0; 512], 0);
            while block < rings.len() {
                rings[block] = (block & 0b1111 | block >> 5 << 4) as u8;
                block += 1;
            }
            rings
        };
        WITHOUT_CENTRE[self.block_around(square)]
    }

    /// Which of a square and its neighbours are in the set: nine bits, in the order of squares.
    #[inline(always)]
    pub(crate) fn block_around(&self, square: Square) -> usize {
        const TOP: u32 = u64::BITS - 9;
        /// Moves the lowest three bits of each of three rows together, as a factor.
        const GATHER: u64 = 1 << TOP | 1 << (TOP - 13) | 1 << (TOP - 26);
        let corner = square.slot().wrapping_sub(16 + 1);
        let first_row = (corner / 16).min(self.0.len() - 4);
        let rows = four_rows(&self.0[first_row..]).wrapping_shr((corner - 16 * first_row) as u32);
        ((rows & 0x7_0007_0007).wrapping_mul(GATHER) >> TOP) as usize
    }

    /// The set as 256 bits, lowest first. A square's bit is `16 * (row + 1) + column + 3`.
    #[inline(always)]
    pub fn words(&self) -> [u64; 4] {
        let words: [u64; 4] = cast(self.0);
        if cfg!(target_endian = "little") {
            return words;
        }
        array::from_fn(|word| four_rows(&self.0[4 * word..]))
    }

    /// The board's rows from row 1 on, each with a bit for every column from a on.
    #[inline(always)]
    pub fn rows(&self) -> [u16; Square::ROWS as usize] {
        const A1: Square = Square::at(0, 0);
        std::array::from_fn(|row| self.0[A1.lane() + row] >> A1.bit())
    }
}

/// The first four rows as one word, which takes a single load.
#[inline(always)]
pub(crate) fn four_rows(rows: &[u16]) -> u64 {
    let rows = &rows[..4];
    u64::from(rows[0])
        | u64::from(rows[1]) << 16
        | u64::from(rows[2]) << 32
        | u64::from(rows[3]) << 48
}

impl Default for Bitboard {
    #[inline(always)]
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Square> for Bitboard {
    #[inline(always)]
    fn from(square: Square) -> Self {
        *Self::of(square)
    }
}

// Left to itself, the compiler would often take a set apart into its words or its rows.
macro_rules! in_vectors {
    ($operator:ident, $method:ident, $assign:ident, $assign_method:ident, |$left:ident, $right:ident| $combined:expr) => {
        impl $assign for Bitboard {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }

        impl $operator for Bitboard {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                dispatch!(Level::baseline(), simd => {
                    let ($left, $right) = (u64x4::load_array(simd, cast(self.0)), u64x4::load_array(simd, cast(other.0)));
                    Self(cast(($combined).to_array()))
                })
            }
        }
    };
}

in_vectors!(BitAnd, bitand, BitAndAssign, bitand_assign, |left, right| left & right);
in_vectors!(BitOr, bitor, BitOrAssign, bitor_assign, |left, right| left | right);
in_vectors!(BitXor, bitxor, BitXorAssign, bitxor_assign, |left, right| left ^ right);
in_vectors!(Sub, sub, SubAssign, sub_assign, |kept, removed| kept & !removed);

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | *Self::of(square))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        let words = self.words();
        let waiting = (0..4).fold(0, |mask, word| mask | u8::from(words[word] != 0) << word);
        Squares::new(words, waiting)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], in order.
#[derive(Clone, Debug)]
pub struct Squares {
    words: [u64; 4],
    /// A bit for each word that has squares and has not been opened.
    waiting: u32,
    open_word: u64,
    first_slot: u32,
}

impl Squares {
    #[inline(always)]
    pub(crate) fn new(words: [u64; 4], waiting: u8) -> Self {
        Self { words, waiting: waiting.into(), open_word: 0, first_slot: 0 }
    }
}

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.open_word == 0 {
            if self.waiting == 0 {
                return None;
            }
            let word = self.waiting.trailing_zeros() % 4;
            self.waiting &= self.waiting - 1;
            self.open_word = self.words[word as usize];
            self.first_slot = word * 64;
        }
        let slot = self.first_slot + self.open_word.trailing_zeros();
        self.open_word &= self.open_word.wrapping_sub(1);
        Some(Square::from_slot(slot as u8))
    }
}
