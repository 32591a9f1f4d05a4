//! The inputs that belong to single pieces.

use taka_movegen::{Ball, Color, Position};

use super::squares::{Numbering, SquareSets, Words};
use super::tables::PIECE;
use crate::perspective::{COLUMNS, HOLDS, Perspective, SIDES};

/// One ball, and the perspective from which its pass sees the board.
#[derive(Clone, Copy)]
pub(crate) struct SeenBall {
    pub(super) ball: Ball,
    pub(crate) view: Perspective,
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
}

/// An empty board, on which each piece will have an input for where it stands.
pub(crate) fn empty_board(view: Perspective) -> SquareSets<SIDES> {
    SquareSets::empty([0, 1].map(|side| Numbering::by_square(view, PIECE.at([side, 0]))))
}

/// The pieces of the side to play, and those of the other.
#[inline(always)]
pub(crate) fn pieces(position: &Position) -> [Words; SIDES] {
    let us = position.side_to_play();
    [position.occupied_by(us).words(), position.occupied_by(!us).words()]
}
