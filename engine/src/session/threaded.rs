//! The protocol loop of the `taka` program, with an input thread and a search thread.
//!
//! One thread reads the input and one runs the current `go`, and both only send messages. The
//! caller's thread alone holds the state and writes the output, so what is answered, and in which
//! order, follows from the order of those messages.

use std::io::{self, Read, Write};
use std::{panic, thread};

use crossbeam_channel::{Receiver, never, select, unbounded};
use taka_protocol::uci::Reply;
use taka_search::Control;

use super::convert;
use super::input::{self, Line};
use super::job::Job;
use super::output::{send, send_all, send_error};
use super::request::GoRequest;
use super::state::State;
use crate::Engine;
use crate::engine::{StopOnDrop, search_thread};

/// Speaks the protocol until `quit` or the end of the input.
///
/// The input is read on a thread of its own, so that `stop` is heard during a search. After `quit`
/// that thread lives until its next read returns.
///
/// # Errors
/// If the output cannot be written, or the reading thread cannot be started. A bad command is no
/// error: the client is told of it, and the session goes on.
pub fn serve(input: impl Read + Send + 'static, mut output: impl Write) -> io::Result<()> {
    let mut server = Server {
        lines: input::listen(input)?,
        out: &mut output,
        state: State::default(),
        running: None,
    };
    while !server.state.is_closed || server.running.is_some() {
        server.await_event()?;
        server.work()?;
    }
    Ok(())
}

struct Server<'a> {
    lines: Receiver<Line>,
    out: &'a mut dyn Write,
    state: State,
    /// The job of the `go` that is current in the queue.
    running: Option<Running>,
}

impl Server<'_> {
    fn await_event(&mut self) -> io::Result<()> {
        let lines = if self.state.is_closed { never() } else { self.lines.clone() };
        let at_work = self.running.as_ref().filter(|running| !running.has_ended);
        let progress = at_work.map_or_else(never, |running| running.progress.clone());
        select! {
            recv(lines) -> line => match line {
                Ok(line) => self.state.handle_line(line),
                Err(_) => self.state.end_input(),
            },
            recv(progress) -> replies => match replies {
                Ok(replies) => send_all(self.out, replies)?,
                Err(_) => self.running.iter_mut().for_each(|running| running.has_ended = true),
            },
        }
        Ok(())
    }

    /// Answers the current `go` if it is over, and carries out the requests whose time has come.
    fn work(&mut self) -> io::Result<()> {
        if let (Some(running), Some(go_request)) = (&self.running, self.state.queue.current()) {
            steer(&running.control.0, go_request);
            if running.has_ended && !go_request.is_endless() {
                self.finish()?;
            }
        }
        while let Some(job) = self.state.next_job(self.out)? {
            self.start(job)?;
        }
        Ok(())
    }

    fn start(&mut self, job: Job) -> io::Result<()> {
        let go_request = self.state.queue.current().expect("a job is that of the current `go`");
        let control = if go_request.is_pondering() { Control::pondering() } else { Control::new() };
        steer(&control, go_request);
        match Running::spawn(job, self.state.host.lend(), control) {
            Ok(running) => self.running = Some(running),
            Err(error) => {
                self.state.queue.finish();
                send_error(self.out, format_args!("cannot start a thread: {error}"))?;
                send(self.out, convert::best_turn(None, None))?;
            }
        }
        Ok(())
    }

    /// The last reply goes out only here, so a client that has read it finds the engine idle.
    fn finish(&mut self) -> io::Result<()> {
        let Some(running) = self.running.take() else { return Ok(()) };
        let (reply, engine) =
            running.thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        self.state.queue.finish();
        self.state.host.take_back(engine);
        send(self.out, reply)
    }
}

/// Passes on a `stop` or a `ponderhit` that `go_request` has had.
fn steer(control: &Control, go_request: &GoRequest) {
    if go_request.is_stopped {
        control.stop();
    } else if !go_request.is_pondering() {
        control.ponder_hit();
    }
}

/// A job on its thread.
struct Running {
    control: StopOnDrop,
    /// The replies on the way to the last one. The channel closes when the job has ended.
    progress: Receiver<Vec<Reply>>,
    has_ended: bool,
    thread: thread::JoinHandle<(Reply, Engine)>,
}

impl Running {
    fn spawn(mut job: Job, mut engine: Engine, control: Control) -> io::Result<Self> {
        let (sender, progress) = unbounded();
        let steering = control.clone();
        let thread = search_thread().spawn(move || {
            // Sending fails only once the session is over.
            let reply = job.run(&mut engine, &steering, &mut |replies| drop(sender.send(replies)));
            (reply, engine)
        })?;
        Ok(Self { control: StopOnDrop(control), progress, has_ended: false, thread })
    }
}
