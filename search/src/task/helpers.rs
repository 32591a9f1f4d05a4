//! The threads that search beside the caller's.

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::SettingsError;

/// They sleep between searches. A thread that is woken goes to an idle core at once, while a new
/// one may share its parent's core for milliseconds, which can be the whole of a search.
#[derive(Default)]
pub(crate) struct Helpers(Option<ThreadPool>);

impl Helpers {
    /// All but one of `threads`.
    pub(crate) fn new(threads: usize) -> Result<Self, SettingsError> {
        let start = || {
            let pool = ThreadPoolBuilder::new().num_threads(threads - 1);
            pool.thread_name(|number| format!("helper {number}")).build()
        };
        let pool = (threads > 1).then(start).transpose();
        pool.map(Self).map_err(|_| SettingsError::OutOfThreads(threads))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.as_ref().map_or(0, ThreadPool::current_num_threads)
    }

    /// Runs `lead` on this thread and a job on each helper, and waits for them all.
    pub(crate) fn assist<T>(
        &self,
        jobs: impl IntoIterator<Item = impl FnOnce() + Send>,
        lead: impl FnOnce() -> T,
    ) -> T {
        let Some(pool) = &self.0 else { return lead() };
        pool.in_place_scope(|scope| {
            for job in jobs.into_iter().take(self.len()) {
                scope.spawn(|_| job());
            }
            lead()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::{Barrier, Mutex};
    use std::{iter, thread};

    use super::Helpers;

    #[test]
    fn the_same_threads_all_work_at_once_on_every_search() {
        for threads in [1, 2, 4] {
            let (helpers, all) = (Helpers::new(threads).unwrap(), Barrier::new(threads));
            let seen = Mutex::new(HashSet::new());
            let work = || {
                all.wait();
                seen.lock().unwrap().insert(thread::current().id());
            };
            for _ in 0..3 {
                helpers.assist(iter::repeat(work), work);
            }
            assert_eq!(seen.into_inner().unwrap().len(), threads);
        }
    }
}
