//! The `info` reply.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use taka_movegen::Score;

use super::error::Fault;
use super::words::{Words, write_field, write_list};
use crate::tmn::WrittenTurn;

/// A score that is only known to lie on one side of the true value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bound {
    /// `lowerbound`: the line is worth at least its score.
    Lower,
    /// `upperbound`: the line is worth at most its score.
    Upper,
}

/// News of a search. It prints as a whole `info` line; reading skips the fields it does not know.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// The depth reached, in plies.
    pub depth: Option<u32>,
    /// The length of the longest line looked at.
    pub seldepth: Option<u32>,
    /// This line's rank among the best, from 1.
    pub multipv: Option<u32>,
    /// What the line is worth.
    pub score: Option<Score>,
    /// Whether `score` is only a bound.
    pub bound: Option<Bound>,
    /// The mover's chances to win, draw and lose, per mille.
    pub wdl: Option<[u32; 3]>,
    /// The nodes searched so far.
    pub nodes: Option<u64>,
    /// Nodes a second.
    pub nps: Option<u64>,
    /// How full the hash table is, per mille.
    pub hashfull: Option<u32>,
    /// The time spent so far.
    pub time: Option<Duration>,
    /// The line of play.
    pub pv: Vec<WrittenTurn>,
}

impl Info {
    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        let mut info = Self::default();
        while let Some(keyword) = words.next() {
            match keyword {
                "depth" => info.depth = Some(words.number()?),
                "seldepth" => info.seldepth = Some(words.number()?),
                "multipv" => info.multipv = Some(words.number()?),
                "score" => info.score = Some(parse_score(words)?),
                "lowerbound" => info.bound = Some(Bound::Lower),
                "upperbound" => info.bound = Some(Bound::Upper),
                "wdl" => info.wdl = Some([words.number()?, words.number()?, words.number()?]),
                "nodes" => info.nodes = Some(words.number()?),
                "nps" => info.nps = Some(words.number()?),
                "hashfull" => info.hashfull = Some(words.number()?),
                "time" => info.time = Some(words.milliseconds()?),
                "pv" => info.pv = parse_line_of_play(words),
                "string" => words.for_each(drop),
                _ => {}
            }
        }
        Ok(info)
    }
}

fn parse_score(words: &mut Words<'_>) -> Result<Score, Fault> {
    if words.take_keyword("mate") {
        return words.number().map(Score::GoalIn);
    }
    words.keyword("cp", "`cp` or `mate`")?;
    words.number().map(Score::Cp)
}

/// Some engines put fields after `pv`, so the line ends at the first word that is no turn.
fn parse_line_of_play(words: &mut Words<'_>) -> Vec<WrittenTurn> {
    std::iter::from_fn(|| words.next_as(|word| word.parse().ok())).collect()
}

impl Display for Info {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("info")?;
        write_field(f, "depth", self.depth)?;
        write_field(f, "seldepth", self.seldepth)?;
        write_field(f, "multipv", self.multipv)?;
        write_field(f, "score", self.score)?;
        f.write_str(match self.bound {
            Some(Bound::Lower) => " lowerbound",
            Some(Bound::Upper) => " upperbound",
            None => "",
        })?;
        write_list(f, "wdl", self.wdl.as_ref().map_or(&[][..], |wdl| wdl))?;
        write_field(f, "nodes", self.nodes)?;
        write_field(f, "nps", self.nps)?;
        write_field(f, "hashfull", self.hashfull)?;
        write_field(f, "time", self.time.map(|time| time.as_millis()))?;
        write_list(f, "pv", &self.pv)
    }
}
