//! A player's search limits and time control.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use super::ParseError;

/// Longer than any game, and short enough that sums of times cannot overflow.
const MAX_TIME: Duration = Duration::from_hours(24 * 365);

/// The bounds on each turn of a player. Its search ends at the first that it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Limit {
    /// Nodes a turn.
    pub nodes: Option<u64>,
    /// The depth of each search.
    pub depth: Option<u32>,
    /// Time a turn.
    pub movetime: Option<Duration>,
    /// A clock for the whole game.
    pub clock: Option<TimeControl>,
}

impl Limit {
    /// So many nodes a turn. Games under this limit are the same on every machine.
    pub const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), depth: None, movetime: None, clock: None }
    }

    /// Whether this bounds nothing.
    pub(super) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Sets the bound that a player's description calls `key`, and tells whether there is one.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<bool, ParseError> {
        match key {
            "nodes" => self.nodes = Some(whole_number(value)?),
            "depth" => self.depth = Some(whole_number(value)?),
            "movetime" => self.movetime = Some(milliseconds(value)?),
            "tc" => self.clock = Some(value.parse()?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The bounds as a player's description writes them.
    pub(super) fn items(self) -> impl Iterator<Item = String> {
        [
            self.nodes.map(|nodes| format!("nodes={nodes}")),
            self.depth.map(|depth| format!("depth={depth}")),
            self.movetime.map(|time| format!("movetime={}", time.as_millis())),
            self.clock.map(|clock| format!("tc={clock}")),
        ]
        .into_iter()
        .flatten()
    }
}

/// A clock: the time on it, and what each turn adds. It parses and prints in seconds, as `10+0.1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    remaining: Duration,
    increment: Duration,
}

impl TimeControl {
    /// A clock that shows `remaining`. Either time counts as a year at most.
    pub fn new(remaining: Duration, increment: Duration) -> Self {
        Self { remaining: remaining.min(MAX_TIME), increment: increment.min(MAX_TIME) }
    }

    /// The time on the clock.
    pub fn remaining(self) -> Duration {
        self.remaining
    }

    /// What is added after each turn.
    pub fn increment(self) -> Duration {
        self.increment
    }

    /// The clock after a turn that took `used`, unless it ran out.
    pub(super) fn after(self, used: Duration) -> Option<Self> {
        Some(Self::new(self.remaining.checked_sub(used)? + self.increment, self.increment))
    }
}

impl FromStr for TimeControl {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (remaining, increment) = text.split_once('+').unwrap_or((text, "0"));
        let clock = Self::new(seconds(remaining)?, seconds(increment)?);
        if clock.remaining.is_zero() {
            return Err(ParseError::new("a clock must start with some time on it"));
        }
        Ok(clock)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.remaining.as_secs_f64(), self.increment.as_secs_f64())
    }
}

fn whole_number<T: FromStr>(text: &str) -> Result<T, ParseError> {
    text.parse()
        .map_err(|_| ParseError::new(format!("{text:?} is not a whole number within range")))
}

pub(crate) fn milliseconds(text: &str) -> Result<Duration, ParseError> {
    within_a_year(Duration::from_millis(whole_number(text)?))
}

fn seconds(text: &str) -> Result<Duration, ParseError> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let no_number = || ParseError::new(format!("{text:?} is not a number of seconds"));
    within_a_year(time.ok_or_else(no_number)?)
}

fn within_a_year(time: Duration) -> Result<Duration, ParseError> {
    if time > MAX_TIME { Err(ParseError::new("a time may be a year at most")) } else { Ok(time) }
}
