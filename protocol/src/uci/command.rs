//! The commands that a client sends to an engine.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::error::{Fault, OneLine, ParseError};
use super::words::{Words, parse_line, write_field};
use super::{Go, Query, Setup};
use crate::tmn::WrittenTurn;

/// The two families of clients, which differ in a few words. It prints as `uci` or `ugi`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// The Universal Chess Interface.
    #[default]
    Uci,
    /// The Universal Game Interface, for runners that know no game's rules.
    Ugi,
}

impl Display for Dialect {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Uci => "uci",
            Self::Ugi => "ugi",
        })
    }
}

/// One line from a client to an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `uci` or `ugi`: asks for the engine's name and options.
    Hello(Dialect),
    /// `isready`: asks for `readyok`.
    IsReady,
    /// `setoption name N [value V]`.
    SetOption {
        /// The option's name, in any letter case.
        name: String,
        /// Its new value. A button has none.
        value: Option<String>,
    },
    /// `ucinewgame` or `uginewgame`: back to the start, with nothing remembered.
    NewGame(Dialect),
    /// `position ...`: the game to think about.
    Position(Setup),
    /// `go ...`: starts a search.
    Go(Go),
    /// `go perft D`: counts the sequences of D turns.
    Perft(u32),
    /// `stop`: ends every earlier `go`.
    Stop,
    /// `ponderhit`: the expected turn was played, so the search's limits now hold.
    PonderHit,
    /// `quit`.
    Quit,
    /// `debug on` or `debug off`.
    Debug(bool),
    /// `moves [PREFIX]`: asks for the legal turns, or those that begin with the prefix.
    Moves(Option<String>),
    /// `fen`: asks for the position string.
    Fen,
    /// `query ...`: asks about the state of the game.
    Query(Query),
    /// `preview STEPS`: asks for the board after the opening step of a turn.
    Preview(WrittenTurn),
    /// `d`: asks for a drawing of the board.
    Diagram,
    /// `eval`: asks for the static score.
    Eval,
    /// `help`: asks for the list of commands.
    Help,
}

impl FromStr for Command {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        parse_line(line, Self::is_verb, Self::parse)
    }
}

impl Command {
    /// UCI skips unknown words before a command. This engine's own commands must come first, or
    /// a mistyped `position startpos moves e3-e5` would be taken for `moves e3-e5`.
    fn is_verb(place: usize, word: &str) -> bool {
        let is_standard = matches!(word, "setoption" | "position" | "go" | "debug");
        let is_own = matches!(word, "moves" | "fen" | "query" | "preview" | "d" | "eval" | "help");
        is_standard || Self::signal(word).is_some() || (is_own && place == 0)
    }

    fn parse(verb: &str, words: &mut Words<'_>) -> Result<Self, Fault> {
        if let Some(signal) = Self::signal(verb) {
            // UCI has unknown words ignored, and these can mean only one thing.
            words.for_each(drop);
            return Ok(signal);
        }
        Ok(match verb {
            "setoption" => Self::parse_option(words)?,
            "position" => Self::Position(Setup::parse(words)?),
            "go" if words.take_keyword("perft") => Self::Perft(words.number()?),
            "go" => Self::Go(Go::parse(words)?),
            "debug" => Self::Debug(words.read("`on` or `off`", parse_switch)?),
            "moves" => Self::Moves(words.next().map(str::to_owned)),
            "fen" => Self::Fen,
            "query" => Self::Query(Query::parse(words)?),
            "preview" => Self::Preview(words.turn()?),
            "d" => Self::Diagram,
            "eval" => Self::Eval,
            "help" => Self::Help,
            _ => return Err(Fault::UnknownCommand(verb.to_owned())),
        })
    }

    /// The standard commands that are one word long.
    fn signal(verb: &str) -> Option<Self> {
        Some(match verb {
            "uci" => Self::Hello(Dialect::Uci),
            "ugi" => Self::Hello(Dialect::Ugi),
            "ucinewgame" => Self::NewGame(Dialect::Uci),
            "uginewgame" => Self::NewGame(Dialect::Ugi),
            "isready" => Self::IsReady,
            "stop" => Self::Stop,
            "ponderhit" => Self::PonderHit,
            "quit" => Self::Quit,
            _ => return None,
        })
    }

    fn parse_option(words: &mut Words<'_>) -> Result<Self, Fault> {
        words.keyword("name", "`name`")?;
        let name = words.text_until(&["value"]);
        if name.is_empty() {
            return Err(words.missing("the name of an option"));
        }
        let value = words.take_keyword("value").then(|| words.spaced_text());
        Ok(Self::SetOption { name, value })
    }
}

fn parse_switch(word: &str) -> Option<bool> {
    match word {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    }
}

impl Display for Command {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hello(dialect) => dialect.fmt(f),
            Self::IsReady => f.write_str("isready"),
            Self::SetOption { name, value } => {
                write!(f, "setoption name {}", OneLine(name))?;
                write_field(f, "value", value.as_deref().map(OneLine))
            }
            Self::NewGame(dialect) => write!(f, "{dialect}newgame"),
            Self::Position(setup) => setup.fmt(f),
            Self::Go(go) => go.fmt(f),
            Self::Perft(depth) => write!(f, "go perft {depth}"),
            Self::Stop => f.write_str("stop"),
            Self::PonderHit => f.write_str("ponderhit"),
            Self::Quit => f.write_str("quit"),
            Self::Debug(true) => f.write_str("debug on"),
            Self::Debug(false) => f.write_str("debug off"),
            Self::Moves(None) => f.write_str("moves"),
            Self::Moves(Some(prefix)) => write!(f, "moves {}", OneLine(prefix)),
            Self::Fen => f.write_str("fen"),
            Self::Query(query) => query.fmt(f),
            Self::Preview(steps) => write!(f, "preview {steps}"),
            Self::Diagram => f.write_str("d"),
            Self::Eval => f.write_str("eval"),
            Self::Help => f.write_str("help"),
        }
    }
}
