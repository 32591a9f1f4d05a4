//! A match's log of every line to and from its outside engines.

use std::fmt;
use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use web_time::Instant;

/// Takes each line to and from an outside engine, as `SECONDS NAME[PROCESS] MARK TEXT`. The mark
/// is `>` for what it is sent, `<` for what it prints, and `!` for its standard error.
///
/// Each line is one call to the writer. Clones write to the same log.
#[derive(Clone)]
pub struct Log(Arc<Mutex<Sink>>);

struct Sink {
    out: Box<dyn Write + Send>,
    started: Instant,
    /// The first failure to write, until the match has heard of it.
    failure: Option<io::Error>,
}

impl Log {
    /// A log whose seconds count from now.
    pub fn new(out: impl Write + Send + 'static) -> Self {
        let sink = Sink { out: Box::new(out), started: Instant::now(), failure: None };
        Self(Arc::new(Mutex::new(sink)))
    }

    pub(super) fn write(&self, engine: &str, line: &str) {
        let mut sink = self.sink();
        if sink.failure.is_none() {
            let seconds = sink.started.elapsed().as_secs_f64();
            let line = format!("{seconds:10.3} {engine} {line}\n");
            sink.failure = sink.out.write_all(line.as_bytes()).err();
        }
    }

    /// Sees all lines so far written out.
    pub(super) fn check(&self) -> io::Result<()> {
        let mut sink = self.sink();
        sink.failure.take().map_or_else(|| sink.out.flush(), Err)
    }

    fn sink(&self) -> MutexGuard<'_, Sink> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Log").finish_non_exhaustive()
    }
}
