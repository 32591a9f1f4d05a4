//! Parses a line into a command, classed by when it takes effect.
//!
//! A line that is refused keeps its place and its kind: a faulty `go` is still owed its `bestmove`
//! after those before it, and a faulty `position` still spoils the `go` that follows.

use taka_protocol::tmn::WrittenTurn;
use taka_protocol::uci::{Command, Dialect, Go, Query, Quoted, Setup};

use super::input::{Line, MAX_LINE_MIB};

/// Why a line could not be read, as the client is told.
pub(super) type Refusal = String;

pub(super) enum Message {
    Signal(Signal),
    Request(Request),
}

/// Takes effect as soon as it is heard, on the `go` commands before it.
pub(super) enum Signal {
    Stop,
    PonderHit,
    Quit,
}

/// Takes its place in the queue.
#[derive(Debug)]
pub(super) enum Request {
    IsReady,
    NewGame,
    Position(Result<Setup, Refusal>),
    SetOption { name: String, value: String },
    Go(GoRequest),
    Question(Question),
    SideCommand(SideCommand),
}

/// A `go`, with what has been heard about it since.
#[derive(Debug)]
pub(super) struct GoRequest {
    pub(super) task: Task,
    pub(super) is_stopped: bool,
}

#[derive(Debug)]
pub(super) enum Task {
    Search(Box<Go>),
    Perft(u32),
    Refused(Refusal),
}

/// Needs only the position, so it is answered during a search.
#[derive(Debug)]
pub(super) enum Question {
    Moves(Option<String>),
    Fen,
    Query(Result<Query, Refusal>),
    Preview(WrittenTurn),
    Refused(Refusal),
}

/// Leaves the game and the search alone, so it is no reason to stop an endless search.
#[derive(Debug)]
pub(super) enum SideCommand {
    Hello(Dialect),
    Debug(bool),
    Diagram,
    Eval,
    Help,
    Refused(Refusal),
}

impl GoRequest {
    /// The search that this asks for, unless it has been stopped.
    pub(super) fn live_search(&self) -> Option<&Go> {
        match &self.task {
            Task::Search(go) if !self.is_stopped => Some(go),
            _ => None,
        }
    }

    pub(super) fn is_pondering(&self) -> bool {
        self.live_search().is_some_and(|go| go.ponder)
    }

    /// Whether its `bestmove` waits for another command.
    pub(super) fn is_endless(&self) -> bool {
        self.live_search().is_some_and(Go::is_endless)
    }
}

impl Request {
    fn go(task: Task) -> Self {
        Self::Go(GoRequest { task, is_stopped: false })
    }

    fn refused(verb: &str, refusal: Refusal) -> Self {
        match verb {
            "position" => Self::Position(Err(refusal)),
            "go" => Self::go(Task::Refused(refusal)),
            "query" => Self::Question(Question::Query(Err(refusal))),
            "moves" | "fen" | "preview" => Self::Question(Question::Refused(refusal)),
            _ => Self::SideCommand(SideCommand::Refused(refusal)),
        }
    }
}

impl From<Line> for Message {
    fn from(line: Line) -> Self {
        match line {
            Line::Whole(text) => match text.parse::<Command>() {
                Ok(command) => command.into(),
                Err(error) => Self::Request(Request::refused(error.verb(), error.to_string())),
            },
            Line::TooLong(verb) => {
                let refusal =
                    format!("{}: the line is longer than {MAX_LINE_MIB} MiB", Quoted(&verb));
                Self::Request(Request::refused(&verb, refusal))
            }
        }
    }
}

impl From<Command> for Message {
    fn from(command: Command) -> Self {
        Self::Request(match command {
            Command::Stop => return Self::Signal(Signal::Stop),
            Command::PonderHit => return Self::Signal(Signal::PonderHit),
            Command::Quit => return Self::Signal(Signal::Quit),
            Command::IsReady => Request::IsReady,
            Command::NewGame(_) => Request::NewGame,
            Command::Position(setup) => Request::Position(Ok(setup)),
            Command::SetOption { name, value } => {
                Request::SetOption { name, value: value.unwrap_or_default() }
            }
            Command::Go(go) => Request::go(Task::Search(Box::new(go))),
            Command::Perft(depth) => Request::go(Task::Perft(depth)),
            Command::Moves(prefix) => Request::Question(Question::Moves(prefix)),
            Command::Fen => Request::Question(Question::Fen),
            Command::Query(query) => Request::Question(Question::Query(Ok(query))),
            Command::Preview(steps) => Request::Question(Question::Preview(steps)),
            Command::Hello(dialect) => Request::SideCommand(SideCommand::Hello(dialect)),
            Command::Debug(is_on) => Request::SideCommand(SideCommand::Debug(is_on)),
            Command::Diagram => Request::SideCommand(SideCommand::Diagram),
            Command::Eval => Request::SideCommand(SideCommand::Eval),
            Command::Help => Request::SideCommand(SideCommand::Help),
            other => {
                Request::SideCommand(SideCommand::Refused(format!("`{other}` is not supported")))
            }
        })
    }
}
