//! The protocol loop: `taka` with no arguments.
//!
//! One thread reads the input and one runs the `go` in hand, and both only send messages. The main
//! thread alone holds the state and writes the output, so what is answered, and in which order,
//! follows from the order of those messages.

mod agenda;
mod board;
pub(crate) mod diagram;
mod engine;
pub(crate) mod input;
mod job;
mod output;
mod request;
pub(crate) mod turn_list;
mod wire;

use std::io;
use std::process::ExitCode;

use crossbeam_channel::{Receiver, never, select};
use taka_protocol::uci::Reply;

use agenda::Agenda;
use board::Board;
use engine::Engine;
use job::Job;
use request::{Message, Request, Signal};

pub(crate) fn run() -> anyhow::Result<ExitCode> {
    let mut session = Session {
        input: Some(input::listen()?),
        agenda: Agenda::default(),
        job: None,
        board: Board::default(),
        engine: Engine::default(),
    };
    while session.input.is_some() || session.job.is_some() {
        session.handle(session.next_event())?;
        session.work()?;
    }
    Ok(ExitCode::SUCCESS)
}

struct Session {
    /// `None` after `quit` or the end of the input.
    input: Option<Receiver<input::Line>>,
    agenda: Agenda,
    /// The thread of the `go` that the agenda has in hand.
    job: Option<Job>,
    board: Board,
    engine: Engine,
}

enum Event {
    Line(input::Line),
    InputEnded,
    Progress(Vec<Reply>),
    JobEnded,
}

impl Session {
    fn next_event(&self) -> Event {
        let (no_input, no_progress) = (never(), never());
        select! {
            recv(self.input.as_ref().unwrap_or(&no_input)) -> line => {
                line.map_or(Event::InputEnded, Event::Line)
            }
            recv(self.job.as_ref().map_or(&no_progress, Job::progress)) -> replies => {
                replies.map_or(Event::JobEnded, Event::Progress)
            }
        }
    }

    fn handle(&mut self, event: Event) -> io::Result<()> {
        match event {
            Event::Line(line) => self.hear(Message::from(line)),
            Event::InputEnded => {
                self.input = None;
                self.agenda.stop_endless_search();
            }
            Event::Progress(replies) => output::send_all(replies)?,
            Event::JobEnded => self.finish_job()?,
        }
        Ok(())
    }

    fn hear(&mut self, message: Message) {
        match message {
            Message::Request(request) => self.agenda.add(request),
            Message::Signal(Signal::Stop) => self.agenda.stop_all(),
            Message::Signal(Signal::PonderHit) => self.agenda.ponder_hit(),
            Message::Signal(Signal::Quit) => {
                self.input = None;
                self.agenda.stop_searches();
            }
        }
    }

    /// Carries out the requests whose time has come, and passes on to the job what has been heard.
    fn work(&mut self) -> io::Result<()> {
        while let Some(request) = self.agenda.take_due() {
            self.carry_out(request)?;
        }
        if let (Some(job), Some(order)) = (&mut self.job, self.agenda.in_hand()) {
            job.follow(order);
        }
        Ok(())
    }

    fn carry_out(&mut self, request: Request) -> io::Result<()> {
        match request {
            Request::IsReady => self.engine.get_ready(),
            Request::NewGame => {
                self.board = Board::default();
                self.engine.forget();
                Ok(())
            }
            Request::Position(setup) => self.board.set(setup),
            Request::SetOption { name, value } => self.engine.set_option(&name, &value),
            Request::Question(question) => self.board.answer(question),
            Request::Aside(aside) => self.engine.attend_to(aside, &self.board),
            Request::Go(order) => {
                self.job = self.engine.go(&order, &self.board)?;
                if self.job.is_some() {
                    self.agenda.begin(order);
                }
                Ok(())
            }
        }
    }

    /// The last reply goes out only here, so a client that has read it finds the engine idle.
    fn finish_job(&mut self) -> io::Result<()> {
        self.agenda.finish();
        self.job.take().map_or(Ok(()), |job| self.engine.finish(job))
    }
}
