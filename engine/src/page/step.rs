//! Turns and their steps as JSON, with the places that each step touches.

use serde::{Deserialize, Serialize};
use taka_movegen::{self as movegen, Color, Facing, Position, Spot};
use taka_protocol::tmn::Tmn;

use super::error::PageError;
use super::place::Place;

#[derive(Serialize)]
pub(super) struct Turn {
    text: String,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Step {
    pub(super) action: Action,
    pub(super) from: Place,
    pub(super) to: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) facing: Option<char>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Action {
    Move,
    Dribble,
    Face,
    Pass,
    Kick,
    Shot,
    Collect,
    Tackle,
    Activate,
    Return,
}

pub(super) fn facing_of(letter: char) -> Result<Facing, PageError> {
    Facing::from_letter(letter).ok_or(PageError::Facing(letter))
}

impl Turn {
    pub(super) fn new(turn: movegen::Turn, before: &Position) -> Self {
        let steps = turn.steps().iter().map(|&step| Step::new(step, before)).collect();
        Self { text: Tmn(turn).to_string(), steps }
    }
}

impl Step {
    /// A step of a legal turn from the position `before`.
    pub(super) fn new(step: movegen::Step, before: &Position) -> Self {
        use movegen::Step as Checked;
        let place = |spot| match spot {
            Spot::Square(square) => Place::Square(square),
            Spot::Goalie(color) => before.goalie(color).map_or(Place::Circle(color), Place::Square),
        };
        let home = |at: Spot| {
            let is_whites = match at {
                Spot::Square(square) => square.is_in_end_of(Color::White),
                Spot::Goalie(color) => color == Color::White,
            };
            Place::Circle(if is_whites { Color::White } else { Color::Black })
        };
        let (action, from, to, facing) = match step {
            Checked::Move { from, to } => (Action::Move, place(from), place(to), None),
            Checked::Dribble { from, to, facing } => {
                (Action::Dribble, place(from), place(to), Some(facing))
            }
            Checked::Face { at, facing } => (Action::Face, place(at), place(at), Some(facing)),
            Checked::Pass { from, to, facing } => (Action::Pass, place(from), place(to), facing),
            Checked::Kick { from, to, goal } => {
                (if goal { Action::Shot } else { Action::Kick }, place(from), place(to), None)
            }
            Checked::Collect { from, to, facing } => {
                (Action::Collect, place(from), place(to), Some(facing))
            }
            Checked::Tackle { from, to } => (Action::Tackle, place(from), place(to), None),
            Checked::Activate { to, .. } => (Action::Activate, home(to), place(to), None),
            Checked::Return { from } => (Action::Return, place(from), home(from), None),
        };
        Self { action, from, to, facing: facing.map(Facing::letter) }
    }

    /// The step as the first of a turn that is still being entered, so a pass has no facing yet.
    pub(super) fn opening(self) -> Result<movegen::Step, PageError> {
        use movegen::Step as Checked;
        let (from, to) = (self.from.spot(), self.to.spot());
        let facing = || facing_of(self.facing.unwrap_or('?'));
        Ok(match self.action {
            Action::Move => Checked::Move { from, to },
            Action::Dribble => Checked::Dribble { from, to, facing: facing()? },
            Action::Face => Checked::Face { at: from, facing: facing()? },
            Action::Pass => Checked::Pass { from, to, facing: None },
            Action::Kick | Action::Shot => Checked::Kick { from, to, goal: false },
            Action::Collect => Checked::Collect { from, to, facing: facing()? },
            Action::Tackle => Checked::Tackle { from, to },
            Action::Activate => Checked::Activate { goalie: None, to },
            Action::Return => Checked::Return { from },
        })
    }
}
