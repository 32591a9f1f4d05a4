//! The inputs that belong to single pieces, whose sums the accumulators keep.

use taka_movegen::{Bitboard, Position, Square};

use super::surroundings::{PLACES, SURROUNDINGS, Surroundings};
use super::tables::{AROUND_BALL, PIECE};
use crate::perspective::{OFFSETS, Perspective, SIDES, spread, square_number};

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
    /// The first input of the ball's state.
    first: usize,
    anchor: usize,
    places: &'static [u8; OFFSETS],
}

impl NearPieces {
    #[inline(always)]
    pub(super) fn new(board: &BoardPieces, ball: Square, state: usize) -> Self {
        let (Surroundings { zones, places }, view) = (&*SURROUNDINGS, board.view);
        let (zone, [ours, theirs]) = (zones[ball.index()], board.pieces);
        let first = AROUND_BALL.at([state, 0, 0]);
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
