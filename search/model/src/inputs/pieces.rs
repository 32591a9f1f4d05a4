//! The inputs that belong to single pieces, whose sums the accumulators keep.

use taka_movegen::{Bitboard, Position, Square};

use super::surroundings::{PLACES, SURROUNDINGS, Surroundings};
use super::tables::{AROUND_BALL, PIECE};
use crate::perspective::{COLUMNS, OFFSETS, Perspective, ROWS, SIDES, spread, square_number};

/// For each row, its band: our end, the two halves of midfield with a row more, and their end.
const BANDS: [u8; ROWS] = [0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3];
/// The columns by a touchline that are a region apart from the middle.
const WING: usize = 2;

pub(crate) trait PieceInputs {
    /// The pieces that each have an input: those of the side to play, and those of the other.
    fn pieces(&self) -> &[Bitboard; SIDES];

    /// The input that a piece of one of those sides has, or would have, in a slot.
    fn of_piece(&self, side: usize, slot: u8) -> usize;
}

/// Where each piece stands.
pub(crate) struct BoardPieces {
    pub(crate) view: Perspective,
    pieces: [Bitboard; SIDES],
}

impl BoardPieces {
    #[inline(always)]
    pub(super) fn new(position: &Position, view: Perspective) -> Self {
        Self { view, pieces: [position.occupied_by(view.color), position.occupied_by(!view.color)] }
    }
}

impl PieceInputs for BoardPieces {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, side: usize, slot: u8) -> usize {
        PIECE.at([side, square_number(self.view.turned(slot))])
    }
}

/// How the pieces near a ball, or on its lines, lie from it.
pub(crate) struct NearPieces {
    view: Perspective,
    pieces: [Bitboard; SIDES],
    /// The first input of the ball's region and state.
    first: usize,
    anchor: usize,
    places: &'static [u8; OFFSETS],
}

impl NearPieces {
    #[inline(always)]
    pub(super) fn new(board: &BoardPieces, ball: Square, state: usize) -> Self {
        let (Surroundings { zones, places }, view) = (&*SURROUNDINGS, board.view);
        let (zone, [ours, theirs]) = (zones[ball.index()], board.pieces);
        let is_central = (WING..COLUMNS - WING).contains(&ball.column().into());
        let region = 2 * usize::from(BANDS[view.advance(ball)]) + usize::from(is_central);
        let first = AROUND_BALL.at([region, state, 0, 0]);
        Self {
            view,
            pieces: [ours & zone, theirs & zone],
            first,
            anchor: view.anchor(ball),
            places,
        }
    }
}

impl PieceInputs for NearPieces {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, side: usize, slot: u8) -> usize {
        let place = self.places[self.anchor.wrapping_add(spread(self.view.turned(slot)))];
        self.first + side * PLACES + usize::from(place)
    }
}
