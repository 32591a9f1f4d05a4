//! A session's state, and the dispatch of each command. It runs no `go` itself.

use std::io::{self, Write};

use super::board::Board;
use super::host::EngineHost;
use super::input::Line;
use super::job::Job;
use super::queue::CommandQueue;
use super::request::{Message, Request, Signal};

#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) queue: CommandQueue,
    pub(super) host: EngineHost,
    board: Board,
    /// After `quit` or the end of the input, no more lines are handled.
    pub(super) is_closed: bool,
}

impl State {
    pub(super) fn handle_line(&mut self, line: Line) {
        match Message::from(line) {
            Message::Request(request) => self.queue.add(request),
            Message::Signal(Signal::Stop) => self.queue.stop_all(),
            Message::Signal(Signal::PonderHit) => self.queue.ponder_hit(),
            Message::Signal(Signal::Quit) => {
                self.is_closed = true;
                self.queue.stop_searches();
            }
        }
    }

    pub(super) fn end_input(&mut self) {
        self.is_closed = true;
        self.queue.stop_endless_search();
    }

    /// Carries out the requests whose time has come, up to a `go` that needs working out. That is
    /// then the queue's current one, and its job is the caller's to run.
    pub(super) fn next_job(&mut self, out: &mut dyn Write) -> io::Result<Option<Job>> {
        while let Some(request) = self.queue.take_due() {
            self.board.play_under(self.host.options().rules);
            if let Some(job) = self.carry_out(request, out)? {
                return Ok(Some(job));
            }
        }
        Ok(None)
    }

    fn carry_out(&mut self, request: Request, out: &mut dyn Write) -> io::Result<Option<Job>> {
        match request {
            Request::IsReady => self.host.get_ready(out)?,
            Request::NewGame => {
                self.board = Board::default();
                self.host.new_game(out)?;
            }
            Request::Position(setup) => self.board.set(setup, out)?,
            Request::SetOption { name, value } => self.host.set_option(&name, &value, out)?,
            Request::Question(question) => self.board.answer(question, out)?,
            Request::SideCommand(command) => {
                self.host.run_side_command(command, &self.board, out)?;
            }
            Request::Go(go_request) => {
                let job = self.host.go(&go_request, &self.board, out)?;
                return Ok(job.inspect(|_| self.queue.begin(go_request)));
            }
        }
        Ok(None)
    }
}
