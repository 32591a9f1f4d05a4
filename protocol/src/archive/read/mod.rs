//! The streaming reader, in two halves.
//!
//! The first runs in order. It keeps a window on the text, and the splitter tells where in it a
//! game ends. The second runs on whichever thread asks an entry for its game: the lexer makes
//! tokens of that game's text, and the builder a record of them.

mod builder;
mod entry;
mod games;
mod lexer;
mod lines;
mod locator;
mod lost_signs;
mod splitter;
mod tag_values;
mod window;

use std::fmt;
use std::io::{self, Read};
use std::str::FromStr;

use taka_movegen::Rules;

pub use self::entry::Entry;
use self::games::Games;
use self::tag_values::RulesPolicy;
use self::window::Window;
use super::fault::Cause;
use super::{Fault, GameRecord};
use crate::text::{Encoding, Input, decoded};

/// Reads an archive a game at a time, in memory that does not grow with the archive.
///
/// It takes UTF-8, UTF-16 with a byte-order mark or a [named encoding](Self::with_encoding),
/// gzipped or not, and does its own buffering. A bad game is an [`Entry`] like any other, and the
/// games after it still come. Only a failure to read ends the archive early.
pub struct Reader<'a> {
    state: State<'a>,
    settings: Settings,
}

enum State<'a> {
    Unopened(Input<'a>),
    Reading(Box<Games<'a>>),
    Ended,
}

#[derive(Clone, Copy, Debug, Default)]
struct Settings {
    encoding: Encoding,
    rules: RulesPolicy,
    drops_comments: bool,
}

impl<'a> Reader<'a> {
    /// A reader of `input`, from which nothing is taken until the first game is asked for.
    pub fn new(input: impl Read + Send + 'a) -> Self {
        Self { state: State::Unopened(Box::new(input)), settings: Settings::default() }
    }

    /// Reads text that has no byte-order mark in this encoding.
    #[must_use]
    pub fn with_encoding(mut self, encoding: Encoding) -> Self {
        self.settings.encoding = encoding;
        self
    }

    /// Gives this rule set, and the tag that names it, to the games that have no `Rules` tag, and
    /// with a warning to those whose tag names no set. Without it, those are bad games.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.settings.rules.given = Some(rules);
        self
    }

    /// Gives every game the set of [`with_rules`](Self::with_rules), whatever its tag says.
    #[must_use]
    pub fn ignoring_rules_tags(mut self) -> Self {
        self.settings.rules.ignores_tags = true;
        self
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut games = match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(input) => match decoded(input, self.settings.encoding) {
                Ok(text) => Box::new(Games::new(Window::new(text), self.settings)),
                Err(error) => return Some(Err(error)),
            },
            State::Reading(games) => games,
            State::Ended => return None,
        };
        let entry = games.next_entry().transpose();
        if matches!(entry, Some(Ok(_))) {
            self.state = State::Reading(games);
        }
        entry
    }
}

impl std::iter::FusedIterator for Reader<'_> {}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("settings", &self.settings).finish_non_exhaustive()
    }
}

/// Reads a text that holds one game, and does not [replay](GameRecord::replay) it.
impl FromStr for GameRecord {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut entries = Reader::new(text.as_bytes()).flatten();
        match (entries.next(), entries.next()) {
            (Some(only), None) => only.into_record(),
            (None, _) => Err(Fault::new(None, Cause::NotOneGame("no game"))),
            (_, Some(more)) => Err(Fault::new(Some(more.place()), Cause::NotOneGame("more games"))),
        }
    }
}
