//! The board as one side sees it, so that one set of weights serves both.

use taka_movegen::{Ball, Bitboard, Color, Facing, Position, Square};

pub(crate) const ROWS: usize = Square::ROWS as usize;
pub(crate) const COLUMNS: usize = Square::COLUMNS as usize;
pub(crate) const SQUARES: usize = Square::COUNT;
pub(crate) const SLOTS: usize = 256;
/// The side to play, and its opponent.
pub(crate) const SIDES: usize = 2;
/// The side that any side is on the board [as it sees it](Square::seen_by).
pub(crate) const SEER: Color = Color::White;
/// Four facings, or loose.
pub(crate) const HOLDS: usize = 5;
/// Four facings of our carrier, loose, four facings of theirs.
pub(crate) const BALL_STATES: usize = 9;
const LOOSE: usize = 4;
/// A ball is held by us, by nobody, or by them.
pub(crate) const HOLDERS: usize = 3;

/// The width of a grid on which the difference of two squares is unambiguous.
pub(crate) const OFFSET_COLUMNS: usize = 32;
/// The ways in which one square can lie from another.
pub(crate) const OFFSETS: usize = OFFSET_COLUMNS * (2 * ROWS - 1);

/// One side's view. It works on [slots](slot), where inverting the row's bits turns the board over,
/// and inverting the column's mirrors it.
#[derive(Clone, Copy)]
pub(crate) struct Perspective {
    pub(crate) color: Color,
    flips: usize,
}

const ROW_BITS: usize = 0xf0;
const COLUMN_BITS: usize = 0x0f;
/// The slot of the first square.
const CORNER: usize = 0x13;

/// A square's number on a grid of 16 by 16, with the row in the high four bits.
///
/// Weights files are laid out by these numbers, so they cannot change.
#[inline(always)]
pub(crate) const fn slot(square: Square) -> u8 {
    // Nothing wraps, and saying so lets the compiler reduce this to the square's own byte.
    square.row().wrapping_mul(16).wrapping_add(square.column()).wrapping_add(CORNER as u8)
}

/// A number below [`SQUARES`] for a square's slot.
#[inline(always)]
pub(crate) const fn square_number(slot: usize) -> usize {
    static NUMBERS: [u8; SLOTS] = {
        let (mut numbers, mut number) = ([0; SLOTS], 0);
        while number < SQUARES {
            numbers[CORNER + number / COLUMNS * 16 + number % COLUMNS] = number as u8;
            number += 1;
        }
        numbers
    };
    NUMBERS[slot % SLOTS] as usize
}

impl Perspective {
    /// Each side's, mirrored or not.
    pub(crate) const COUNT: usize = 4;

    #[inline(always)]
    pub(crate) const fn of(color: Color) -> Self {
        Self { color, flips: color as usize * ROW_BITS }
    }

    #[inline(always)]
    pub(crate) fn mirrored_if(self, is_mirrored: bool) -> Self {
        Self { flips: self.flips ^ (usize::from(is_mirrored) * COLUMN_BITS), ..self }
    }

    /// The same view of a board that is already as `color` [sees](Square::seen_by) it.
    #[inline(always)]
    pub(crate) fn after(self, color: Color) -> Self {
        Self { flips: self.flips ^ Self::of(color).flips, ..self }
    }

    #[inline(always)]
    const fn is_turned_over(self) -> bool {
        self.flips & ROW_BITS != 0
    }

    #[inline(always)]
    const fn is_mirrored(self) -> bool {
        self.flips & COLUMN_BITS != 0
    }

    /// A number below [`Self::COUNT`].
    #[inline(always)]
    pub(crate) fn number(self) -> usize {
        2 * usize::from(self.is_turned_over()) + usize::from(self.is_mirrored())
    }

    /// The view with that [number](Self::number).
    pub(crate) const fn numbered(number: usize) -> Self {
        let view = Self::of(Color::ALL[number / 2]);
        Self { flips: view.flips ^ (number % 2 * COLUMN_BITS), ..view }
    }

    /// A number below [`SLOTS`] for the square, quicker to find than [`Self::square`].
    #[inline(always)]
    pub(crate) fn slot(self, square: Square) -> usize {
        self.turned(slot(square))
    }

    /// The same for a square that is given by its [slot].
    #[inline(always)]
    pub(crate) const fn turned(self, slot: u8) -> usize {
        slot as usize ^ self.flips
    }

    /// How many slots further on a square is that this view sees so far to the east and ahead.
    pub(crate) const fn slots_to(self, east: isize, ahead: isize) -> isize {
        let ahead = if self.is_turned_over() { -ahead } else { ahead };
        16 * ahead + if self.is_mirrored() { -east } else { east }
    }

    #[inline(always)]
    pub(crate) fn advance(self, square: Square) -> usize {
        self.slot(square) / 16 - 1
    }

    #[inline(always)]
    pub(crate) fn square(self, square: Square) -> usize {
        square_number(self.slot(square))
    }

    /// How `square` lies from `origin`, below [`OFFSETS`].
    #[inline(always)]
    pub(crate) fn offset(self, origin: Square, square: Square) -> usize {
        self.anchor(origin).wrapping_add(self.spread(square))
    }

    /// The part of an [offset](Self::offset) that depends on the origin. It may wrap below zero.
    #[inline(always)]
    pub(crate) fn anchor(self, origin: Square) -> usize {
        (OFFSETS / 2).wrapping_sub(self.spread(origin))
    }

    /// The part that depends on the other square: its place on the grid of [`OFFSET_COLUMNS`].
    #[inline(always)]
    pub(crate) fn spread(self, square: Square) -> usize {
        let slot = self.slot(square);
        slot + (slot & ROW_BITS)
    }

    /// How a ball is held, below [`HOLDS`]: facing backward, forward, east or west, or not at all.
    #[inline(always)]
    pub(crate) fn hold(self, facing: Option<Facing>) -> usize {
        let hold = facing.map_or(LOOSE, |facing| facing as usize);
        // A bit for each hold that the view turns into its opposite. A shift needs no branch.
        let turned = 0b0011 * usize::from(self.color == Color::Black)
            + 0b1100 * usize::from(self.is_mirrored());
        hold ^ (turned >> hold & 1)
    }

    #[inline(always)]
    pub(crate) fn ball_state(self, position: &Position, ball: Ball) -> usize {
        let is_theirs = position.occupied_by(!self.color).contains(ball.square());
        self.hold(ball.facing()) + usize::from(is_theirs) * HOLDS
    }
}

/// Who has a ball in this state, below [`HOLDERS`].
#[inline(always)]
pub(crate) fn holder(state: usize) -> usize {
    usize::from(state >= LOOSE) + usize::from(state > LOOSE)
}

/// The first of the ball states that differ from this one only in the facing.
pub(crate) fn first_facing(state: usize) -> usize {
    if state == LOOSE { LOOSE } else { state - state % HOLDS }
}

/// The number of squares in two sets at once, up to `most`.
#[inline(always)]
pub(crate) fn overlap(first: Bitboard, second: Bitboard, most: usize) -> usize {
    ((first & second).len() as usize).min(most)
}
