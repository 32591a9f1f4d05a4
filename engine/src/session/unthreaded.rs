//! The protocol loop for a host with one thread, such as a web worker.

use std::io::{self, Write};
use std::sync::Arc;

use taka_protocol::uci::Reply;
use taka_search::Control;

use super::input::Line;
use super::job::Job;
use super::output::{send, send_all};
use super::state::State;
use crate::{Engine, EngineError};

/// Which of the lines that wait to be heard are worth breaking off a search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Urgency {
    /// Any line, since the search would otherwise never end.
    AnyLine,
    /// Only `stop` or `quit`. The others wait for the search's limit.
    Stop,
}

/// The protocol for a host that has one thread, and cannot hand over a line during a search.
///
/// The host calls [`hear`](Self::hear) and then [`work`](Self::work) for each line. A search asks
/// the host from time to time whether a line is waiting. If so, `work` returns, and the next call
/// takes the search up again from the table, unless that line has ended it. A `go ponder` keeps
/// to its limits here, and then holds its answer.
///
/// ```
/// use taka::session::Session;
///
/// let mut session = Session::new(|_| false);
/// let mut replies = Vec::new();
/// session.hear("go depth 2");
/// session.work(&mut replies)?;
/// assert!(String::from_utf8(replies)?.contains("\nbestmove "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Session {
    state: State,
    is_line_waiting: Arc<dyn Fn(Urgency) -> bool + Send + Sync>,
    /// The job of the `go` that is current in the queue.
    pending: Option<Pending>,
}

struct Pending {
    job: Job,
    progress: Progress,
}

enum Progress {
    NotBegun,
    /// With the reply to give if it is stopped now.
    BrokenOff(Reply),
    /// With the reply that is held back for as long as the `go` is endless.
    Done(Reply),
}

impl Session {
    /// A session whose searches call `is_line_waiting` every few milliseconds.
    pub fn new(is_line_waiting: impl Fn(Urgency) -> bool + Send + Sync + 'static) -> Self {
        Self { state: State::default(), is_line_waiting: Arc::new(is_line_waiting), pending: None }
    }

    /// Takes in one or more lines from the client. They take effect in [`work`](Self::work).
    pub fn hear(&mut self, lines: &str) {
        for line in Line::all(lines.as_bytes()) {
            if !self.state.is_closed {
                self.state.handle_line(line);
            }
        }
    }

    /// Does all that has been asked, until it is done or a line is waiting.
    ///
    /// # Errors
    /// If the output cannot be written.
    pub fn work(&mut self, mut output: impl Write) -> io::Result<()> {
        loop {
            while let Some(job) = self.state.next_job(&mut output)? {
                self.pending = Some(Pending { job, progress: Progress::NotBegun });
            }
            self.advance(&mut output)?;
            let Some(reply) = self.take_answer() else { return Ok(()) };
            send(&mut output, reply)?;
        }
    }

    /// Whether the client has sent `quit`.
    pub fn has_quit(&self) -> bool {
        self.state.is_closed
    }

    /// The engine behind the session, to search with or to configure between two lines.
    ///
    /// # Errors
    /// If it has yet to be made, and there is no memory for its table.
    pub fn engine(&mut self) -> Result<&mut Engine, EngineError> {
        self.state.host.engine()
    }

    /// Runs the current job, if it has anything left to do.
    fn advance(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (Some(pending), Some(go_request)) = (&mut self.pending, self.state.queue.current())
        else {
            return Ok(());
        };
        match pending.progress {
            Progress::Done(_) => return Ok(()),
            Progress::BrokenOff(_) if go_request.is_stopped => return Ok(()),
            _ => {}
        }
        let urgency = if go_request.is_endless() { Urgency::AnyLine } else { Urgency::Stop };
        let is_line_waiting = Arc::clone(&self.is_line_waiting);
        let control = Control::polling(move || is_line_waiting(urgency));
        if go_request.is_stopped {
            control.stop();
        }
        let (mut engine, mut written) = (self.state.host.lend(), Ok(()));
        let reply = pending.job.run(&mut engine, &control, &mut |replies| {
            if let Err(error) = send_all(out, replies) {
                control.stop();
                written = Err(error);
            }
        });
        self.state.host.take_back(engine);
        pending.progress =
            if control.is_stopped() { Progress::BrokenOff(reply) } else { Progress::Done(reply) };
        written
    }

    /// The last reply of the current `go`, if it is due. The `go` is then over.
    fn take_answer(&mut self) -> Option<Reply> {
        let go_request = self.state.queue.current()?;
        let reply = match &self.pending.as_ref()?.progress {
            Progress::BrokenOff(reply) if go_request.is_stopped => reply.clone(),
            Progress::Done(reply) if !go_request.is_endless() => reply.clone(),
            _ => return None,
        };
        self.pending = None;
        self.state.queue.finish();
        Some(reply)
    }
}

impl std::fmt::Debug for Session {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Session").field("state", &self.state).finish_non_exhaustive()
    }
}
