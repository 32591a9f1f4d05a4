//! The replies that an engine sends to a client.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use taka_movegen::Position;

use super::error::{Fault, OneLine, ParseError};
use super::setup::parse_position;
use super::words::{Words, parse_line, write_each, write_field};
use super::{Dialect, Info, OptionSpec, Response};
use crate::tmn::WrittenTurn;

/// Stands in `bestmove` where there is no turn to give.
const NO_TURN: &str = "(none)";

/// One line from an engine to a client. What `d`, `eval` and `help` print is for people, and is
/// not among them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// `id name ...`.
    Name(String),
    /// `id author ...`.
    Author(String),
    /// `option ...`.
    Option(OptionSpec),
    /// `uciok` or `ugiok`: the end of the engine's introduction.
    HelloOk(Dialect),
    /// `readyok`.
    ReadyOk,
    /// `info ...`: news of a search.
    Info(Info),
    /// `info string ...`: a remark.
    Note(String),
    /// `info string error: ...`: a command was refused.
    Error(String),
    /// `bestmove T [ponder T]`: the end of a search.
    BestMove {
        /// The turn chosen, or `None` for `(none)`.
        turn: Option<WrittenTurn>,
        /// The answer that the engine expects.
        ponder: Option<WrittenTurn>,
    },
    /// `T: N`: one first turn's share of a perft.
    PerftShare(WrittenTurn, u128),
    /// `Nodes searched: N`: the end of a perft.
    PerftTotal(u128),
    /// `moves T...`: legal turns.
    Moves(Vec<WrittenTurn>),
    /// `fen POS`.
    Fen(Position),
    /// `response ...`.
    Response(Response),
    /// `preview POS`. It stays text, since a board in the middle of a turn is not a position.
    Preview(String),
}

impl FromStr for Reply {
    type Err = ParseError;

    fn from_str(line: &str) -> Result<Self, ParseError> {
        parse_line(line, |place, _| place == 0, Self::parse)
    }
}

impl Reply {
    fn parse(verb: &str, words: &mut Words<'_>) -> Result<Self, Fault> {
        let reply = match verb {
            "id" if words.take_keyword("name") => Self::Name(words.text()),
            "id" if words.take_keyword("author") => Self::Author(words.text()),
            "option" => Self::Option(OptionSpec::parse(words)?),
            "uciok" => Self::HelloOk(Dialect::Uci),
            "ugiok" => Self::HelloOk(Dialect::Ugi),
            "readyok" => Self::ReadyOk,
            "info" if words.take_keyword("string") => Self::parse_remark(words),
            "info" => Self::Info(Info::parse(words)?),
            "bestmove" => Self::parse_best_move(words)?,
            "Nodes" if words.take_keyword("searched:") => Self::PerftTotal(words.number()?),
            "moves" => Self::Moves(words.map(str::parse).collect::<Result<_, _>>()?),
            "fen" => Self::Fen(parse_position(words)?),
            "response" => Self::Response(Response::parse(words)?),
            "preview" => Self::Preview(words.text()),
            _ => match verb.strip_suffix(':').map(str::parse) {
                Some(Ok(turn)) => Self::PerftShare(turn, words.number()?),
                _ => return Err(Fault::UnknownReply(verb.to_owned())),
            },
        };
        // UCI has a client skip the words that it does not know.
        if matches!(
            reply,
            Self::Option(_) | Self::HelloOk(_) | Self::ReadyOk | Self::BestMove { .. }
        ) {
            words.for_each(drop);
        }
        Ok(reply)
    }

    fn parse_remark(words: &mut Words<'_>) -> Self {
        let kind = if words.take_keyword("error:") { Self::Error } else { Self::Note };
        kind(words.text())
    }

    /// Only the turn itself counts: no engine should lose a game by what it writes after it.
    fn parse_best_move(words: &mut Words<'_>) -> Result<Self, Fault> {
        let turn = if words.take_keyword(NO_TURN) { None } else { Some(words.turn()?) };
        let ponder = if words.take_keyword("ponder") { words.turn().ok() } else { None };
        Ok(Self::BestMove { turn, ponder })
    }
}

impl Display for Reply {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "id name {}", OneLine(name)),
            Self::Author(author) => write!(f, "id author {}", OneLine(author)),
            Self::Option(option) => option.fmt(f),
            Self::HelloOk(dialect) => write!(f, "{dialect}ok"),
            Self::ReadyOk => f.write_str("readyok"),
            Self::Info(info) => info.fmt(f),
            Self::Note(note) => write!(f, "info string {}", OneLine(note)),
            Self::Error(error) => write!(f, "info string error: {}", OneLine(error)),
            Self::BestMove { turn: None, .. } => write!(f, "bestmove {NO_TURN}"),
            Self::BestMove { turn: Some(turn), ponder } => {
                write!(f, "bestmove {turn}")?;
                write_field(f, "ponder", ponder.as_ref())
            }
            Self::PerftShare(turn, count) => write!(f, "{turn}: {count}"),
            Self::PerftTotal(count) => write!(f, "Nodes searched: {count}"),
            Self::Moves(turns) => {
                f.write_str("moves")?;
                write_each(f, turns)
            }
            Self::Fen(position) => write!(f, "fen {position}"),
            Self::Response(response) => response.fmt(f),
            Self::Preview(board) => write!(f, "preview {}", OneLine(board)),
        }
    }
}
