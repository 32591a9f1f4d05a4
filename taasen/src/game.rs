//! A game's history and how it ends.

use std::collections::HashMap;
use std::fmt;

use crate::piece::Player;
use crate::position::Position;
use crate::turn::Turn;

/// A position is drawn when it has occurred this often.
const DRAWING_OCCURRENCE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    NoPieces { loser: Player },
    NoTurn { loser: Player },
    Repetition,
}

impl Ending {
    pub(crate) fn winner(self) -> Option<Player> {
        match self {
            Self::NoPieces { loser } | Self::NoTurn { loser } => Some(!loser),
            Self::Repetition => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::NoPieces { loser } => write!(f, "{} has won, as {loser} has no pieces", !loser),
            Self::NoTurn { loser } => write!(f, "{} has won, as {loser} has no legal turn", !loser),
            Self::Repetition => f.write_str("drawn by the third occurrence of a position"),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Game {
    position: Position,
    turns: Vec<Turn>,
    occurrences: HashMap<Position, usize>,
}

impl Game {
    pub(crate) fn new(position: Position) -> Self {
        Self { position, turns: Vec::new(), occurrences: HashMap::from([(position, 1)]) }
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub(crate) fn has_seen(&self, position: Position) -> bool {
        self.occurrences.contains_key(&position)
    }

    /// Plays `turn`, which must be legal.
    pub(crate) fn play(&mut self, turn: Turn) {
        self.position = self.position.after(turn);
        self.turns.push(turn);
        *self.occurrences.entry(self.position).or_default() += 1;
    }

    /// How the current position ends the game, if it does.
    pub(crate) fn ending(&self) -> Option<Ending> {
        if let Some(loser) = self.position.wiped_out() {
            Some(Ending::NoPieces { loser })
        } else if self.position.moves().next().is_none() {
            Some(Ending::NoTurn { loser: self.position.mover })
        } else {
            (self.occurrences[&self.position] >= DRAWING_OCCURRENCE).then_some(Ending::Repetition)
        }
    }

    /// The result, or whose turn it is.
    pub(crate) fn status(&self) -> String {
        match self.ending() {
            Some(ending) => format!("Game over: {ending}"),
            None => format!("{} to play", self.position.mover),
        }
    }
}
