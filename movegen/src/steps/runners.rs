//! Checks the steps of a piece without a ball. Each check gives the squares that its step names.

use super::pieces::crossed;
use super::{IllegalTurn, Spot, require};
use crate::board::{Color, Direction, Square};
use crate::position::Position;
use crate::rules::Setting;
use crate::rulings;

impl Position {
    pub(super) fn check_move(&self, from: Spot, to: Spot) -> Result<(Square, Square), IllegalTurn> {
        let from = self.own_piece(from)?;
        require(self.ball_at(from).is_none(), IllegalTurn::MoveWithBall)?;
        let to = self.target(from, to)?;
        let (line, length) = Direction::between(from, to).ok_or(IllegalTurn::MoveOffLine)?;
        let range = rulings::move_range(self.rules(), self.side_to_play(), line);
        require(length <= range, IllegalTurn::MoveTooFar(range))?;
        for square in crossed(from, line, length) {
            require(!self.has_piece_on(square), IllegalTurn::MoveBlocked(square))?;
            self.check_admits(square, from)?;
        }
        require(!self.has_piece_on(to), IllegalTurn::Occupied(to))?;
        self.check_admits(to, from)?;
        Ok((from, to))
    }

    pub(super) fn check_tackle(
        &self,
        from: Spot,
        to: Spot,
    ) -> Result<(Square, Square), IllegalTurn> {
        let from = self.own_runner(from)?;
        let to = self.locate(to)?;
        let facing = self.facing_at(to).filter(|_| self.theirs.contains(to));
        let facing = facing.ok_or(IllegalTurn::NothingToTackle(to))?;
        let Some((side, 1)) = Direction::between(to, from) else {
            return Err(IllegalTurn::TackleTooFar);
        };
        let is_in_play = rulings::may_tackle_on(from) && rulings::may_tackle_on(to);
        require(is_in_play, IllegalTurn::TackleOnGoalSquare)?;
        require(
            rulings::may_tackle_from(self.rules(), facing, side),
            IllegalTurn::TackleFromBehind,
        )?;
        Ok((from, to))
    }

    pub(super) fn check_activation(
        &self,
        goalie: Option<Color>,
        to: Spot,
    ) -> Result<Square, IllegalTurn> {
        let us = self.side_to_play();
        require(goalie != Some(!us), IllegalTurn::OpponentsGoalie(!us))?;
        if let Some(square) = self.goalie(us) {
            return Err(IllegalTurn::GoalieOnBoard(square));
        }
        let to = self.locate(to)?;
        require(rulings::is_activation_square(us, to), IllegalTurn::NoActivationSquare(to))?;
        require(!self.has_piece_on(to), IllegalTurn::Occupied(to))?;
        Ok(to)
    }

    pub(super) fn check_return(&self, from: Spot) -> Result<Square, IllegalTurn> {
        let from = self.own_piece(from)?;
        require(from == self.our_goalie(), IllegalTurn::NotGoalie(from))?;
        require(self.ball_at(from).is_none(), IllegalTurn::ReturnWithBall)?;
        let (rules, us) = (self.rules(), self.side_to_play());
        let reason = if rules.has(Setting::ReturnNear) {
            IllegalTurn::ReturnNotNear(from)
        } else {
            IllegalTurn::ReturnTooFar(from)
        };
        require(rulings::may_return_from(rules, us, from), reason).map(|()| from)
    }
}
