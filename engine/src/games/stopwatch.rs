//! Time that stands still while this process is suspended.
//!
//! After Ctrl-Z, or a scheduler's `SIGSTOP`, every player would seem to have overstepped its time.
//! A process is not told that it was stopped, but a thread that wakes often can see the gap.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use web_time::Instant;

/// How often the thread looks at the time.
const BEAT: Duration = Duration::from_millis(20);

/// A longer gap between two looks means that the process did not run.
const SHORTEST_PAUSE: Duration = Duration::from_millis(120);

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
        let beat = move || {
            while shared.upgrade().map(|reading| Self(reading).elapsed()).is_some() {
                thread::sleep(BEAT);
            }
        };
        let is_beating = thread::Builder::new().name("stopwatch".to_owned()).spawn(beat).is_ok();
        stopwatch.0.lock().unwrap_or_else(PoisonError::into_inner).skips_pauses = is_beating;
        stopwatch
    }

    /// The time since it was made.
    pub(crate) fn elapsed(&self) -> Duration {
        let mut reading = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let gap = now - reading.taken;
        reading.taken = now;
        if !reading.skips_pauses || gap < SHORTEST_PAUSE {
            reading.elapsed += gap;
        }
        reading.elapsed
    }
}
