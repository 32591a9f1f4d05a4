//! A turn as one or two actions, and its canonical text.

use std::fmt::{self, Display, Formatter};
use std::iter::once;

use crate::geometry::{Direction, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Move(Square, Square),
    Dribble(Square, Square, Direction),
    Face(Square, Direction),
    /// The first pass of a one-two names no facing.
    Pass(Square, Square, Option<Direction>),
    PassIntoSpace(Square, Square),
    Shot(Square, Square),
    Collect(Square, Square, Direction),
    Tackle(Square, Square),
    Activate(Side, Square),
    Return(Side, Square),
}

impl Action {
    pub(crate) fn alone(self) -> Turn {
        Turn { first: self, second: None }
    }

    pub(crate) fn then(self, second: Self) -> Turn {
        Turn { first: self, second: Some(second) }
    }
}

/// A turn of the reference generator. It prints as canonical TMN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    first: Action,
    second: Option<Action>,
}

impl Turn {
    pub(crate) fn actions(&self) -> impl Iterator<Item = Action> {
        once(self.first).chain(self.second)
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.second {
            Some(second) => write!(f, "{},{second}", self.first),
            None => self.first.fmt(f),
        }
    }
}

impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(from, to) => write!(f, "{from}-{to}"),
            Self::Dribble(from, to, facing) => write!(f, "{from}~{to}:{facing}"),
            Self::Face(at, facing) => write!(f, "{at}:{facing}"),
            Self::Pass(from, to, Some(facing)) => write!(f, "{from}>{to}:{facing}"),
            Self::Pass(from, to, None) => write!(f, "{from}>{to}"),
            Self::PassIntoSpace(from, to) => write!(f, "{from}*{to}"),
            Self::Shot(from, to) => write!(f, "{from}*{to}#"),
            Self::Collect(from, to, facing) => write!(f, "{from}<-{to}:{facing}"),
            Self::Tackle(from, to) => write!(f, "{from}x{to}"),
            Self::Activate(side, to) => write!(f, "G{side}@{to}"),
            Self::Return(side, _) => write!(f, "G{side}^"),
        }
    }
}
