//! What the game loop asks of whoever takes a side.

use std::time::Duration;

use taka_movegen::{ByColor, Game, Turn};
use taka_search::Score;

use super::TimeControl;

/// A bot in this process, an engine behind a pipe, or a person.
pub(crate) trait Player {
    /// Answers for the side to play, in a game that has not ended.
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> anyhow::Result<Decision>;

    /// Hears of each turn, whoever played it.
    fn observe(&mut self, _game: &Game) -> anyhow::Result<()> {
        Ok(())
    }

    /// The clock that this player starts a game with, if it plays on one.
    fn time_control(&self) -> Option<TimeControl> {
        None
    }
}

/// What is left to each side that plays on a clock.
pub(crate) type Clocks = ByColor<Option<TimeControl>>;

/// A player's answer.
pub(crate) enum Decision {
    /// A legal turn, and how it was come by.
    Play(Turn, Source),
    /// Undo so many turns, both sides' counted, or all that there are.
    TakeBack(usize),
    /// Leave the game unfinished.
    Quit,
    /// Lose the game for failing to answer properly.
    Forfeit(Forfeit),
}

/// How a turn was chosen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Source {
    Book,
    Random,
    /// With the mover's score, if the player told it.
    Search(Option<Score>),
    Human,
}

/// Why a player loses without conceding a goal.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct Forfeit {
    pub(crate) fault: Fault,
    /// Reads on from the player's name: "ran out of time".
    pub(crate) cause: String,
}

/// The kinds of forfeit that an archive tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Time,
    Illegal,
    Crash,
}

impl Forfeit {
    pub(crate) fn new(fault: Fault, cause: impl Into<String>) -> Self {
        Self { fault, cause: cause.into() }
    }

    pub(crate) fn overstep(used: Duration, allowed: Duration) -> Self {
        let (used, allowed) = (used.as_millis(), allowed.as_millis());
        Self::new(Fault::Time, format!("took {used} ms with {allowed} ms left"))
    }
}
