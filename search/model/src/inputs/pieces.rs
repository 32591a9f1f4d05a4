//! The inputs that belong to single pieces.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, u64x4};
use taka_movegen::{Ball, Color, Position};

use super::squares::{Numbering, SquareSets};
use super::surroundings::ZONES;
use super::tables::{AROUND_BALL, PIECE};
use crate::perspective::{COLUMNS, HOLDS, Perspective, SIDES};

/// One ball, and the perspective from which its pass sees the board.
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

    /// Where each piece stands.
    #[inline(always)]
    pub(crate) fn board<S: Simd>(&self, simd: S, position: &Position) -> SquareSets<S, SIDES> {
        let numbering = |side| Numbering::by_square(self.view, PIECE.at([side, 0]));
        SquareSets { sets: pieces(simd, position), numberings: [numbering(0), numbering(1)] }
    }

    /// How the pieces near the ball, or on its lines, lie from it.
    #[inline(always)]
    pub(super) fn near<S: Simd>(&self, simd: S, position: &Position) -> SquareSets<S, SIDES> {
        let ([ours, theirs], at) = (pieces(simd, position), self.ball.square());
        let zone = u64x4::load_array(simd, ZONES[at.index()].words());
        let numbering =
            |side| Numbering::by_place(self.view, at, AROUND_BALL.at([self.state, side, 0]));
        SquareSets { sets: [ours & zone, theirs & zone], numberings: [numbering(0), numbering(1)] }
    }
}

/// Those of the side to play, and those of the other.
#[inline(always)]
fn pieces<S: Simd>(simd: S, position: &Position) -> [u64x4<S>; SIDES] {
    let us = position.side_to_play();
    let [ours, theirs] = [position.occupied_by(us), position.occupied_by(!us)];
    [u64x4::load_array(simd, ours.words()), u64x4::load_array(simd, theirs.words())]
}
