//! Reads a book's text, which is TMN games or a list of positions.

use std::fmt;
use std::io::{self, Read};

use taka_movegen::{Game, Rules};
use taka_protocol::archive::{Entry, Fault, GameRecord, GameResult, Reader, tag};
use taka_protocol::text::{Encoding, decoded};

use super::list::{is_list, read_list};

/// How much of a finished game counts as its opening.
const PLIES_OF_A_FINISHED_GAME: usize = 8;

/// How much of a text is looked at to tell a list from TMN.
const HEAD_BYTES: u64 = 1 << 20;

/// Why some text or some games make no book. An error with a place prints its line first.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The text could not be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A TMN game is faulty.
    #[error(transparent)]
    Game(#[from] Fault),
    /// A line of the text gives no opening.
    #[error("{line}: {cause}")]
    #[non_exhaustive]
    Line {
        /// Counted from 1.
        line: u64,
        /// What is wrong there.
        cause: String,
    },
    /// A game that was given as a value has ended.
    #[error("game {number} has ended, so it is no opening")]
    #[non_exhaustive]
    Ended {
        /// Counted from 1.
        number: usize,
    },
    /// There is no opening at all.
    #[error("the book holds no opening")]
    Empty,
}

/// Something in a book's text that may not mean what its author thinks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum BookWarning {
    /// The reader's warning about a game.
    Game(Fault),
    /// Some games lent their first turns only, since they were played out or have a result.
    #[non_exhaustive]
    Shortened {
        /// How many games.
        count: usize,
        /// Where the first of them starts.
        line: u64,
    },
    /// Something other than padding follows the gzipped data, and was left out.
    IgnoredTail,
}

impl BookWarning {
    /// Whether it prints its line first, as `12: warning: ...`.
    pub(crate) fn has_place(&self) -> bool {
        !matches!(self, Self::IgnoredTail)
    }
}

impl fmt::Display for BookWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (count, line) = match self {
            Self::Game(warning) => return warning.fmt(f),
            Self::IgnoredTail => {
                return f.write_str("warning: what follows the gzipped data is left out");
            }
            Self::Shortened { count, line } => (count, line),
        };
        let more = if *count > 1 { format!(" (and {} more)", count - 1) } else { String::new() };
        write!(
            f,
            "{line}: warning: this game{more} has a result, so only its first \
             {PLIES_OF_A_FINISHED_GAME} turns at most are its opening; a game with Result \"*\" and \
             no Termination is taken whole"
        )
    }
}

type Openings = (Vec<Game>, Vec<BookWarning>);

pub(super) fn read_text(
    bytes: impl Read + Send,
    encoding: Encoding,
    rules: Rules,
) -> Result<Openings, BookError> {
    let mut rest = decoded(bytes, encoding)?;
    let mut head = Vec::new();
    rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let text = head.chain(&mut rest);
    let (games, mut warnings) = if is_list(&head) {
        (read_list(text, rules)?, Vec::new())
    } else {
        read_games(text, rules)?
    };
    warnings.extend(rest.has_ignored_tail().then_some(BookWarning::IgnoredTail));
    Ok((games, warnings))
}

pub(super) fn read_games(text: impl Read + Send, rules: Rules) -> Result<Openings, BookError> {
    let (mut openings, mut warnings) = (Vec::new(), Vec::new());
    let (mut count, mut first_shortened) = (0, None);
    for entry in Reader::new(text) {
        let entry = entry?;
        let line = entry.place().line;
        let (record, game) = match untagged_under(rules, &entry) {
            Some(replayed) => replayed,
            None => entry.replay_with(|warning| warnings.push(BookWarning::Game(warning)))?,
        };
        let opening = opening_of(&record, game);
        if opening.ending().is_some() {
            let cause = "the game is over at its start".to_owned();
            return Err(BookError::Line { line, cause });
        }
        if opening.turns().len() < record.line.turns.len() {
            count += 1;
            first_shortened.get_or_insert(line);
        }
        openings.push(opening);
    }
    warnings.extend(first_shortened.map(|line| BookWarning::Shortened { count, line }));
    Ok((openings, warnings))
}

/// A game with no `Rules` tag that only `rules` make legal. Any other is read as it stands, so
/// that a standard opening which `rules` forbid is left out, while a mistyped one is an error.
fn untagged_under(rules: Rules, entry: &Entry) -> Option<(GameRecord, Game)> {
    let is_untagged = !rules.is_standard() && entry.tags().get(tag::RULES).is_none();
    if !is_untagged || entry.clone().replay().is_ok() {
        return None;
    }
    let mut record = entry.clone().into_record().ok()?;
    record.tags.set(tag::RULES, rules);
    let game = record.replay().ok()?;
    Some((record, game))
}

/// All of a line that is left open, and the first turns of a game that was played out.
fn opening_of(record: &GameRecord, game: Game) -> Game {
    let was_played_out = record.result() != GameResult::Unfinished
        || record.tags.get(tag::TERMINATION).is_some()
        || game.ending().is_some();
    if !was_played_out {
        return game;
    }
    let mut opening = shortened(game, PLIES_OF_A_FINISHED_GAME);
    let is_decided = |game: &Game| game.ending().is_some() || game.position().has_goal();
    while is_decided(&opening) && opening.undo().is_some() {}
    // A copy holds no room for the turns that were dropped.
    opening.clone()
}

pub(super) fn shortened(mut game: Game, plies: usize) -> Game {
    while game.turns().len() > plies {
        game.undo();
    }
    game
}
