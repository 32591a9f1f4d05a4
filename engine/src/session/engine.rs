//! The searcher and its options: what `setoption`, `go` and the asides act on.

use std::io;

use anyhow::anyhow;
use taka_movegen::{Game, Turn};
use taka_protocol::uci::{Dialect, Go, Reply};
use taka_search::{Searcher, evaluate};

use super::board::Board;
use super::diagram::Diagram;
use super::job::Job;
use super::output::{send, send_all, send_error};
use super::request::{Aside, Order, Task};
use super::wire::{self, Style};
use crate::book::own_book_turn;
use crate::options::EngineOptions;

const NAME: &str = concat!("Taka ", env!("CARGO_PKG_VERSION"));
const AUTHOR: &str = "The Taka engine authors";
const HELP: &str = include_str!("help.txt");

#[derive(Default)]
pub(super) struct Engine {
    options: EngineOptions,
    searcher: Slot,
    dialect: Dialect,
    is_debugging: bool,
}

/// Where the searcher is. Its table is not allocated before it is needed.
#[derive(Default)]
enum Slot {
    #[default]
    Unmade,
    Idle(Box<Searcher>),
    Lent,
}

impl Engine {
    /// Makes the searcher now, so that the first search does not do it on the clock.
    pub(super) fn get_ready(&mut self) -> io::Result<()> {
        if matches!(self.searcher, Slot::Unmade) {
            self.configure(self.options.clone()).or_else(send_error)?;
        }
        send(Reply::ReadyOk)
    }

    pub(super) fn forget(&mut self) {
        if let Slot::Idle(searcher) = &mut self.searcher {
            searcher.clear();
        }
    }

    pub(super) fn set_option(&mut self, name: &str, value: &str) -> io::Result<()> {
        let mut options = self.options.clone();
        match options.set(name, value) {
            Ok(()) if !crate::options::is_clear_hash(name) => {
                self.configure(options).or_else(send_error)
            }
            Ok(()) => {
                self.forget();
                Ok(())
            }
            Err(error) => send_error(error),
        }
    }

    /// Adopts `options`, unless the searcher cannot: there may not be memory for the table.
    fn configure(&mut self, options: EngineOptions) -> anyhow::Result<()> {
        let settings = options.settings.clone();
        match &mut self.searcher {
            Slot::Idle(searcher) => searcher.configure(settings)?,
            slot => *slot = Slot::Idle(Box::new(Searcher::new(settings)?)),
        }
        self.options = options;
        Ok(())
    }

    pub(super) fn attend_to(&mut self, aside: Aside, board: &Board) -> io::Result<()> {
        match aside {
            Aside::Hello(dialect) => self.introduce(dialect),
            Aside::Debug(is_on) => {
                self.is_debugging = is_on;
                Ok(())
            }
            Aside::Diagram => board.position().map_or_else(send_error, |position| {
                send(format_args!("{}\nPosition: {position}", Diagram::plain(position)))
            }),
            Aside::Eval => board.position().map_or_else(send_error, |position| {
                let score = wire::score(evaluate(position, self.options.settings.evaluation));
                send(format_args!("eval {score} for {}", position.side_to_play()))
            }),
            Aside::Help => send(HELP.trim_end()),
            Aside::Refused(refusal) => send_error(refusal),
        }
    }

    fn introduce(&mut self, dialect: Dialect) -> io::Result<()> {
        self.dialect = dialect;
        send_all([Reply::Name(NAME.to_owned()), Reply::Author(AUTHOR.to_owned())])?;
        send_all(EngineOptions::specs().map(Reply::Option))?;
        send(Reply::HelloOk(dialect))
    }

    /// Starts a job for `order`, or gives the `bestmove` at once if there is nothing to work out.
    pub(super) fn go(&mut self, order: &Order, board: &Board) -> io::Result<Option<Job>> {
        if let (true, Ok(position)) = (self.is_debugging, board.position()) {
            send(Reply::Note(format!("position {position}")))?;
        }
        match self.start(order, board) {
            Ok(Start::Job(job)) => return Ok(Some(job)),
            Ok(Start::Book(turn)) => {
                send_all([Reply::Note("book turn".to_owned()), wire::best_turn(Some(turn), None)])?;
            }
            Ok(Start::NoTurn) => send(wire::best_turn(None, None))?,
            Err(error) => {
                send_all([Reply::Error(format!("{error:#}")), wire::best_turn(None, None)])?;
            }
        }
        Ok(None)
    }

    pub(super) fn finish(&mut self, job: Job) -> io::Result<()> {
        let (reply, searcher) = job.join();
        if let Some(searcher) = searcher {
            self.searcher = Slot::Idle(searcher);
        }
        send(reply)
    }

    fn start(&mut self, order: &Order, board: &Board) -> anyhow::Result<Start> {
        match &order.task {
            Task::Search(go) => self.start_search(go, order, board.game()?),
            Task::Perft(depth) => Ok(Start::Job(Job::perft(*board.position()?, *depth, order)?)),
            Task::Refused(refusal) => Err(anyhow!("{refusal}")),
        }
    }

    fn start_search(&mut self, go: &Go, order: &Order, game: &Game) -> anyhow::Result<Start> {
        let limits = wire::limits(go, game.position())?;
        if game.position().count_turns() == 0 {
            return Ok(Start::NoTurn);
        }
        if let Some(turn) = self.book_turn(go, game) {
            return Ok(Start::Book(turn));
        }
        let style = Style {
            show_wdl: self.options.show_wdl,
            show_ponder: self.options.ponder && self.dialect == Dialect::Uci,
        };
        let job = Job::search(self.lend_searcher()?, game.clone(), limits, style, order);
        Ok(Start::Job(job.inspect_err(|_| self.searcher = Slot::Unmade)?))
    }

    /// The book answers only a request for a turn to play, not one for analysis.
    fn book_turn(&self, go: &Go, game: &Game) -> Option<Turn> {
        let is_analysis = go.is_endless() || go.mate.is_some() || !go.search_turns.is_empty();
        if !self.options.own_book || is_analysis {
            return None;
        }
        own_book_turn(game.position(), self.options.settings.seed)
    }

    fn lend_searcher(&mut self) -> anyhow::Result<Box<Searcher>> {
        let searcher = match std::mem::take(&mut self.searcher) {
            Slot::Idle(searcher) => searcher,
            _ => Box::new(Searcher::new(self.options.settings.clone())?),
        };
        self.searcher = Slot::Lent;
        Ok(searcher)
    }
}

/// How a `go` begins.
enum Start {
    Job(Job),
    Book(Turn),
    NoTurn,
}
