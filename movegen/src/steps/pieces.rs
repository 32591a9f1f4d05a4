//! Finds the pieces that steps name, and the squares that they may go to.

use std::iter::successors;

use super::{IllegalTurn, Spot, require};
use crate::board::{Ball, Direction, Facing, Role, Square};
use crate::position::Position;
use crate::rulings;

impl Position {
    pub(super) fn locate(&self, spot: Spot) -> Result<Square, IllegalTurn> {
        match spot {
            Spot::Square(square) => Ok(square),
            Spot::Goalie(color) => self.goalie(color).ok_or(IllegalTurn::GoalieInCircle(color)),
        }
    }

    /// Where a step that starts on `from` ends.
    pub(super) fn target(&self, from: Square, to: Spot) -> Result<Square, IllegalTurn> {
        let to = self.locate(to)?;
        require(to != from, IllegalTurn::SameSquare).map(|()| to)
    }

    /// The square of a piece of the mover's.
    pub(super) fn own_piece(&self, spot: Spot) -> Result<Square, IllegalTurn> {
        if let Spot::Goalie(color) = spot {
            require(color == self.side_to_play(), IllegalTurn::OpponentsGoalie(color))?;
        }
        let square = self.locate(spot)?;
        require(!self.theirs.contains(square), IllegalTurn::OpponentsPiece(square))?;
        require(self.ours.contains(square), IllegalTurn::NoPiece(square)).map(|()| square)
    }

    /// The square of a piece of the mover's that has no ball.
    pub(super) fn own_runner(&self, spot: Spot) -> Result<Square, IllegalTurn> {
        let square = self.own_piece(spot)?;
        require(self.ball_at(square).is_none(), IllegalTurn::HasBall(square)).map(|()| square)
    }

    /// The square and the facing of a carrier of the mover's.
    pub(super) fn own_carrier(&self, spot: Spot) -> Result<(Square, Facing), IllegalTurn> {
        let square = self.own_piece(spot)?;
        Ok((square, self.facing_at(square).ok_or(IllegalTurn::NoBall(square))?))
    }

    pub(super) fn facing_at(&self, square: Square) -> Option<Facing> {
        self.ball_at(square).and_then(Ball::facing)
    }

    pub(super) fn has_piece_on(&self, square: Square) -> bool {
        self.ours.contains(square) || self.theirs.contains(square)
    }

    /// Checks that a square has neither a piece nor a ball.
    pub(super) fn check_empty(&self, square: Square) -> Result<(), IllegalTurn> {
        require(!self.has_piece_on(square), IllegalTurn::Occupied(square))?;
        require(self.ball_at(square).is_none(), IllegalTurn::BallOnSquare(square))
    }

    /// Checks that `square` is not barred to the mover's piece on `piece`.
    pub(super) fn check_admits(&self, square: Square, piece: Square) -> Result<(), IllegalTurn> {
        let role = if piece == self.our_goalie() { Role::Goalie } else { Role::Field };
        let is_open = rulings::may_stand_on(self.side_to_play(), role, square);
        require(is_open, IllegalTurn::GoalSquareBarred(square))
    }
}

/// The squares that a step of `length` squares along a line crosses, without its two ends.
pub(super) fn crossed(from: Square, line: Direction, length: u8) -> impl Iterator<Item = Square> {
    successors(from.step(line), move |square| square.step(line)).take(usize::from(length) - 1)
}
