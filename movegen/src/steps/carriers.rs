//! Checks the steps of a piece with a ball: dribbling, turning and kicking.

use super::{IllegalTurn, Spot, Step, require};
use crate::board::{Direction, Facing, Square};
use crate::generate::lines;
use crate::position::Position;
use crate::rulings;
use crate::turn::{Finish, Opening, Turn};

/// A carrier's step that has been checked.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub(super) finish: Finish,
    pub(super) from: Square,
    pub(super) to: Square,
    /// The facing that the step names, if it names one.
    pub(super) facing: Option<Facing>,
    pub(super) is_chip: bool,
}

/// The lines that a kicker may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sight {
    /// Those that its facing allows.
    Ahead,
    AllRound,
}

impl Touch {
    /// Whether this is a turn on the spot that changes nothing.
    pub(super) fn is_idle(self, position: &Position) -> bool {
        self.finish == Finish::Face && self.facing == position.facing_at(self.from)
    }

    /// The turn that opens on `origin` and ends with this step.
    pub(super) fn ending(self, opening: Opening, origin: Square) -> Result<Turn, IllegalTurn> {
        let turn = Turn::stem(opening, origin, self.from, self.finish).with_target(self.to);
        match self.facing {
            Some(facing) => Ok(turn.with_facing(facing)),
            None if self.finish == Finish::Pass => Err(IllegalTurn::FacingMissing),
            None => Ok(turn),
        }
    }
}

impl Step {
    /// The piece that takes this step, if it is a step for a carrier.
    pub(super) fn carrier(self) -> Option<Spot> {
        match self {
            Self::Dribble { from, .. } | Self::Pass { from, .. } | Self::Kick { from, .. } => {
                Some(from)
            }
            Self::Face { at, .. } => Some(at),
            _ => None,
        }
    }
}

impl Position {
    pub(super) fn check_touch(&self, step: Step, sight: Sight) -> Result<Touch, IllegalTurn> {
        match step {
            Step::Face { at, facing } => self.check_face(at, facing),
            Step::Dribble { from, to, facing } => self.check_dribble(from, to, facing),
            Step::Pass { from, to, facing } => self.check_pass(from, to, facing, sight),
            Step::Kick { from, to, goal } => self.check_kick(from, to, goal, sight),
            _ => Err(IllegalTurn::FollowUpExpected),
        }
    }

    fn check_face(&self, at: Spot, facing: Facing) -> Result<Touch, IllegalTurn> {
        let (at, _) = self.own_carrier(at)?;
        Ok(Touch { finish: Finish::Face, from: at, to: at, facing: Some(facing), is_chip: false })
    }

    fn check_dribble(&self, from: Spot, to: Spot, facing: Facing) -> Result<Touch, IllegalTurn> {
        let (from, _) = self.own_carrier(from)?;
        let to = self.target(from, to)?;
        require(from.distance(to) == 1, IllegalTurn::DribbleTooFar)?;
        self.check_empty(to)?;
        self.check_admits(to, from)?;
        Ok(Touch { finish: Finish::Dribble, from, to, facing: Some(facing), is_chip: false })
    }

    fn check_pass(
        &self,
        from: Spot,
        to: Spot,
        facing: Option<Facing>,
        sight: Sight,
    ) -> Result<Touch, IllegalTurn> {
        let flight = self.check_flight(from, to, sight, |_| Finish::Pass)?;
        let receiver = flight.to;
        require(self.ours.contains(receiver), IllegalTurn::NoTeammate(receiver))?;
        require(self.ball_at(receiver).is_none(), IllegalTurn::HasBall(receiver))?;
        self.check_onside(flight.from, receiver)?;
        Ok(Touch { facing, ..flight })
    }

    fn check_kick(
        &self,
        from: Spot,
        to: Spot,
        claims_goal: bool,
        sight: Sight,
    ) -> Result<Touch, IllegalTurn> {
        let us = self.side_to_play();
        let kind =
            |to: Square| if to.is_goal_of(!us) { Finish::Shot } else { Finish::PassIntoSpace };
        let kick = self.check_flight(from, to, sight, kind)?;
        self.check_empty(kick.to)?;
        require(!kick.to.is_goal_of(us), IllegalTurn::OwnGoal)?;
        if kick.finish == Finish::Shot {
            require(rulings::may_shoot_from(us, kick.from), IllegalTurn::ShotTooFar)?;
        } else {
            require(!claims_goal, IllegalTurn::NoGoal)?;
        }
        Ok(kick)
    }

    /// Checks a kick's way as far as its target, from which `kind` tells what kick it is.
    fn check_flight(
        &self,
        from: Spot,
        to: Spot,
        sight: Sight,
        kind: impl FnOnce(Square) -> Finish,
    ) -> Result<Touch, IllegalTurn> {
        let (from, facing) = self.own_carrier(from)?;
        let to = self.target(from, to)?;
        let (line, _) = Direction::between(from, to).ok_or(IllegalTurn::KickOffLine)?;
        if sight == Sight::Ahead {
            require(rulings::is_in_view(facing, line), IllegalTurn::KickOutOfView(from))?;
            let is_open = rulings::may_kick_along(self.rules(), facing, line);
            require(is_open, IllegalTurn::KickSideways(from))?;
        }
        let finish = kind(to);
        let (pieces, goalie) =
            (lines::between(from, to) & (self.ours | self.theirs), self.their_goalie());
        let is_saved = pieces.contains(goalie)
            && rulings::goalie_stops_kick(self.rules(), goalie, finish == Finish::Shot);
        // Of two pieces that stop the ball, the nearer is named.
        if let Some(piece) = from.step(line).filter(|&next| pieces.contains(next)) {
            require(is_saved && piece == goalie, IllegalTurn::KickBlocked(piece))?;
        }
        require(!is_saved, IllegalTurn::GoalieInTheWay(goalie))?;
        Ok(Touch { finish, from, to, facing: None, is_chip: !pieces.is_empty() })
    }
}
