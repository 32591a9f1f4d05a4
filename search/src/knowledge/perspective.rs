//! The board as one side sees it, so that one set of weights serves both.

use taka_movegen::internals::{Bitboard, side};
use taka_movegen::{Ball, Color, Facing, Position, Square};

pub(super) const ROWS: usize = Square::ROWS as usize;
pub(super) const COLUMNS: usize = Square::COLUMNS as usize;
pub(super) const SQUARES: usize = Square::COUNT;
/// The side to play, and the side that waits.
pub(super) const SIDES: usize = 2;
/// Four facings, or loose.
pub(super) const HOLDS: usize = 5;
/// Four facings of our carrier, loose, four facings of theirs.
pub(super) const BALL_STATES: usize = 9;
const LOOSE: usize = 4;

/// The width of a grid on which the difference of two squares is unambiguous.
pub(super) const OFFSET_COLUMNS: usize = 2 * COLUMNS - 1;
/// The ways in which one square can lie from another.
pub(super) const OFFSETS: usize = OFFSET_COLUMNS * (2 * ROWS - 1);

#[derive(Clone, Copy)]
pub(super) struct Perspective(pub(super) Color);

impl Perspective {
    #[inline(always)]
    pub(super) fn advance(self, square: Square) -> usize {
        square.advance(self.0).into()
    }

    #[inline(always)]
    pub(super) fn square(self, square: Square) -> usize {
        self.advance(square) * COLUMNS + usize::from(square.column())
    }

    /// How `square` lies from `origin`, below [`OFFSETS`].
    #[inline(always)]
    pub(super) fn offset(self, origin: Square, square: Square) -> usize {
        let spread =
            |square: Square| self.advance(square) * OFFSET_COLUMNS + usize::from(square.column());
        OFFSETS / 2 + spread(square) - spread(origin)
    }

    /// Backward, forward, east, west, or loose.
    #[inline(always)]
    pub(super) fn hold(self, facing: Option<Facing>) -> usize {
        match facing {
            Some(facing @ (Facing::North | Facing::South)) => {
                usize::from(facing == self.0.forward())
            }
            Some(Facing::East) => 2,
            Some(Facing::West) => 3,
            None => LOOSE,
        }
    }

    #[inline(always)]
    pub(super) fn ball_state(self, position: &Position, ball: Ball) -> usize {
        let is_theirs = side(position, !self.0).contains(ball.square());
        self.hold(ball.facing()) + usize::from(is_theirs) * HOLDS
    }
}

/// The number of squares in two sets at once, up to `most`.
#[inline(always)]
pub(super) fn overlap(first: &Bitboard, second: &Bitboard, most: usize) -> usize {
    ((*first & *second).len() as usize).min(most)
}

/// For each square, the squares that stand in some relation to it.
pub(super) fn zones(is_related: impl Fn(Square, Square) -> bool) -> Vec<Bitboard> {
    let zone = |origin| {
        Square::all().filter(|&other| other != origin && is_related(origin, other)).collect()
    };
    Square::all().map(zone).collect()
}
