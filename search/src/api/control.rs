use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

/// Steers a search from another thread. Clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stopped: AtomicBool,
    ponders: bool,
    ponder_hit: OnceLock<Instant>,
}

impl Control {
    /// For a search whose time runs from its start.
    pub fn new() -> Self {
        Self::default()
    }

    /// For a search whose time does not run until [`ponder_hit`](Self::ponder_hit).
    pub fn pondering() -> Self {
        Self(Arc::new(Signals { ponders: true, ..Signals::default() }))
    }

    /// Ends the search, and any later one that is given this control.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }

    /// The opponent has played the expected turn: the search's time starts to run.
    pub fn ponder_hit(&self) {
        self.0.ponder_hit.get_or_init(Instant::now);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Ordering::Relaxed)
    }

    /// Since when the time of a search begun at `start` has run, if it runs yet.
    pub(crate) fn running_since(&self, start: Instant) -> Option<Instant> {
        if self.0.ponders { self.0.ponder_hit.get().copied() } else { Some(start) }
    }
}
