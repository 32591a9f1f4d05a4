//! The `query` command and its `response`.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Color, Square};

use super::error::Fault;
use super::words::{Words, parse_word, write_each};

/// A question about the game. It prints as a whole `query` command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Query {
    /// `p1turn`: is White to play?
    WhiteToPlay,
    /// `gameover`: has the game ended?
    GameOver,
    /// `result`: who won?
    Result,
    /// `reason`: how did it end?
    Reason,
    /// `offside SQUARE`: where is the offside line for the piece on this square?
    Offside(Square),
}

impl Query {
    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        if words.take_keyword("offside") {
            return words.parsed("the kicker's square").map(Self::Offside);
        }
        words.read("`p1turn`, `gameover`, `result`, `reason` or `offside`", |word| match word {
            "p1turn" => Some(Self::WhiteToPlay),
            "gameover" => Some(Self::GameOver),
            "result" => Some(Self::Result),
            "reason" => Some(Self::Reason),
            _ => None,
        })
    }
}

impl Display for Query {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::WhiteToPlay => f.write_str("query p1turn"),
            Self::GameOver => f.write_str("query gameover"),
            Self::Result => f.write_str("query result"),
            Self::Reason => f.write_str("query reason"),
            Self::Offside(kicker) => write!(f, "query offside {kicker}"),
        }
    }
}

/// The answer to a [`Query`]. It prints as a whole `response` line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Response {
    /// `true` or `false`.
    Truth(bool),
    /// `p1win` or `p2win`, a result.
    Win(Color),
    /// `draw`, a result.
    Draw,
    /// `goal`, a reason.
    Goal,
    /// `repetition`, a reason.
    Repetition,
    /// `fifty`, a reason.
    Fifty,
    /// `noturn`, a reason.
    NoTurn,
    /// `none`: the game goes on, or the question has no answer.
    None,
    /// The offside line for a kicker.
    Offside {
        /// The last row on which a teammate is onside, numbered from 1 as in a square's name.
        last_onside_row: u8,
        /// The teammates beyond it.
        teammates: Vec<Square>,
    },
}

impl Response {
    pub(super) fn parse(words: &mut Words<'_>) -> Result<Self, Fault> {
        if let Some(last_onside_row) = words.next_as(|word| word.parse().ok()) {
            let teammates = words.map(parse_word).collect::<Result<_, _>>()?;
            return Ok(Self::Offside { last_onside_row, teammates });
        }
        words.read("the answer to a query", |word| match word {
            "true" => Some(Self::Truth(true)),
            "false" => Some(Self::Truth(false)),
            "p1win" => Some(Self::Win(Color::White)),
            "p2win" => Some(Self::Win(Color::Black)),
            "draw" => Some(Self::Draw),
            "goal" => Some(Self::Goal),
            "repetition" => Some(Self::Repetition),
            "fifty" => Some(Self::Fifty),
            "noturn" => Some(Self::NoTurn),
            "none" => Some(Self::None),
            _ => None,
        })
    }
}

impl Display for Response {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("response ")?;
        match self {
            Self::Truth(truth) => write!(f, "{truth}"),
            Self::Win(Color::White) => f.write_str("p1win"),
            Self::Win(Color::Black) => f.write_str("p2win"),
            Self::Draw => f.write_str("draw"),
            Self::Goal => f.write_str("goal"),
            Self::Repetition => f.write_str("repetition"),
            Self::Fifty => f.write_str("fifty"),
            Self::NoTurn => f.write_str("noturn"),
            Self::None => f.write_str("none"),
            Self::Offside { last_onside_row, teammates } => {
                write!(f, "{last_onside_row}")?;
                write_each(f, teammates)
            }
        }
    }
}
