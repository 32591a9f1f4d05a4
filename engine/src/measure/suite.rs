//! Perft suites: positions with their known counts.

use taka_movegen::{ParseRulesError, Perft, Position, PositionError, Rules};

use super::perft::count;

/// The most characters of a bad count that an error repeats.
const EXCERPT_LENGTH: usize = 40;

/// Lines of `POSITION | N1 N2 ...` or `RULES | POSITION | N1 N2 ...`, with blank lines and `#`
/// comments between them. The counts start at depth 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suite(Vec<Case>);

/// One line of a [`Suite`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    line: usize,
    position: Position,
    counts: Vec<u128>,
}

/// A known count of a [`Case`], beside what perft makes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CheckedCount {
    /// The case's line, from 1.
    pub line: usize,
    /// The number of turns in each sequence.
    pub depth: u32,
    /// What the suite says.
    pub expected: u128,
    /// What perft says.
    pub counted: u128,
}

/// A line that is no [`Case`]. It prints as the line's number, a colon and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {cause}")]
pub struct SuiteError {
    line: usize,
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("a line is `POSITION | N1 N2 ...` or `RULES | POSITION | N1 N2 ...`")]
    Fields,
    #[error("{0:?} is no count")]
    Count(String),
    #[error("no count follows the `|`")]
    NoCount,
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
}

impl Suite {
    /// Reads a suite. `rules` holds for the lines that name no set.
    ///
    /// # Errors
    ///
    /// The first line that is neither blank, a comment nor a case.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, SuiteError> {
        let mut cases = Vec::new();
        for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            let text = text.split('#').next().unwrap_or_default().trim();
            if !text.is_empty() {
                cases.push(
                    Case::parse(line, text, rules).map_err(|cause| SuiteError { line, cause })?,
                );
            }
        }
        Ok(Self(cases))
    }

    /// The cases, in order.
    pub fn cases(&self) -> &[Case] {
        &self.0
    }
}

impl Case {
    fn parse(line: usize, text: &str, rules: Rules) -> Result<Self, Cause> {
        let (rules, position, counts) = match text.splitn(4, '|').collect::<Vec<_>>()[..] {
            [position, counts] => (rules, position, counts),
            [rules, position, counts] => (rules.parse()?, position, counts),
            _ => return Err(Cause::Fields),
        };
        let count = |word: &str| {
            word.parse().map_err(|_| Cause::Count(word.chars().take(EXCERPT_LENGTH).collect()))
        };
        let counts: Vec<u128> = counts.split_whitespace().map(count).collect::<Result<_, _>>()?;
        if counts.is_empty() {
            return Err(Cause::NoCount);
        }
        Ok(Self { line, position: position.parse::<Position>()?.with_rules(rules), counts })
    }

    /// Counts each depth that the case knows, shallowest first, as the iterator is advanced.
    pub fn check(&self, perft: &Perft) -> impl Iterator<Item = CheckedCount> {
        (1..=Perft::MAX_DEPTH).zip(&self.counts).map(move |(depth, &expected)| CheckedCount {
            line: self.line,
            depth,
            expected,
            counted: count(perft, &self.position, depth),
        })
    }
}
