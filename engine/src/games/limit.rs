//! How long a player may think.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, ensure};

/// Longer than any game, and short enough that sums of times cannot overflow.
const LONGEST_TIME: Duration = Duration::from_hours(24 * 365);

/// The bounds on one turn's search. It ends at the first that it meets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Limit {
    pub(crate) nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    pub(crate) movetime: Option<Duration>,
    pub(crate) clock: Option<TimeControl>,
}

impl Limit {
    pub(crate) const fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), depth: None, movetime: None, clock: None }
    }

    /// Whether this bounds nothing.
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Sets the bound that a PLAYER calls `key`, and tells whether there is one.
    pub(super) fn set(&mut self, key: &str, value: &str) -> anyhow::Result<bool> {
        match key {
            "nodes" => self.nodes = Some(whole_number(value)?),
            "depth" => self.depth = Some(whole_number(value)?),
            "movetime" => self.movetime = Some(milliseconds(value)?),
            "tc" => self.clock = Some(value.parse()?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The bounds as a PLAYER writes them.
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

// The flags that limit every player without a limit of its own.
#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// Nodes a turn, for a player with no limit of its own
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Depth of each search, for a player with no limit of its own
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Milliseconds a turn, for a player with no limit of its own
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    movetime: Option<Duration>,
    /// A clock in seconds, such as 10+0.1, for a player with no limit of its own
    #[arg(long, value_name = "TIME+INC")]
    tc: Option<TimeControl>,
}

impl LimitArgs {
    pub(crate) fn limit(&self) -> Limit {
        Limit { nodes: self.nodes, depth: self.depth, movetime: self.movetime, clock: self.tc }
    }
}

/// A clock: the time on it, and what each turn adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimeControl {
    pub(crate) remaining: Duration,
    pub(crate) increment: Duration,
}

impl TimeControl {
    /// The clock after a turn that took `used`, unless it ran out.
    pub(super) fn after(self, used: Duration) -> Option<Self> {
        let remaining = self.remaining.checked_sub(used)? + self.increment;
        Some(Self { remaining: remaining.min(LONGEST_TIME), ..self })
    }
}

impl FromStr for TimeControl {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let (remaining, increment) = text.split_once('+').unwrap_or((text, "0"));
        let clock = Self { remaining: seconds(remaining)?, increment: seconds(increment)? };
        ensure!(!clock.remaining.is_zero(), "a clock must start with some time on it");
        Ok(clock)
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.remaining.as_secs_f64(), self.increment.as_secs_f64())
    }
}

fn whole_number<T: FromStr>(text: &str) -> anyhow::Result<T> {
    text.parse().ok().with_context(|| format!("{text:?} is not a whole number within range"))
}

fn milliseconds(text: &str) -> anyhow::Result<Duration> {
    within_a_year(Duration::from_millis(whole_number(text)?))
}

fn seconds(text: &str) -> anyhow::Result<Duration> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    within_a_year(time.with_context(|| format!("{text:?} is not a number of seconds"))?)
}

fn within_a_year(time: Duration) -> anyhow::Result<Duration> {
    ensure!(time <= LONGEST_TIME, "a time may be a year at most");
    Ok(time)
}
