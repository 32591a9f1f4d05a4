//! The smallest parts of an archive.

use std::ops::Range;

use crate::archive::fault::Cause;
use crate::archive::tags::Tag;
use crate::archive::{Comment, GameResult, MAX_GAME_BYTES, Mark, Place};
use crate::tmn::{SyntaxError, WrittenTurn};

pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) place: Place,
    /// The whole of the lines that it stands on.
    pub(super) bytes: Range<u64>,
}

/// What is large is boxed, since every token is moved several times.
pub(super) enum Kind {
    Tag(Box<Tag>),
    /// What starts as a tag and is none.
    BadTag,
    /// A line of words above the first game, with why it is not a line of turns.
    Prose(Box<SyntaxError>),
    BlankLine,
    /// `3.` or `3...`
    Number {
        value: u64,
        is_blacks: bool,
    },
    Turn(WrittenTurn),
    Mark(Mark),
    Comment {
        comment: Comment,
        is_braced: bool,
    },
    OpenVariation,
    CloseVariation,
    Result(GameResult),
    Bad(Box<Cause>),
}

impl Kind {
    pub(super) fn bad(cause: impl Into<Cause>) -> Self {
        Self::Bad(Box::new(cause.into()))
    }
}

impl Token {
    pub(super) fn is_blank_line(&self) -> bool {
        matches!(self.kind, Kind::BlankLine)
    }

    pub(super) fn is_tag(&self) -> bool {
        matches!(self.kind, Kind::Tag(_) | Kind::BadTag)
    }

    /// Whether it may stand between games as well as inside one.
    pub(super) fn is_filler(&self) -> bool {
        matches!(self.kind, Kind::BlankLine | Kind::Comment { .. })
    }

    /// Whether it is beyond what a game that starts at the offset `start` may take.
    pub(super) fn is_too_far_from(&self, start: u64) -> bool {
        self.bytes.end - start > MAX_GAME_BYTES as u64
    }
}
