//! Counts nodes and watches the time for all of a search's threads.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread::{self, ThreadId};
use std::time::Duration;

use web_time::Instant;

use crate::{Control, Limits};

/// The search was stopped, or met a limit, before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

pub(crate) struct Budget<'a> {
    control: &'a Control,
    /// The thread that started the search, which alone may call a polling control's function.
    caller: ThreadId,
    start: Instant,
    max_nodes: u64,
    target_time: Option<Duration>,
    max_time: Option<Duration>,
    nodes: AtomicU64,
    is_finished: AtomicBool,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(control: &'a Control, limits: &Limits, overhead: Duration) -> Self {
        let allowance = limits.clock.map(|clock| clock.allowance(overhead));
        Self {
            control,
            caller: thread::current().id(),
            start: Instant::now(),
            max_nodes: limits.nodes.unwrap_or(u64::MAX),
            target_time: allowance.map(|allowance| allowance.target),
            max_time: allowance
                .map(|allowance| allowance.maximum)
                .into_iter()
                .chain(limits.movetime)
                .min(),
            nodes: AtomicU64::new(0),
            is_finished: AtomicBool::new(false),
        }
    }

    pub(crate) fn cap_nodes(&mut self, nodes: u64) {
        self.max_nodes = self.max_nodes.min(nodes);
    }

    /// A counter for one thread, which looks at the limits once in `interval` nodes.
    pub(crate) fn meter(&self, interval: u64) -> Meter<'_> {
        Meter { budget: self, interval, unreported: 0, granted: 0 }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    /// Tells the other threads that the main one is done.
    pub(crate) fn finish(&self) {
        self.is_finished.store(true, Relaxed);
    }

    /// Lets another search use what a finished one has left.
    pub(crate) fn resume(&mut self) {
        *self.is_finished.get_mut() = false;
    }

    /// Whether the clock's share for this turn, stretched to `percent` of itself, is used up.
    pub(crate) fn is_past_target(&self, percent: u32) -> bool {
        self.is_past(self.target_time.map(|target| (target / 100).saturating_mul(percent)))
    }

    /// Whether the search has been stopped, or its time is up.
    pub(crate) fn is_over(&self) -> bool {
        self.is_finished.load(Relaxed) || self.is_stopped() || self.is_past(self.max_time)
    }

    fn is_stopped(&self) -> bool {
        let is_caller = thread::current().id() == self.caller;
        if is_caller { self.control.is_stopped() } else { self.control.is_known_stopped() }
    }

    fn is_past(&self, limit: Option<Duration>) -> bool {
        let running_since = self.control.running_since(self.start);
        limit.zip(running_since).is_some_and(|(limit, since)| since.elapsed() >= limit)
    }
}

pub(crate) struct Meter<'a> {
    budget: &'a Budget<'a>,
    interval: u64,
    unreported: u64,
    granted: u64,
}

impl Meter<'_> {
    /// Counts a node, if the limits allow another.
    #[inline]
    pub(crate) fn tick(&mut self) -> Result<(), Stopped> {
        if self.unreported == self.granted {
            self.renew()?;
        }
        self.unreported += 1;
        Ok(())
    }

    /// The nodes of all threads, as far as they have been reported.
    pub(crate) fn nodes(&self) -> u64 {
        self.budget.nodes.load(Relaxed) + self.unreported
    }

    #[cold]
    fn renew(&mut self) -> Result<(), Stopped> {
        let nodes = self.budget.nodes.fetch_add(self.unreported, Relaxed) + self.unreported;
        let left =
            if self.budget.is_over() { 0 } else { self.budget.max_nodes.saturating_sub(nodes) };
        (self.unreported, self.granted) = (0, left.min(self.interval));
        if left == 0 { Err(Stopped) } else { Ok(()) }
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.budget.nodes.fetch_add(self.unreported, Relaxed);
    }
}
