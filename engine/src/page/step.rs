//! Turns cut into the places that they touch, for arrows and clicks.

use serde::{Deserialize, Serialize};
use taka_movegen::{self as movegen, Color, Facing, Position, Spot, Square};
use taka_protocol::tmn::Tmn;

use super::error::PageError;

#[derive(Serialize)]
pub(super) struct Turn {
    text: String,
    steps: Vec<Step>,
}

/// One step of a turn as JSON. Its `from` and `to` are squares, or the circles `Gw` and `Gb`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    action: Action,
    from: String,
    to: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    facing: Option<char>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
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

/// What the page calls a side's circle.
pub(super) fn circle(color: Color) -> &'static str {
    match color {
        Color::White => "Gw",
        Color::Black => "Gb",
    }
}

pub(super) fn circle_owner(name: &str) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| circle(color) == name)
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
    pub fn new(step: movegen::Step, before: &Position) -> Self {
        use movegen::Step as Checked;
        let name = |spot| match spot {
            Spot::Square(square) => square.to_string(),
            Spot::Goalie(color) => {
                before.goalie(color).map_or_else(String::new, |at| at.to_string())
            }
        };
        let home = |at: Spot| {
            let is_whites = match at {
                Spot::Square(square) => square.is_in_end_of(Color::White),
                Spot::Goalie(color) => color == Color::White,
            };
            circle(if is_whites { Color::White } else { Color::Black }).to_owned()
        };
        let (action, from, to, facing) = match step {
            Checked::Move { from, to } => (Action::Move, name(from), name(to), None),
            Checked::Dribble { from, to, facing } => {
                (Action::Dribble, name(from), name(to), Some(facing))
            }
            Checked::Face { at, facing } => (Action::Face, name(at), name(at), Some(facing)),
            Checked::Pass { from, to, facing } => (Action::Pass, name(from), name(to), facing),
            Checked::Kick { from, to, goal } => {
                (if goal { Action::Shot } else { Action::Kick }, name(from), name(to), None)
            }
            Checked::Collect { from, to, facing } => {
                (Action::Collect, name(from), name(to), Some(facing))
            }
            Checked::Tackle { from, to } => (Action::Tackle, name(from), name(to), None),
            Checked::Activate { to, .. } => (Action::Activate, home(to), name(to), None),
            Checked::Return { from } => (Action::Return, name(from), home(from), None),
        };
        Self { action, from, to, facing: facing.map(Facing::letter) }
    }

    /// The step as the first of a turn that is still being entered, so a pass has no facing yet.
    pub(super) fn opening(&self) -> Result<movegen::Step, PageError> {
        use movegen::Step as Checked;
        let spot = |name: &str| name.parse::<Square>().map(Spot::Square);
        let (from, to) = (spot(&self.from), spot(&self.to));
        let facing = || facing_of(self.facing.unwrap_or('?'));
        Ok(match self.action {
            Action::Move => Checked::Move { from: from?, to: to? },
            Action::Dribble => Checked::Dribble { from: from?, to: to?, facing: facing()? },
            Action::Face => Checked::Face { at: from?, facing: facing()? },
            Action::Pass => Checked::Pass { from: from?, to: to?, facing: None },
            Action::Kick | Action::Shot => Checked::Kick { from: from?, to: to?, goal: false },
            Action::Collect => Checked::Collect { from: from?, to: to?, facing: facing()? },
            Action::Tackle => Checked::Tackle { from: from?, to: to? },
            Action::Activate => Checked::Activate { goalie: None, to: to? },
            Action::Return => Checked::Return { from: from? },
        })
    }
}
