//! The lexer's tokens. They borrow the archive's text, and allocate only for an error.

use crate::archive::fault::Cause;
use crate::archive::{GameResult, Mark};
use crate::tmn::{SyntaxError, WrittenTurn};

pub(crate) enum Token<'a> {
    /// The value is as it was written, escapes and line breaks included.
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// What starts as a tag and is none.
    BadTag(Box<Cause>),
    /// A line of words above the first game, with why it is not a line of turns.
    Prose(Box<SyntaxError>),
    BlankLine,
    /// A line that starts with `%`, which PGN keeps for private use.
    Escape,
    /// `3.` or `3...`
    Number {
        value: u32,
        is_blacks: bool,
    },
    Turn(WrittenTurn),
    Mark(Mark),
    /// What stands between braces.
    Comment(&'a str),
    /// What follows a `;`.
    LineComment(&'a str),
    OpenVariation,
    CloseVariation,
    Result(GameResult),
    Bad(Box<Cause>),
}

impl Token<'_> {
    pub(super) fn bad(cause: impl Into<Cause>) -> Self {
        Self::Bad(Box::new(cause.into()))
    }

    pub(crate) fn is_blank_line(&self) -> bool {
        matches!(self, Self::BlankLine)
    }

    pub(crate) fn is_tag(&self) -> bool {
        matches!(self, Self::Tag { .. } | Self::BadTag(_))
    }

    /// Whether it may stand between games as well as inside one.
    pub(crate) fn is_filler(&self) -> bool {
        matches!(self, Self::BlankLine | Self::Escape | Self::Comment(_) | Self::LineComment(_))
    }

    pub(crate) fn is_first_number(&self) -> bool {
        matches!(self, Self::Number { value: 1, is_blacks: false })
    }
}
