//! A search in the background, read as an iterator.

use std::{io, panic, thread};

use crossbeam_channel::{Receiver, unbounded};
use taka_movegen::Game;
use taka_search::{Control, Limits, Report};

use super::Engine;

/// As much as a main thread has, whatever the platform gives to the others.
const STACK_BYTES: usize = 8 << 20;

/// The reports of a search that runs on a thread of its own. Dropping it stops the search.
///
/// ```
/// use taka::{Engine, Game, Limits, Options};
///
/// let engine = Engine::new(Options::default())?;
/// let mut analysis = engine.analyse(Game::default(), Limits::default())?;
/// assert!(analysis.any(|report| report.depth >= 4));
/// let engine = analysis.stop();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Analysis {
    reports: Receiver<Report>,
    control: StopOnDrop,
    thread: thread::JoinHandle<Engine>,
}

/// Keeps a search from running on when nobody is left to hear of it.
#[derive(Debug)]
pub(crate) struct StopOnDrop(pub(crate) Control);

impl Engine {
    /// Starts a search on a new thread. [`Analysis::stop`] gives the engine back.
    ///
    /// # Errors
    /// If no thread can be started, as in WebAssembly.
    pub fn analyse(mut self, game: Game, limits: Limits) -> io::Result<Analysis> {
        let (sender, reports) = unbounded();
        let control = StopOnDrop(Control::new());
        let steering = control.0.clone();
        let thread = search_thread().spawn(move || {
            // Sending fails only when nobody wants the reports any more.
            self.search(&game, &limits, &steering, |report| drop(sender.send(report.clone())));
            self
        })?;
        Ok(Analysis { reports, control, thread })
    }
}

impl Analysis {
    /// Ends the search, if it still runs, and gives back the engine with all that it has learnt.
    pub fn stop(self) -> Engine {
        drop(self.control);
        self.thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    }
}

impl Iterator for Analysis {
    type Item = Report;

    fn next(&mut self) -> Option<Report> {
        self.reports.recv().ok()
    }
}

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

/// A thread with room for the deepest search.
pub(crate) fn search_thread() -> thread::Builder {
    thread::Builder::new().name("search".to_owned()).stack_size(STACK_BYTES)
}
