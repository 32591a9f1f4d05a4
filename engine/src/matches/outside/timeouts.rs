//! How long an outside engine may keep a match waiting before it forfeits.

use std::time::Duration;

use crate::games::{Limit, TimeControl};

/// The silence that is allowed while it starts, and after `isready`.
const READINESS: Duration = Duration::from_secs(10);

/// How far past `movetime` an answer may come, as it will on a busy machine.
pub(crate) const MOVETIME_GRACE: Duration = Duration::from_secs(1);

/// A node limit allows `READINESS`, and the time that this slow pace would take.
const MIN_NODES_PER_SECOND: u64 = 10_000;

/// The silence that a depth limit allows, since a depth says nothing of time.
const DEPTH_SILENCE: Duration = Duration::from_mins(1);

/// An engine that keeps reporting has this many times its allowed silence to answer in.
const SILENCES_PER_ANSWER: u32 = 10;

/// How long one answer may take.
#[derive(Clone, Copy)]
pub(crate) struct Wait {
    /// From the command or a line of the engine's to its next line.
    pub(super) silence: Duration,
    /// From the command to the answer.
    pub(super) total: Duration,
}

impl Wait {
    /// So long, however much the engine says meanwhile.
    pub(crate) fn at_most(total: Duration) -> Self {
        Self { silence: total, total }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    /// The user's own figure for all silences that no time limit governs.
    pub(super) silence: Option<Duration>,
}

impl Timeouts {
    pub(super) fn for_readiness(self) -> Wait {
        self.untimed(READINESS)
    }

    pub(super) fn for_turn(self, limit: Limit, clock: Option<TimeControl>) -> Wait {
        let by_clock = clock.map(TimeControl::remaining);
        let by_movetime = limit.movetime.map(|time| time.saturating_add(MOVETIME_GRACE));
        if let Some(total) = by_clock.into_iter().chain(by_movetime).min() {
            return Wait::at_most(total);
        }
        let by_nodes = |nodes| READINESS + Duration::from_secs(nodes / MIN_NODES_PER_SECOND);
        self.untimed(limit.nodes.map_or(DEPTH_SILENCE, by_nodes))
    }

    fn untimed(self, usual_silence: Duration) -> Wait {
        let silence = self.silence.unwrap_or(usual_silence);
        Wait { silence, total: silence.saturating_mul(SILENCES_PER_ANSWER) }
    }
}
