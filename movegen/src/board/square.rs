//! Squares: their coordinates, their names and their bit indices.

use std::fmt;
use std::str::FromStr;

use super::{Color, Direction};

/// One of the 140 squares. Squares are ordered by row, then by column.
///
/// ```
/// use taka_movegen::Square;
///
/// let square: Square = "e3".parse()?;
/// assert_eq!((square.column(), square.row()), (4, 2));
/// # Ok::<(), taka_movegen::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

/// The bits of a bitboard's row.
const STRIDE: u8 = 16;
/// Spare bits before column a: as many as the longest move, so that no shift wraps into a row.
const MARGIN: u8 = 3;
/// The rows of one side's end.
const END_ROWS: u8 = 5;
/// Columns d and g, between which the goals lie.
const POSTS: (u8, u8) = (3, 6);

impl Square {
    /// Columns a to j.
    pub const COLUMNS: u8 = 10;
    /// Rows 1 to 14.
    pub const ROWS: u8 = 14;
    /// The number of squares.
    pub const COUNT: usize = Self::COLUMNS as usize * Self::ROWS as usize;

    /// The length of a table indexed by [`Self::slot`], which then needs no bounds check.
    pub(crate) const SLOTS: usize = 256;
    /// Where a goalie stands while it is off the board. It never leaves this crate.
    pub(crate) const CIRCLE: Self = Self(0);

    /// The square in a column and row, both counted from 0.
    #[inline]
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::COLUMNS && row < Self::ROWS { Some(Self::at(column, row)) } else { None }
    }

    /// Every square, in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The column, from 0 for a.
    #[inline]
    pub const fn column(self) -> u8 {
        self.0 % STRIDE - MARGIN
    }

    /// The row, from 0 for row 1.
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / STRIDE - 1
    }

    /// The square's place in the order, below [`Self::COUNT`].
    #[inline]
    pub const fn index(self) -> usize {
        self.row() as usize * Self::COLUMNS as usize + self.column() as usize
    }

    /// The rows between this square and the goal line that `color` defends.
    #[inline]
    pub const fn advance(self, color: Color) -> u8 {
        match color {
            Color::White => self.row(),
            Color::Black => Self::ROWS - 1 - self.row(),
        }
    }

    /// The dribbles that it takes to reach `other` on an empty board.
    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        let (columns, rows) =
            (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()));
        if columns > rows { columns } else { rows }
    }

    /// Whether this is one of the four goal squares that `color` defends.
    #[inline]
    pub const fn is_goal_of(self, color: Color) -> bool {
        self.advance(color) == 0 && POSTS.0 <= self.column() && self.column() <= POSTS.1
    }

    /// Whether this lies in the five rows that `color` defends.
    #[inline]
    pub const fn is_in_end_of(self, color: Color) -> bool {
        self.advance(color) < END_ROWS
    }

    /// The square with columns a and j, b and i, and so on, exchanged.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self::at(Self::COLUMNS - 1 - self.column(), self.row())
    }

    /// The square as a side sees it, with its own goal at the top as White's is: for Black the rows
    /// are reversed.
    #[inline(always)]
    #[must_use]
    pub const fn seen_by(self, color: Color) -> Self {
        const LANE_BITS: u8 = !(STRIDE - 1);
        Self(self.0 ^ (color as u8 * LANE_BITS))
    }

    /// Whether this is a goal square of either side.
    #[inline]
    pub(crate) const fn is_goal(self) -> bool {
        self.is_goal_of(Color::White) || self.is_goal_of(Color::Black)
    }

    /// Whether this is a real square, rather than the circle or a slot in the margin.
    #[inline(always)]
    pub(crate) const fn is_on_board(self) -> bool {
        (self.0 % STRIDE).wrapping_sub(MARGIN) < Self::COLUMNS
            && self.0.wrapping_sub(STRIDE) < Self::ROWS * STRIDE
    }

    /// The next square along a line.
    #[inline]
    pub(crate) const fn step(self, direction: Direction) -> Option<Self> {
        let (east, south) = direction.offset();
        let next = Self((self.0 as i16 + (south * STRIDE as i8 + east) as i16) as u8);
        if next.is_on_board() { Some(next) } else { None }
    }

    #[inline]
    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self((row + 1) * STRIDE + column + MARGIN)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::at(index as u8 % Self::COLUMNS, index as u8 / Self::COLUMNS)
    }

    /// The square's bit in a bitboard.
    #[inline]
    pub(crate) const fn slot(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_slot(slot: u8) -> Self {
        Self(slot)
    }

    /// The bitboard row that holds the square.
    #[inline]
    pub(crate) const fn lane(self) -> usize {
        (self.0 / STRIDE) as usize
    }

    /// The square's bit within its bitboard row.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        self.0 % STRIDE
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::CIRCLE { f.write_str("circle") } else { fmt::Display::fmt(self, f) }
    }
}

/// Text that names no square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a column from a to j and a row from 1 to 14")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (letter, row) = match *text.as_bytes() {
            [letter, digit @ b'1'..=b'9'] => (letter, digit - b'1'),
            [letter, b'1', digit @ b'0'..=b'9'] => (letter, digit - b'0' + 9),
            _ => return Err(ParseSquareError),
        };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row).ok_or(ParseSquareError)
    }
}
