use std::time::Duration;

use taka_movegen::Turn;

/// When a search ends: at the first limit that it meets. Zero is a limit like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Limits {
    /// Iterations of alpha-beta. For MCTS each depth doubles the playouts.
    pub depth: Option<u32>,
    /// Positions visited by alpha-beta, or playouts of MCTS.
    pub nodes: Option<u64>,
    /// Time for this turn.
    pub movetime: Option<Duration>,
    /// The mover's clock, of which the search takes a share.
    pub clock: Option<Clock>,
    /// Proves or refutes a forced goal within this many of the mover's turns.
    pub goal_in: Option<u32>,
    /// The turns to choose from. If none of them is legal, all are chosen from.
    #[cfg_attr(
        feature = "serde",
        serde(
            serialize_with = "crate::serial::turns",
            skip_serializing_if = "Vec::is_empty",
            skip_deserializing
        )
    )]
    pub root_turns: Vec<Turn>,
}

impl Limits {
    /// No limit but a number of nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// No limit but a depth.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// No limit but a time for this turn.
    pub fn movetime(time: Duration) -> Self {
        Self { movetime: Some(time), ..Self::default() }
    }
}

/// The mover's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clock {
    remaining: Duration,
    increment: Duration,
    turns_to_go: Option<u32>,
}

/// The time that a clock allows for one turn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    /// After this, no new iteration is begun.
    pub(crate) target: Duration,
    pub(crate) maximum: Duration,
}

/// The clock is shared out as if the game had this many more turns a side.
const TURNS_EXPECTED: u32 = 24;
/// How far past its share an iteration under way may run.
const OVERRUN: u32 = 3;
/// No plan counts on this much of the clock, so that a busy machine's pause does not lose the game.
const RESERVE: Duration = Duration::from_millis(200);
/// A clock that is down to the reserve is shared out over this many turns.
const TURNS_ON_RESERVE: u32 = 100;

impl Clock {
    /// A clock that gains `increment` after each turn, and is wound up after `turns_to_go` turns.
    pub fn new(remaining: Duration, increment: Duration, turns_to_go: Option<u32>) -> Self {
        Self { remaining, increment, turns_to_go }
    }

    pub(crate) fn allowance(self, overhead: Duration) -> Allowance {
        let usable = self.remaining.saturating_sub(overhead);
        let turns = self.turns_to_go.unwrap_or(TURNS_EXPECTED).clamp(1, TURNS_EXPECTED);
        let free = usable.saturating_sub(RESERVE);
        let planned = (free / turns).saturating_add((self.increment / 4 * 3).min(free / 4));
        let share = planned.max(usable / TURNS_ON_RESERVE);
        // Half is always left, for a scheduler's hiccup and because the increment comes later.
        let maximum = share.saturating_mul(OVERRUN).min(usable / 2);
        Allowance { target: (share / 4 * 3).min(maximum), maximum }
    }
}

#[cfg(test)]
mod tests {
    use super::{Clock, Duration, RESERVE};

    #[test]
    fn a_long_game_of_slowest_turns_keeps_the_reserve() {
        let [overhead, increment] = [Duration::from_millis(10); 2];
        let mut remaining = Duration::from_secs(1);
        for _ in 0..200 {
            let spent = Clock::new(remaining, increment, None).allowance(overhead).maximum;
            remaining = (remaining + increment).saturating_sub(spent);
            assert!(remaining >= RESERVE, "{remaining:?}");
        }
    }

    #[test]
    fn no_allowance_reaches_the_clock_less_the_overhead() {
        let overhead = Duration::from_millis(10);
        let times = [0, 1, 10, 100, 5_000, u64::MAX].map(Duration::from_millis);
        for remaining in times {
            for increment in times {
                for turns_to_go in [None, Some(0), Some(1), Some(u32::MAX)] {
                    let allowance =
                        Clock::new(remaining, increment, turns_to_go).allowance(overhead);
                    assert!(allowance.target <= allowance.maximum);
                    assert!(allowance.maximum <= remaining.saturating_sub(overhead));
                    assert_eq!(allowance.target.is_zero(), remaining <= overhead);
                }
            }
        }
    }
}
