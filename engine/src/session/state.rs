//! All that a session knows, and what each request does to it. It runs no `go` itself.

use std::io::{self, Write};

use super::agenda::Agenda;
use super::board::Board;
use super::input::Line;
use super::job::Job;
use super::request::{Message, Request, Signal};
use super::thinker::Thinker;

#[derive(Debug, Default)]
pub(super) struct State {
    pub(super) agenda: Agenda,
    pub(super) thinker: Thinker,
    board: Board,
    /// After `quit` or the end of the input, nothing more is heard.
    pub(super) is_closed: bool,
}

impl State {
    pub(super) fn hear(&mut self, line: Line) {
        match Message::from(line) {
            Message::Request(request) => self.agenda.add(request),
            Message::Signal(Signal::Stop) => self.agenda.stop_all(),
            Message::Signal(Signal::PonderHit) => self.agenda.ponder_hit(),
            Message::Signal(Signal::Quit) => {
                self.is_closed = true;
                self.agenda.stop_searches();
            }
        }
    }

    pub(super) fn end_input(&mut self) {
        self.is_closed = true;
        self.agenda.stop_endless_search();
    }

    /// Carries out the requests whose time has come, up to a `go` that needs working out. That is
    /// then in the agenda's hand, and its job is the caller's to run.
    pub(super) fn next_job(&mut self, out: &mut dyn Write) -> io::Result<Option<Job>> {
        while let Some(request) = self.agenda.take_due() {
            self.board.play_under(self.thinker.options().rules);
            if let Some(job) = self.carry_out(request, out)? {
                return Ok(Some(job));
            }
        }
        Ok(None)
    }

    fn carry_out(&mut self, request: Request, out: &mut dyn Write) -> io::Result<Option<Job>> {
        match request {
            Request::IsReady => self.thinker.get_ready(out)?,
            Request::NewGame => {
                self.board = Board::default();
                self.thinker.forget();
            }
            Request::Position(setup) => self.board.set(setup, out)?,
            Request::SetOption { name, value } => self.thinker.set_option(&name, &value, out)?,
            Request::Question(question) => self.board.answer(question, out)?,
            Request::Aside(aside) => self.thinker.attend_to(aside, &self.board, out)?,
            Request::Go(order) => {
                let job = self.thinker.go(&order, &self.board, out)?;
                return Ok(job.inspect(|_| self.agenda.begin(order)));
            }
        }
        Ok(None)
    }
}
