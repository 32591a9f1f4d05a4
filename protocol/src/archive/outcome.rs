//! The values of the `Result` and `Termination` tags.

use std::fmt;

use taka_movegen::{Color, Ending};

use crate::tmn::is_dash;

/// The value of the `Result` tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameResult {
    /// `1-0` or `0-1`
    Win(Color),
    /// `1/2-1/2`
    Draw,
    /// `*`
    #[default]
    Unfinished,
}

impl GameResult {
    /// As the tag spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Win(Color::White) => "1-0",
            Self::Win(Color::Black) => "0-1",
            Self::Draw => "1/2-1/2",
            Self::Unfinished => "*",
        }
    }

    pub(crate) fn from_text(text: &str) -> Option<Self> {
        let Some((white, black)) = text.split_once(is_dash) else {
            return match text {
                "*" => Some(Self::Unfinished),
                "1/2" | "½" => Some(Self::Draw),
                _ => None,
            };
        };
        match (white.trim(), black.trim()) {
            ("1", "0") => Some(Self::Win(Color::White)),
            ("0", "1") => Some(Self::Win(Color::Black)),
            ("1/2", "1/2") | ("½", "½") => Some(Self::Draw),
            _ => None,
        }
    }
}

impl From<Ending> for GameResult {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Goal(scorer) => Self::Win(scorer),
            Ending::Repetition | Ending::Fifty | Ending::NoTurn => Self::Draw,
        }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The values of the `Termination` tag that this project writes. People write others too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Termination {
    /// A goal was scored.
    Goal,
    /// A position stood for the third time.
    Repetition,
    /// Fifty turns left the balls where they were.
    Fifty,
    /// The side to play had no legal turn.
    NoTurn,
    /// The game reached the length at which it was to be cut off.
    MaxPlies,
    /// A player ran out of time.
    Time,
    /// A player made an illegal turn.
    Illegal,
    /// A player's program failed.
    Crash,
    /// Both players' scores had long agreed on the result.
    Adjudication,
}

impl Termination {
    /// As the tag spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Repetition => "repetition",
            Self::Fifty => "fifty",
            Self::NoTurn => "noturn",
            Self::MaxPlies => "maxplies",
            Self::Time => "time",
            Self::Illegal => "illegal",
            Self::Crash => "crash",
            Self::Adjudication => "adjudication",
        }
    }
}

impl From<Ending> for Termination {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Goal(_) => Self::Goal,
            Ending::Repetition => Self::Repetition,
            Ending::Fifty => Self::Fifty,
            Ending::NoTurn => Self::NoTurn,
        }
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
