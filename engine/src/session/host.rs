//! Owns the session's engine, and carries out `uci`, `isready`, `setoption` and the start of a
//! `go`.

use std::io::{self, Write};

use taka_movegen::{Game, Perft, Turn};
use taka_protocol::uci::{Dialect, Go, Quoted, Reply};

use super::board::Board;
use super::convert::{self, Style};
use super::diagram::board_text;
use super::job::{Divide, Job, Search};
use super::output::{send, send_all, send_error};
use super::request::{GoRequest, Refusal, SideCommand, Task};
use crate::engine::is_free_choice;
use crate::options::{SEED, same_name};
use crate::seed::fresh_seed;
use crate::{Engine, EngineError, Options};

const NAME: &str = concat!("Taka ", env!("CARGO_PKG_VERSION"));
const AUTHOR: &str = "The Taka engine authors";
const HELP: &str = include_str!("help.txt");

#[derive(Debug, Default)]
pub(super) struct EngineHost {
    slot: Slot,
    dialect: Dialect,
    is_debugging: bool,
    is_seed_given: bool,
    /// The seed that was last drawn. Any other in force was set on the engine itself.
    drawn_seed: u64,
}

/// Where the engine is. It is not made, nor its table allocated, before it is needed.
#[derive(Debug)]
enum Slot {
    Unmade(Options),
    Idle(Box<Engine>),
    Lent(Options),
}

impl Default for Slot {
    fn default() -> Self {
        Self::Unmade(Options::default())
    }
}

/// How a `go` begins.
enum Start {
    Job(Job),
    Book(Turn),
    NoTurn,
}

impl EngineHost {
    pub(super) fn options(&self) -> &Options {
        match &self.slot {
            Slot::Idle(engine) => engine.options(),
            Slot::Unmade(options) | Slot::Lent(options) => options,
        }
    }

    /// The engine, which is made now if there is none.
    pub(super) fn engine(&mut self) -> Result<&mut Engine, EngineError> {
        if let Slot::Unmade(options) | Slot::Lent(options) = &self.slot {
            self.slot = Slot::Idle(Box::new(Engine::new(options.clone())?));
        }
        let Slot::Idle(engine) = &mut self.slot else { unreachable!("it has just been made") };
        Ok(engine)
    }

    /// Gives the engine to the job that [`go`](Self::go) has just returned.
    pub(super) fn lend(&mut self) -> Engine {
        let lent = Slot::Lent(self.options().clone());
        let Slot::Idle(engine) = std::mem::replace(&mut self.slot, lent) else {
            unreachable!("`go` makes the engine before it gives a job")
        };
        *engine
    }

    pub(super) fn take_back(&mut self, engine: Engine) {
        self.slot = Slot::Idle(Box::new(engine));
    }

    /// Makes the engine now, so that the first search does not do it on the clock.
    pub(super) fn get_ready(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if let Slot::Unmade(_) = self.slot
            && let Err(error) = self.engine()
        {
            send_error(out, error)?;
        }
        send(out, Reply::ReadyOk)
    }

    pub(super) fn new_game(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if let Slot::Idle(engine) = &mut self.slot {
            engine.clear();
        }
        self.draw_seed().or_else(|error| send_error(out, error))
    }

    /// A GUI that sets `UCI_Elo` knows nothing of `Seed`, and would get the same game every time.
    fn draw_seed(&mut self) -> Result<(), EngineError> {
        let (Slot::Idle(engine), false) = (&mut self.slot, self.is_seed_given) else {
            return Ok(());
        };
        let mut options = engine.options().clone();
        if options.settings.seed == self.drawn_seed {
            self.drawn_seed = if options.settings.limit_strength { fresh_seed() } else { 0 };
            options.settings.seed = self.drawn_seed;
        }
        engine.configure(options)
    }

    pub(super) fn set_option(
        &mut self,
        name: &str,
        value: &str,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let outcome = self.try_set_option(name, value);
        self.is_seed_given |= outcome.is_ok() && same_name(name, SEED);
        outcome.and_then(|()| self.draw_seed()).or_else(|error| send_error(out, error))
    }

