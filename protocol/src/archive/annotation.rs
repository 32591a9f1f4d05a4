//! What may be said about a turn: marks, comments, and the notes that programs leave in comments.

use std::fmt;
use std::ops::Range;

use super::text::{is_plain, is_spacing};
use crate::tmn::is_dash;

/// A judgement of a turn, as in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
    /// `$` and a number.
    Numbered(u8),
}

impl Mark {
    pub(super) fn from_text(text: &str) -> Option<Self> {
        Some(match text {
            "!" => Self::Good,
            "?" => Self::Mistake,
            "!!" => Self::Brilliant,
            "??" => Self::Blunder,
            "!?" => Self::Interesting,
            "?!" => Self::Dubious,
            _ => Self::Numbered(text.strip_prefix('$')?.parse().ok()?),
        })
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Numbered(number) => return write!(f, "${number}"),
        })
    }
}

/// A search's score, from the side of the player who made the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eval {
    /// An advantage, as the protocol's `cp`.
    Cp(i32),
    /// A forced goal in so many of the player's turns; negative if conceded.
    Mate(i32),
}

/// Where a program took its turn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// `{book}`
    Book,
    /// `{random}`
    Random,
    /// `{[%eval cp 31]}` or `{[%eval mate 2]}`
    Eval(Eval),
}

/// Free text, on one line and with single spaces, since wrapping is no part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment(String);

impl Comment {
    /// Takes any text. Runs of spaces and control characters become one space.
    pub fn new(text: &str) -> Self {
        let is_gap = |pair: &[u8]| pair == b"  ";
        if is_plain(text) && !text.as_bytes().windows(2).any(is_gap) {
            return Self(text.trim_ascii().to_owned());
        }
        let mut joined = String::with_capacity(text.len());
        for word in text.split(is_spacing).filter(|word| !word.is_empty()) {
            if !joined.is_empty() {
                joined.push(' ');
            }
            joined.push_str(word);
        }
        Self(joined)
    }

    /// The text, without its braces.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The note that it holds. A score may stand among other words.
    pub fn note(&self) -> Option<Note> {
        if self.0.eq_ignore_ascii_case("book") {
            Some(Note::Book)
        } else if self.0.eq_ignore_ascii_case("random") {
            Some(Note::Random)
        } else {
            self.find_eval().map(|(_, eval)| Note::Eval(eval))
        }
    }

    /// Takes the score out, and tells whether any words are left.
    pub(super) fn remove_eval(&mut self) -> bool {
        if let Some((range, _)) = self.find_eval() {
            self.0.replace_range(range, "");
            *self = Self::new(&self.0);
        }
        !self.0.is_empty()
    }

    fn find_eval(&self) -> Option<(Range<usize>, Eval)> {
        const OPENING: &str = "[%eval ";
        let start = self.0.find(OPENING)?;
        let end = start + self.0[start..].find(']')?;
        let (unit, number) = self.0[start + OPENING.len()..end].split_once(' ')?;
        let number = number.trim().replace(is_dash, "-").parse().ok()?;
        let eval = match unit {
            "cp" => Eval::Cp(number),
            "mate" => Eval::Mate(number),
            _ => return None,
        };
        Some((start..end + 1, eval))
    }
}

impl From<Note> for Comment {
    fn from(note: Note) -> Self {
        Self(match note {
            Note::Book => "book".to_owned(),
            Note::Random => "random".to_owned(),
            Note::Eval(Eval::Cp(score)) => format!("[%eval cp {score}]"),
            Note::Eval(Eval::Mate(turns)) => format!("[%eval mate {turns}]"),
        })
    }
}
