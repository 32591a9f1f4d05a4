//! Shares a step's work among threads that end with it, so that an environment holds none, and can
//! be copied or forked at any time.

use std::sync::{Mutex, PoisonError};
use std::thread;

/// Does `work` on every job, on up to `threads` threads with the caller's among them.
pub(super) fn share<J>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work_off = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads {
            // If a thread cannot be started, the others do its part.
            drop(thread::Builder::new().spawn_scoped(scope, work_off));
        }
        work_off();
    });
}
