//! The `Player` trait, and the decisions that a player can give the game loop.

use std::error::Error;

use taka_movegen::{ByColor, Game, Turn};
use taka_protocol::archive::{Tags, Termination, tag};
use taka_search::Score;

use super::TimeControl;

/// Whatever keeps a player from answering. It ends the game without a result.
pub type PlayerError = Box<dyn Error + Send + Sync>;

/// A bot in this process, an engine behind a pipe, or a person. Only `decide` must be written.
pub trait Player {
    /// Answers for the side to play, in a game that has not ended.
    ///
    /// # Errors
    /// Any that should end the game, and the run or match that it is part of.
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> Result<Decision, PlayerError>;

    /// Gets ready for a game in which `seed` should decide its chance choices. Self-play and
    /// matches call this before each game.
    ///
    /// # Errors
    /// As for [`decide`](Self::decide).
    fn new_game(&mut self, _seed: u64) -> Result<(), PlayerError> {
        Ok(())
    }

    /// Hears of each turn, whoever played it. No clock runs meanwhile.
    ///
    /// # Errors
    /// As for [`decide`](Self::decide).
    fn observe(&mut self, _game: &Game) -> Result<(), PlayerError> {
        Ok(())
    }

    /// The clock that this player starts a game with, if it plays on one.
    fn time_control(&self) -> Option<TimeControl> {
        None
    }
}

/// What is left to each side that plays on a clock.
pub type Clocks = ByColor<Option<TimeControl>>;

/// A player's answer. A bare [`Turn`] converts into one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// A turn, and how it was come by. An illegal one forfeits the game.
    Play(Turn, Source),
    /// Undo so many turns, both sides' counted, or all that there are.
    TakeBack(usize),
    /// Leave the game unfinished.
    Quit,
    /// Lose the game for failing to answer properly.
    Forfeit(Forfeit),
}

impl From<Turn> for Decision {
    fn from(turn: Turn) -> Self {
        Self::Play(turn, Source::Unstated)
    }
}

/// How a turn was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// It is part of the opening, or of the player's own book.
    Book,
    /// By chance, to vary the games.
    Random,
    /// By a search, with its score for the mover.
    Search(Score),
    /// The player did not say.
    Unstated,
}

/// Why a player loses without conceding a goal. It prints as words that read on from the player's
/// name, such as "ended before its bestmove".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct Forfeit {
    fault: Fault,
    cause: String,
    pub(crate) last_lines: Vec<String>,
}

impl Forfeit {
    /// A forfeit whose `cause` reads on from the player's name.
    pub fn new(fault: Fault, cause: impl Into<String>) -> Self {
        Self { fault, cause: cause.into(), last_lines: Vec::new() }
    }

    /// Its kind.
    pub fn fault(&self) -> Fault {
        self.fault
    }

    /// The last lines that an outside engine was sent (`>`), printed (`<`) or wrote to its
    /// standard error (`!`), oldest first.
    pub fn last_lines(&self) -> &[String] {
        &self.last_lines
    }

    /// The last lines, each indented on a new line, to follow the cause in a message.
    pub(crate) fn last_lines_shown(&self) -> String {
        self.last_lines.iter().flat_map(|line| ["\n    ", line]).collect()
    }
}

/// The kinds of forfeit that an archive tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fault {
    /// It answered too late, or not at all.
    Time,
    /// Its answer was no legal turn.
    Illegal,
    /// Its program failed.
    Crash,
}

impl Fault {
    pub(crate) const ALL: [Self; 3] = [Self::Time, Self::Illegal, Self::Crash];

    /// The forfeit that ended the game with these tags, if one did.
    pub(crate) fn in_tags(tags: &Tags) -> Option<Self> {
        let termination = tags.get(tag::TERMINATION)?;
        Self::ALL.into_iter().find(|&fault| Termination::from(fault).as_str() == termination)
    }
}

impl From<Fault> for Termination {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Time => Self::Time,
            Fault::Illegal => Self::Illegal,
            Fault::Crash => Self::Crash,
        }
    }
}
