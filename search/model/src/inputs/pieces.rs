//! The inputs that belong to single pieces, whose sums the accumulators keep.

use taka_movegen::{Ball, Bitboard, Color, Position, Square};

use super::surroundings::{PLACES, SURROUNDINGS, Surroundings};
use super::tables::{AROUND_BALL, PIECE};
use crate::perspective::{
    BALL_STATES, COLUMNS, HOLDS, OFFSETS, Perspective, SIDES, spread, square_number,
};

/// One ball, and the perspective from which its pass sees the board.
pub(crate) struct SeenBall {
    pub(super) ball: Ball,
    pub(super) view: Perspective,
    pub(super) state: usize,
    /// The side that holds it, or the mover if it is loose.
    pub(super) owner: Color,
}

impl SeenBall {
    /// Those of [`Position::ball_pair`].
    #[inline(always)]
    pub(crate) fn pair(position: &Position, is_mirrored: bool) -> [Self; 2] {
        let [first, second] = position.ball_pair();
        [Self::new(position, first, is_mirrored), Self::new(position, second, is_mirrored)]
    }

    #[inline(always)]
    fn new(position: &Position, ball: Ball, is_mirrored: bool) -> Self {
        let us = position.side_to_play();
        let is_east = usize::from(ball.square().column()) >= COLUMNS / 2;
        let view = Perspective::of(us).mirrored_if(is_mirrored & is_east);
        let state = view.ball_state(position, ball);
        Self { ball, view, state, owner: if state >= HOLDS { !us } else { us } }
    }

    #[inline(always)]
    pub(super) fn side(&self, color: Color) -> usize {
        usize::from(color != self.view.color)
    }

    /// A number for the side to play and the ball's square and state. Wherever it is the same, so
    /// is the input of a near piece on a given square.
    #[inline(always)]
    pub(crate) fn key(&self) -> u16 {
        let square = self.ball.square().index();
        ((square * BALL_STATES + self.state) * SIDES + self.view.color as usize) as u16
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, position: &Position) -> (BoardPieces, NearPieces) {
        let us = position.side_to_play();
        let pieces = [position.occupied_by(us), position.occupied_by(!us)];
        let board = BoardPieces { view: self.view, pieces };
        let near = NearPieces::new(&board, self.ball.square(), self.state);
        (board, near)
    }
}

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
    fn new(board: &BoardPieces, ball: Square, state: usize) -> Self {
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
