//! Errors in parsing a command or a reply.

use std::fmt::{self, Display, Formatter, Write};

use crate::tmn::SyntaxError;

/// A line that is not a message of the protocol. It prints as the word at fault and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct ParseError {
    pub(super) verb: String,
    pub(super) fault: Fault,
}

impl ParseError {
    /// The line's first word, which tells what its sender meant: a faulty `go` is still owed a
    /// `bestmove`, and a faulty `bestmove` still ends a search.
    pub fn verb(&self) -> &str {
        &self.verb
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("unknown command {}: `help` lists the commands", Quoted(.0))]
    UnknownCommand(String),
    #[error("unknown reply {}", Quoted(.0))]
    UnknownReply(String),
    #[error("{} needs {wanted}", Quoted(after))]
    Missing { after: String, wanted: &'static str },
    #[error("{} after {}: expected {wanted}", Quoted(found), Quoted(after))]
    Unexpected { found: String, after: String, wanted: &'static str },
    #[error("{} after {}: the number is out of range", Quoted(found), Quoted(after))]
    OutOfRange { found: String, after: String },
    #[error("{}: {cause}", Quoted(found))]
    Malformed { found: String, cause: String },
    #[error(transparent)]
    Turn(#[from] SyntaxError),
    #[error("ply {0}: {1}")]
    Ply(usize, SyntaxError),
    #[error("position {}: {cause}", Quoted(found))]
    Position { found: String, cause: String },
}

/// Someone else's text as a message shows it: in backticks, cut short if it is long, and with
/// nothing that a terminal would act on.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl Quoted<'_> {
    /// Room for the longest position string.
    const MAX_CHARS: usize = 120;
}

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(Self::MAX_CHARS) {
            Some((cut, _)) => write!(f, "`{}...`", OneLine(&self.0[..cut])),
            None => write!(f, "`{}`", OneLine(self.0)),
        }
    }
}

/// Free text with its control characters escaped, so that it cannot break out of its line.
pub(super) struct OneLine<'a>(pub(super) &'a str);

impl Display for OneLine<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            if c.is_control() { write!(f, "{}", c.escape_default()) } else { f.write_char(c) }
        })
    }
}
