//! A stopwatch for game clocks, which stands still while this process is suspended.
//!
//! After Ctrl-Z, or a scheduler's `SIGSTOP`, every player would seem to have overstepped its time.
//! A process is not told that it was stopped, but a thread that wakes often can see the gap.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

/// How often the thread looks at the time.
const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A longer gap between two looks means that the process did not run.
const MIN_PAUSE: Duration = Duration::from_millis(120);

/// Clones show the same time.
#[derive(Clone, Debug)]
pub(crate) struct Stopwatch(Arc<Mutex<Reading>>);

#[derive(Debug)]
struct Reading {
    taken: Instant,
    elapsed: Duration,
    skips_pauses: bool,
}

impl Stopwatch {
    /// One that counts all time, and needs no thread.
    pub(crate) fn plain() -> Self {
        let reading =
            Reading { taken: Instant::now(), elapsed: Duration::ZERO, skips_pauses: false };
        Self(Arc::new(Mutex::new(reading)))
    }

    /// One that skips pauses, wherever there are threads. Its thread ends with the last clone.
    pub(crate) fn skipping_pauses() -> Self {
        let stopwatch = Self::plain();
        let shared = Arc::downgrade(&stopwatch.0);
        let poll = move || {
            while shared.upgrade().map(|reading| Self(reading).elapsed()).is_some() {
                thread::sleep(POLL_INTERVAL);
            }
        };
        let is_polling = thread::Builder::new().name("stopwatch".to_owned()).spawn(poll).is_ok();
        stopwatch.0.lock().unwrap_or_else(PoisonError::into_inner).skips_pauses = is_polling;
        stopwatch
    }

    /// The time since it was made.
    pub(crate) fn elapsed(&self) -> Duration {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).advance_to(Instant::now())
    }
}

impl Reading {
    fn advance_to(&mut self, now: Instant) -> Duration {
        let gap = now - std::mem::replace(&mut self.taken, now);
        if !self.skips_pauses || gap < MIN_PAUSE {
            self.elapsed += gap;
        }
        self.elapsed
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Instant, Reading};

    #[test]
    fn only_a_long_gap_is_a_pause() {
        let start = Instant::now();
        for (skips_pauses, expected) in [(true, [20, 139, 139, 159]), (false, [20, 139, 259, 279])]
        {
            let mut reading = Reading { taken: start, elapsed: Duration::ZERO, skips_pauses };
            let times = [20, 139, 259, 279].map(|ms| start + Duration::from_millis(ms));
            assert_eq!(times.map(|now| reading.advance_to(now).as_millis()), expected);
        }
    }
}
