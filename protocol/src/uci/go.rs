//! The `go` command.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use taka_movegen::ByColor;

use super::error::{Fault, OneLine};
use super::words::{Words, write_field, write_list};
use crate::tmn::WrittenTurn;

/// The words that end a list of `searchmoves`.
#[rustfmt::skip]
const KEYWORDS: [&str; 16] = [
    "wtime", "btime", "winc", "binc", "p1time", "p2time", "p1inc", "p2inc",
    "movestogo", "movetime", "depth", "nodes", "mate", "infinite", "ponder", "searchmoves",
];

/// How long to search, and among which turns. It prints as a whole `go` command, in UCI's words.
///
/// The default has no limit: start from it and set what is needed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Go {
    /// `wtime` and `btime`, or `p1time` and `p2time`. Less than zero is read as zero.
    pub time: ByColor<Option<Duration>>,
    /// `winc` and `binc`, or `p1inc` and `p2inc`.
    pub increment: ByColor<Option<Duration>>,
    /// `movestogo`: the mover's turns until the clock is topped up.
    pub turns_to_go: Option<u32>,
    /// `movetime`: the time for this turn.
    pub movetime: Option<Duration>,
    /// `depth`, in plies.
    pub depth: Option<u32>,
    /// `nodes`.
    pub nodes: Option<u64>,
    /// `mate`: look for a forced goal within this many of the mover's turns.
    pub mate: Option<u32>,
    /// `infinite`: give no `bestmove` before `stop`.
    pub infinite: bool,
    /// `ponder`: think on the opponent's time, until `ponderhit` or `stop`.
    pub ponder: bool,
    /// `searchmoves`: the turns to choose from, or all of them if this is empty.
    pub search_turns: Vec<WrittenTurn>,
    /// The words that were skipped, since `go` has no such argument. An engine should name them.
    pub unknown_words: Vec<String>,
}

impl Go {
    /// Whether either side's time is given.
    pub fn has_clock(&self) -> bool {
        self.time.white.is_some() || self.time.black.is_some()
    }

    /// Whether the search goes on until something stops it.
    pub fn is_endless(&self) -> bool {
        self.infinite || self.ponder || !self.has_limit()
    }

    fn has_limit(&self) -> bool {
        self.has_clock()
            || self.movetime.is_some()
            || self.depth.is_some()
            || self.nodes.is_some()
            || self.mate.is_some()
    }

    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        let mut go = Self::default();
        while let Some(keyword) = words.next() {
            go.parse_argument(keyword, words)?;
        }
        // Skipping a mistyped limit, as in `go dept 5`, would start a search that never ends.
        if let (Some(word), false) =
            (go.unknown_words.first(), go.has_limit() || go.infinite || go.ponder)
        {
            let cause = "`go` has no such argument".to_owned();
            return Err(Fault::Malformed { found: word.clone(), cause });
        }
        Ok(go)
    }

    fn parse_argument(&mut self, keyword: &str, words: &mut Words<'_>) -> Result<(), Fault> {
        match keyword {
            "wtime" | "p1time" => self.time.white = Some(words.clock_time()?),
            "btime" | "p2time" => self.time.black = Some(words.clock_time()?),
            "winc" | "p1inc" => self.increment.white = Some(words.clock_time()?),
            "binc" | "p2inc" => self.increment.black = Some(words.clock_time()?),
            "movestogo" => self.turns_to_go = Some(words.number()?),
            "movetime" => self.movetime = Some(words.milliseconds()?),
            "depth" => self.depth = Some(words.number()?),
            "nodes" => self.nodes = Some(words.number()?),
            "mate" => self.mate = Some(words.number()?),
            "infinite" => self.infinite = true,
            "ponder" => self.ponder = true,
            "searchmoves" => {
                while let Some(turn) = words.next_if(|word| !KEYWORDS.contains(&word)) {
                    self.search_turns.push(turn.parse()?);
                }
            }
            _ => self.unknown_words.push(keyword.to_owned()),
        }
        Ok(())
    }
}

impl Display for Go {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let milliseconds = |time: Option<Duration>| time.map(|time| time.as_millis());
        f.write_str(if self.ponder { "go ponder" } else { "go" })?;
        write_field(f, "wtime", milliseconds(self.time.white))?;
        write_field(f, "btime", milliseconds(self.time.black))?;
        write_field(f, "winc", milliseconds(self.increment.white))?;
        write_field(f, "binc", milliseconds(self.increment.black))?;
        write_field(f, "movestogo", self.turns_to_go)?;
        write_field(f, "movetime", milliseconds(self.movetime))?;
        write_field(f, "depth", self.depth)?;
        write_field(f, "nodes", self.nodes)?;
        write_field(f, "mate", self.mate)?;
        f.write_str(if self.infinite { " infinite" } else { "" })?;
        self.unknown_words.iter().try_for_each(|word| write!(f, " {}", OneLine(word)))?;
        write_list(f, "searchmoves", &self.search_turns)
    }
}
