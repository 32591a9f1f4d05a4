//! What the checks have found, as values, as text and as JSON.

use std::fmt::{self, Display, Formatter};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use taka_movegen::{Position, Rules};

use crate::archives::counted;
use crate::matches::outside::Failure;

/// The text names so many of the missing turns, and of the extra ones.
const MAX_TURNS_SHOWN: usize = 12;

/// One thing that an engine is tried on. It prints as its name in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Check {
    /// `uci`, `isready`, the options and `ucinewgame`.
    Handshake,
    /// One legal `bestmove` for each `go`.
    BestMove,
    /// `movetime` and the clocks.
    Clocks,
    /// A game of over a thousand turns.
    LongGame,
    /// `isready` during a search.
    IsReady,
    /// `stop` during a search.
    Stop,
    /// It ends on `quit`.
    Quit,
    /// It ends with its input.
    EndOfInput,
    /// It has the command `moves`.
    Moves,
    /// It has the command `go perft`.
    Perft,
    /// It has the command `fen`.
    Fen,
    /// `query result` knows the goal and the three draws.
    Endings,
    /// It has the turns that the rules give, and plays them as the rules say.
    Rules,
}

impl Display for Check {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Handshake => "handshake",
            Self::BestMove => "bestmove",
            Self::Clocks => "clocks",
            Self::LongGame => "long_game",
            Self::IsReady => "isready",
            Self::Stop => "stop",
            Self::Quit => "quit",
            Self::EndOfInput => "end_of_input",
            Self::Moves => "moves",
            Self::Perft => "perft",
            Self::Fen => "fen",
            Self::Endings => "endings",
            Self::Rules => "rules",
        })
    }
}

/// One fault of an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check that found it.
    pub check: Check,
    /// What the engine did, in words that read on from its name.
    pub message: String,
    /// The last lines to (`>`) and from (`<`, `!`) the engine, or the commands that show the fault.
    pub lines: Vec<String>,
    /// For the rules: the position, less the pieces that do not matter.
    pub position: Option<Position>,
    /// The legal turns there that the engine lacks.
    pub missing: Vec<String>,
    /// The turns that it has beyond the legal ones.
    pub extra: Vec<String>,
    /// The rule at stake, in words.
    pub rule: Option<String>,
}

impl Finding {
    pub(super) fn new(check: Check, message: String, lines: Vec<String>) -> Self {
        let (missing, extra) = Default::default();
        Self { check, message, lines, position: None, missing, extra, rule: None }
    }

    pub(super) fn of_failure(check: Check, failure: Failure) -> Self {
        let (message, lines) = match failure {
            Failure::Forfeit(forfeit) => (forfeit.to_string(), forfeit.last_lines),
            Failure::Options(cause) => (cause, Vec::new()),
            Failure::Stopped => {
                ("used up the time for all checks: try a longer timeout".to_owned(), Vec::new())
            }
        };
        Self::new(check, message, lines)
    }

    fn json(&self) -> Value {
        let mut json = json!({ "check": self.check.to_string(), "message": self.message });
        if let Some(position) = self.position {
            json["position"] = position.to_string().into();
            (json["missing"], json["extra"]) = (json!(self.missing), json!(self.extra));
            json["rule"] = json!(self.rule);
        }
        json["lines"] = json!(self.lines);
        json
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: the engine {}", self.check, self.message)?;
        if let Some(position) = self.position {
            writeln!(f, "  position  {position}")?;
        }
        for (label, turns) in [("missing", &self.missing), ("extra", &self.extra)] {
            let (shown, rest) = turns.split_at(turns.len().min(MAX_TURNS_SHOWN));
            match rest.len() {
                _ if shown.is_empty() => {}
                0 => writeln!(f, "  {label:9} {}", shown.join(" "))?,
                more => writeln!(f, "  {label:9} {} and {more} more", shown.join(" "))?,
            }
        }
        if let Some(rule) = &self.rule {
            writeln!(f, "  rule      {rule}")?;
        }
        self.lines.iter().try_for_each(|line| writeln!(f, "  {line}"))
    }
}

/// A check that has found no fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Pass {
    Full,
    /// The engine lacks something optional. The words read on from its name.
    Missing(&'static str),
}

/// The verdict on an engine. It prints, and serializes, as `taka conform` reports it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The engine's name.
    pub engine: String,
    /// The checks that it has passed.
    pub passed: Vec<Check>,
    /// The optional things that it lacks, each with what it did instead.
    pub missing: Vec<(Check, &'static str)>,
    /// What it does wrong.
    pub faults: Vec<Finding>,
    /// On how many positions the rules were checked.
    pub positions: u64,
    /// If its turns differ from the rules asked for: the nearest set that explains all differences.
    pub rules: Option<Rules>,
}

impl Report {
    pub(super) fn new(engine: &str) -> Self {
        let (passed, missing, faults) = Default::default();
        Self { engine: engine.to_owned(), passed, missing, faults, positions: 0, rules: None }
    }

    /// Whether there is no fault.
    pub fn is_ok(&self) -> bool {
        self.faults.is_empty()
    }

    /// Notes how a check went, and tells whether it was passed in full.
    pub(super) fn note(&mut self, check: Check, outcome: Result<Pass, Failure>) -> bool {
        match outcome {
            Ok(Pass::Full) => self.passed.push(check),
            Ok(Pass::Missing(instead)) => self.missing.push((check, instead)),
            Err(failure) => self.faults.push(Finding::of_failure(check, failure)),
        }
        self.passed.contains(&check)
    }
}

impl Serialize for Report {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let missing = |&(check, instead): &(Check, &str)| json!({ "check": check.to_string(), "message": instead });
        json!({
            "ok": self.is_ok(),
            "engine": self.engine,
            "rules": self.rules.map(|rules| rules.to_string()),
            "positions": self.positions,
            "passed": self.passed.iter().map(Check::to_string).collect::<Value>(),
            "missing": self.missing.iter().map(missing).collect::<Value>(),
            "faults": self.faults.iter().map(Finding::json).collect::<Value>(),
        })
        .serialize(serializer)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if !self.passed.is_empty() {
            let passed: Vec<_> = self.passed.iter().map(Check::to_string).collect();
            writeln!(f, "Passed   {}", passed.join(", "))?;
        }
        for (check, instead) in &self.missing {
            writeln!(f, "Missing  {check}: the engine {instead}")?;
        }
        self.faults.iter().try_for_each(|fault| write!(f, "\nFault in {fault}"))?;
        let faults = match self.faults.len() {
            0 => "no fault".to_owned(),
            count => counted(count as u64, "fault"),
        };
        let checked = match self.positions {
            0 => "The rules were not checked".to_owned(),
            count => format!("The rules were checked on {}", counted(count, "position")),
        };
        writeln!(f, "\n{} has {faults}. {checked}.", self.engine)?;
        self.rules.map_or(Ok(()), |rules| {
            writeln!(f, "The rule set \"{rules}\" explains all its differences there.")
        })
    }
}
