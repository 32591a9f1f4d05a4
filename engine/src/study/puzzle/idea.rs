//! Groups the turns that a solver would call the same: those that differ only in route or facing.

use taka_movegen::{Piece, Position, Square, Turn};

/// Where a turn leaves the pieces and the balls, however they came there and whichever way they face.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Idea(Vec<(Option<Piece>, bool)>);

impl Idea {
    pub(super) fn of(position: &Position, turn: Turn) -> Self {
        let after = position.play_unchecked(turn);
        let contents = |square| (after.piece_at(square), after.ball_at(square).is_some());
        Self(Square::all().map(contents).collect())
    }
}
