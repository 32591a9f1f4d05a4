//! Annotations of a turn: marks, comments, and the notes that programs leave in comments.

use std::fmt;

use taka_movegen::{Color, Score};

use super::eval;
use super::short_text::ShortText;
use super::text::{is_plain, is_spacing};

/// A judgement of a turn, as in PGN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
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
            // The signs for who stands better, by the numbers that PGN gives them.
            "=" => Self::Numbered(10),
            "∞" => Self::Numbered(13),
            "+=" | "+/=" | "⩲" => Self::Numbered(14),
            "=+" | "=/+" | "⩱" => Self::Numbered(15),
            "±" | "+/-" => Self::Numbered(16),
            "∓" | "-/+" => Self::Numbered(17),
            "+-" | "+−" | "+–" => Self::Numbered(18),
            "-+" | "−+" | "–+" => Self::Numbered(19),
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

/// Where a program took its turn from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Note {
    /// `{book}`
    Book,
    /// `{random}`
    Random,
    /// `{[%eval cp 31]}` or `{[%eval mate 2]}`
    Eval(Score),
}

/// Free text, on one line and with single spaces, since wrapping is no part of a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Comment(ShortText);

impl Comment {
    /// Takes any text. Runs of spaces and control characters become one space.
    pub fn new(text: &str) -> Self {
        let is_gap = |pair: &[u8]| pair == b"  ";
        if is_plain(text) && !text.as_bytes().windows(2).any(is_gap) {
            return Self(text.trim_ascii().into());
        }
        let mut joined = String::with_capacity(text.len());
        for word in text.split(is_spacing).filter(|word| !word.is_empty()) {
            if !joined.is_empty() {
                joined.push(' ');
            }
            joined.push_str(word);
        }
        Self(joined.as_str().into())
    }

    /// The text, without its braces.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The note that it holds. A score may stand among other words.
    ///
    /// A score from White's side, as in `[%eval 0.31]`, is a note only beside its turn: see
    /// [`RecordedTurn::notes`](super::RecordedTurn::notes).
    pub fn note(&self) -> Option<Note> {
        self.note_for(None)
    }

    /// The note that it holds on a turn of `player`'s.
    pub(super) fn note_for(&self, player: Option<Color>) -> Option<Note> {
        if self.0.eq_ignore_ascii_case("book") {
            Some(Note::Book)
        } else if self.0.eq_ignore_ascii_case("random") {
            Some(Note::Random)
        } else {
            eval::read(&self.0, player).map(Note::Eval)
        }
    }

    /// Takes out every `[%eval]`, and tells whether the comment is still wanted.
    pub(super) fn remove_evals(&mut self) -> bool {
        let Some(rest) = eval::without_commands(&self.0) else { return true };
        *self = Self::new(&rest);
        !self.0.is_empty()
    }
}

/// Displays as its text, without braces.
impl fmt::Display for Comment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<Note> for Comment {
    fn from(note: Note) -> Self {
        Self(match note {
            Note::Book => "book".into(),
            Note::Random => "random".into(),
            Note::Eval(score) => eval::command(score).as_str().into(),
        })
    }
}
