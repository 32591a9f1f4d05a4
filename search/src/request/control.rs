//! The means to stop a search, from another thread or from its own.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread::{self, ThreadId};
use std::time::Duration;

use web_time::Instant;

/// A thread asks a polling control's function no more often than this.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// Steers a search while it runs. Clones steer the same search.
#[derive(Clone, Debug, Default)]
pub struct Control(Arc<Signals>);

#[derive(Debug, Default)]
struct Signals {
    stopped: AtomicBool,
    ponders: bool,
    ponder_hit: OnceLock<Instant>,
    parent: Option<Control>,
    poll: Option<Poll>,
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

    /// For a caller that has no other thread to stop the search from.
    ///
    /// A search or a proof calls `should_stop` about every two milliseconds, on the thread that
    /// started it and never on a helper. Once that gives `true`, the control is stopped for good.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use taka_movegen::Game;
    /// use taka_search::{Control, Solver, Stopped};
    ///
    /// let deadline = Instant::now() + Duration::from_millis(10);
    /// let control = Control::polling(move || Instant::now() >= deadline);
    /// assert_eq!(Solver::default().goal_in(&Game::default(), 100, &control), Err(Stopped));
    /// ```
    pub fn polling(should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let poll = Poll { should_stop: Box::new(should_stop), last_asked: Mutex::new(None) };
        Self(Arc::new(Signals { poll: Some(poll), ..Signals::default() }))
    }

    /// A control that is stopped whenever this one is, and can also be stopped alone. It is for a
    /// search whose time runs from its start.
    #[must_use]
    pub fn child(&self) -> Self {
        Self(Arc::new(Signals { parent: Some(self.clone()), ..Signals::default() }))
    }

    /// Ends the search, and any later one that is given this control.
    pub fn stop(&self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }

    /// The opponent has played the expected turn: the search's time starts to run.
    pub fn ponder_hit(&self) {
        self.0.ponder_hit.get_or_init(Instant::now);
    }

    /// Whether this control or its parent was stopped. A [polling](Self::polling) control asks its
    /// function here too, if that is due.
    pub fn is_stopped(&self) -> bool {
        let Signals { stopped, parent, poll, .. } = &*self.0;
        if !stopped.load(Ordering::Relaxed) && poll.as_ref().is_some_and(Poll::says_stop) {
            self.stop();
        }
        stopped.load(Ordering::Relaxed) || parent.as_ref().is_some_and(Self::is_stopped)
    }

    /// As [`is_stopped`](Self::is_stopped), but without asking anyone's function.
    pub(crate) fn is_known_stopped(&self) -> bool {
        self.0.stopped.load(Ordering::Relaxed)
            || self.0.parent.as_ref().is_some_and(Self::is_known_stopped)
    }

    /// Since when the time of a search begun at `start` has run, if it runs yet.
    pub(crate) fn running_since(&self, start: Instant) -> Option<Instant> {
        if self.0.ponders { self.0.ponder_hit.get().copied() } else { Some(start) }
    }
}

struct Poll {
    should_stop: Box<dyn Fn() -> bool + Send + Sync>,
    /// The answer may depend on the thread, as Python's signals do, so one never waits for another.
    last_asked: Mutex<Option<(ThreadId, Instant)>>,
}

impl Poll {
    fn says_stop(&self) -> bool {
        self.claim_turn() && (self.should_stop)()
    }

    /// Whether this thread is due to ask. If so, its next interval begins.
    fn claim_turn(&self) -> bool {
        let mut last_asked = self.last_asked.lock().unwrap_or_else(PoisonError::into_inner);
        let (thread, now) = (thread::current().id(), Instant::now());
        let is_due =
            last_asked.is_none_or(|(asker, then)| asker != thread || now - then >= POLL_INTERVAL);
        if is_due {
            *last_asked = Some((thread, now));
        }
        is_due
    }
}

// A panic in the caller's function leaves nothing of a control half changed.
impl UnwindSafe for Poll {}
impl RefUnwindSafe for Poll {}

impl fmt::Debug for Poll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Poll").finish_non_exhaustive()
    }
}
