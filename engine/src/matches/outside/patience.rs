//! How long an engine may keep a match waiting before it loses.

use std::time::Duration;

use crate::games::{Limit, TimeControl};

/// For starting, and for answering `isready`.
const READINESS: Duration = Duration::from_secs(10);

/// How far past `movetime` an answer may come, as it will on a busy machine.
const MOVETIME_GRACE: Duration = Duration::from_secs(1);

/// Under a node limit an engine has `READINESS`, and the time that this slow pace would take.
const SLOWEST_NODES_PER_SECOND: u64 = 10_000;

/// A depth says nothing of time.
const DEPTH_WAIT: Duration = Duration::from_mins(1);

#[derive(Clone, Copy)]
pub(super) struct Patience {
    /// The user's own figure for all waits that no time limit governs.
    pub(super) timeout: Option<Duration>,
}

impl Patience {
    pub(super) fn for_readiness(self) -> Duration {
        self.timeout.unwrap_or(READINESS)
    }

    pub(super) fn for_turn(self, limit: Limit, clock: Option<TimeControl>) -> Duration {
        let by_clock = clock.map(TimeControl::remaining);
        let by_movetime = limit.movetime.map(|time| time.saturating_add(MOVETIME_GRACE));
        let by_nodes = limit
            .nodes
            .map(|nodes| READINESS + Duration::from_secs(nodes / SLOWEST_NODES_PER_SECOND));
        let by_time = by_clock.into_iter().chain(by_movetime).min();
        by_time.or(self.timeout).or(by_nodes).unwrap_or(DEPTH_WAIT)
    }
}
