//! The streaming reader. The source makes lines of bytes, the lexer tokens of lines, the splitter
//! tells where a game's tokens end, and the builder makes a record of them.

mod builder;
mod entry;
mod lexer;
mod source;
mod splitter;
mod tag_line;
mod tag_values;
mod token;
mod words;

use std::io::{self, Read};

pub use entry::Entry;
use lexer::Lexer;
use source::Source;
use splitter::Splitter;
use tag_values::RulesPolicy;
use taka_movegen::Rules;

use crate::text::Encoding;

/// Reads an archive a game at a time, in memory that does not grow with the archive.
///
/// It takes UTF-8, UTF-16 with a byte-order mark and Windows-1252, gzipped or not, and does its own
/// buffering. A bad game is an [`Entry`] like any other, and the games after it still come. Only a
/// failure to read ends the archive early.
pub struct Reader<'a> {
    state: State<'a>,
    encoding: Encoding,
    rules: RulesPolicy,
}

enum State<'a> {
    Unopened(Box<dyn Read + Send + 'a>),
    Reading(Box<Splitter<'a>>),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, from which nothing is taken until the first game is asked for.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self {
            state: State::Unopened(Box::new(input)),
            encoding: Encoding::default(),
            rules: RulesPolicy::default(),
        }
    }

    /// Reads text that has no byte-order mark in this encoding.
    #[must_use]
    pub fn with_encoding(self, encoding: Encoding) -> Self {
        Self { encoding, ..self }
    }

    /// Gives this rule set, and the tag that names it, to the games that have no `Rules` tag.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.rules.untagged = rules;
        self
    }

    /// Gives every game the set of [`with_rules`](Self::with_rules), whatever its tag says.
    #[must_use]
    pub fn ignoring_rules_tags(mut self) -> Self {
        self.rules.ignores_tags = true;
        self
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut splitter = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => match Source::open(input, self.encoding) {
                Ok(source) => Box::new(Splitter::new(Lexer::new(source), self.rules)),
                Err(error) => return Some(Err(error)),
            },
            State::Reading(splitter) => splitter,
            State::Ended => return None,
        };
        let entry = splitter.next_entry().transpose();
        if matches!(entry, Some(Ok(_))) {
            self.state = State::Reading(splitter);
        }
        entry
    }
}