    /// An engine that has yet to be made is made with the option, as there may be no memory for it.
    fn try_set_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        if let Slot::Idle(engine) = &mut self.slot {
            return engine.set_option(name, value);
        }
        let mut options = self.options().clone();
        options.set(name, value)?;
        self.slot = Slot::Idle(Box::new(Engine::new(options)?));
        Ok(())
    }

    pub(super) fn run_side_command(
        &mut self,
        command: SideCommand,
        board: &Board,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let text = match command {
            SideCommand::Hello(dialect) => return self.introduce(dialect, out),
            SideCommand::Debug(is_on) => {
                self.is_debugging = is_on;
                return Ok(());
            }
            SideCommand::Diagram => board
                .position()
                .map(|position| format!("{}\nPosition: {position}", board_text(position))),
            SideCommand::Eval => board.position().map(|position| {
                let score = self.options().evaluate(position);
                format!("eval {score} for {}", position.side_to_play())
            }),
            SideCommand::Help => Ok(HELP.trim_end().to_owned()),
            SideCommand::Refused(refusal) => Err(refusal),
        };
        match text {
            Ok(text) => send(out, text),
            Err(refusal) => send_error(out, refusal),
        }
    }

    fn introduce(&mut self, dialect: Dialect, out: &mut dyn Write) -> io::Result<()> {
        self.dialect = dialect;
        send_all(out, [Reply::Name(NAME.to_owned()), Reply::Author(AUTHOR.to_owned())])?;
        send_all(out, Options::specs().map(Reply::Option))?;
        send(out, Reply::HelloOk(dialect))
    }

    /// The job for `go_request`. If there is nothing to work out, it gives the `bestmove` at once.
    pub(super) fn go(
        &mut self,
        go_request: &GoRequest,
        board: &Board,
        out: &mut dyn Write,
    ) -> io::Result<Option<Job>> {
        send_all(out, self.remarks(go_request, board))?;
        let (remark, turn) = match self.start(&go_request.task, board) {
            Ok(Start::Job(job)) => return Ok(Some(job)),
            Ok(Start::Book(turn)) => (Some(Reply::Note("book turn".to_owned())), Some(turn)),
            Ok(Start::NoTurn) => (None, None),
            Err(refusal) => (Some(Reply::Error(refusal)), None),
        };
        send_all(out, remark.into_iter().chain([convert::best_turn(turn, None)]))?;
        Ok(None)
    }

    fn remarks(&self, go_request: &GoRequest, board: &Board) -> Vec<Reply> {
        let mut remarks = Vec::new();
        if let (true, Ok(position)) = (self.is_debugging, board.position()) {
            remarks.push(Reply::Note(format!("position {position}")));
        }
        if let Task::Search(go) = &go_request.task
            && !go.unknown_words.is_empty()
        {
            let words = go.unknown_words.join(" ");
            remarks.push(Reply::Note(format!("skipped {}, unknown to `go`", Quoted(&words))));
        }
        remarks
    }

    fn start(&mut self, task: &Task, board: &Board) -> Result<Start, Refusal> {
        match task {
            Task::Search(go) => self.start_search(go, board.game()?),
            Task::Perft(depth) => self.start_perft(*depth, board.game()?),
            Task::Refused(refusal) => Err(refusal.clone()),
        }
    }

    fn start_search(&mut self, go: &Go, game: &Game) -> Result<Start, Refusal> {
        let limits = convert::limits(go, game.position())?;
        // A client may ponder on a shot, and UCI has that answer wait for `stop` or `ponderhit`.
        if game.position().count_turns() == 0 && !go.ponder {
            return Ok(Start::NoTurn);
        }
        let is_uci = self.dialect == Dialect::Uci;
        let engine = self.engine().map_err(|error| error.to_string())?;
        let wants_turn_to_play = !go.is_endless() && is_free_choice(&limits);
        if wants_turn_to_play && let Some(turn) = engine.book_turn(game) {
            return Ok(Start::Book(turn));
        }
        let Options { show_wdl, ponder, settings, .. } = engine.options();
        let wdl_by = show_wdl.then(|| settings.model.clone());
        let style = Style { wdl_by, show_ponder: *ponder && is_uci };
        Ok(Start::Job(Job::Search(Box::new(Search::new(game.clone(), limits, style)))))
    }

    fn start_perft(&mut self, depth: u32, game: &Game) -> Result<Start, Refusal> {
        if depth > Perft::MAX_DEPTH {
            return Err(format!("perft {depth}: the depth is at most {}", Perft::MAX_DEPTH));
        }
        self.engine().map_err(|error| error.to_string())?;
        Ok(Start::Job(Job::Perft(Box::new(Divide::new(*game.position(), depth)))))
    }
}
