//! A match's settings, and the `Settings` tag that records them.

use std::fmt;
use std::time::Duration;

use taka_movegen::Rules;

use super::{Entrant, Log, Sprt};
use crate::book::Book;
use crate::games::{Adjudication, DEFAULT_MAX_PLIES, RunError, Shard};

const DEFAULT_GAMES: u64 = 100;

/// Who meets whom, where there are more than two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Each meets every other.
    #[default]
    RoundRobin,
    /// The first meets each of the others, and those do not meet.
    Gauntlet,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::RoundRobin => "round robin",
            Self::Gauntlet => "gauntlet",
        })
    }
}

/// A match or a tournament.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Two or more.
    pub entrants: Vec<Entrant>,
    /// Who meets whom.
    pub format: Format,
    /// The games of each pairing, two to an opening. By default 100.
    pub games: u64,
    /// The rules of every game.
    pub rules: Rules,
    /// The openings, which each pairing plays in order. By default [`Book::openings`].
    pub book: Book,
    /// Shuffles the book, and varies the seeds that the players are given.
    pub seed: Option<u64>,
    /// Ends a match of two as soon as this test has its verdict.
    pub sprt: Option<Sprt>,
    /// A game of this many turns, both sides' counted, is drawn.
    pub max_plies: usize,
    /// Ends a game on whose result both players agree. By default none is.
    pub adjudication: Option<Adjudication>,
    /// The share of the games that is played here, by default all. A smaller one leaves the test
    /// to the [`Merger`](crate::archives::Merger) of the shards.
    pub shard: Shard,
    /// Whether the records hold the players' scores.
    pub evals: bool,
    /// How long an outside engine may be silent while it gets ready, or during a turn that has no
    /// time limit. One that keeps reporting has ten times as long.
    pub timeout: Option<Duration>,
    /// Where all lines to and from outside engines are written.
    pub log: Option<Log>,
    /// How many threads play ahead. With none, the default, each game is played on the caller's
    /// thread when it is asked for.
    pub threads: usize,
}

impl Settings {
    /// The default settings for these players.
    pub fn new(entrants: impl IntoIterator<Item = Entrant>) -> Self {
        Self {
            entrants: entrants.into_iter().collect(),
            format: Format::default(),
            games: DEFAULT_GAMES,
            rules: Rules::default(),
            book: Book::openings(),
            seed: None,
            sprt: None,
            max_plies: DEFAULT_MAX_PLIES,
            adjudication: None,
            shard: Shard::WHOLE,
            evals: false,
            timeout: None,
            log: None,
            threads: 0,
        }
    }

    /// Whether these settings make a match.
    pub(crate) fn check(&self) -> Result<(), RunError> {
        let cause = match self.entrants.len() {
            count @ (0 | 1) => format!("a match needs two players or more, not {count}"),
            count @ 3.. if self.sprt.is_some() => {
                format!("an SPRT is for two engines, not {count}")
            }
            _ => return Ok(()),
        };
        Err(RunError::Settings(cause))
    }

    /// The places of the two players of each pairing.
    pub(super) fn pairings(&self) -> Vec<[usize; 2]> {
        let count = self.entrants.len();
        let hosts = if self.format == Format::Gauntlet { 1 } else { count };
        (0..hosts).flat_map(|first| (first + 1..count).map(move |second| [first, second])).collect()
    }

    /// For the `Settings` tag: all that decides the games and their verdict.
    pub(super) fn describe(&self) -> String {
        let engines = self.entrants.iter().map(|entrant| format!("engine {entrant}"));
        let others = [
            (self.format == Format::Gauntlet).then(|| self.format.to_string()),
            Some(format!("book {}", self.book.label())),
            self.seed.map(|seed| format!("seed {seed}")),
            self.sprt.map(|sprt| format!("sprt {sprt}")),
            Some(format!("max-plies {}", self.max_plies)),
            self.adjudication.map(|when| format!("adjudicate {when}")),
            self.timeout.map(|time| format!("timeout {}", time.as_secs_f64())),
            self.evals.then(|| "evals".to_owned()),
        ];
        engines.chain(others.into_iter().flatten()).collect::<Vec<_>>().join("; ")
    }
}
