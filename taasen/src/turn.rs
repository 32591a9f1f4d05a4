//! A turn, its two parts and their canonical spelling.

use std::fmt;

use crate::board::Cell;
use crate::piece::Piece;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Move {
    pub(crate) piece: Piece,
    pub(crate) to: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Push {
    pub(crate) victim: Piece,
    /// `None` if the victim is crushed.
    pub(crate) retreat: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Turn {
    pub(crate) step: Move,
    pub(crate) push: Option<Push>,
}

impl Turn {
    /// Whether the turns differ at most in the retreat, which is not the mover's to choose.
    pub(crate) fn is_same_choice(self, other: Self) -> bool {
        let victim = |turn: Self| turn.push.map(|push| push.victim);
        self.step == other.step && victim(self) == victim(other)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.piece, self.to)
    }
}

impl fmt::Display for Push {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.retreat {
            Some(cell) => write!(f, "({}{cell})", self.victim),
            None => write!(f, "(x{})", self.victim),
        }
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.push {
            Some(push) => write!(f, "{} {push}", self.step),
            None => self.step.fmt(f),
        }
    }
}

/// Spells out `items` with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item: fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}
