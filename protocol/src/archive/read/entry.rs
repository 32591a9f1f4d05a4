//! One game of an archive, good or bad.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::OnceLock;

use taka_movegen::Game;

use super::Settings;
use super::builder::{Built, build, build_tags, play};
use super::lexer::Context;
use super::lines::after_margin;
use super::locator::columns;
use super::splitter::Ending;
use crate::archive::{Fault, GameRecord, Place, Played, Tags};
use crate::text::Encoding;

/// One game of an archive, good or bad, and where it stands.
///
/// It holds the game's text, and parses it only when asked. So entries can be sent to other
/// threads, and a game costs little if only its [tags](Self::tags) are wanted.
#[derive(Clone, Debug)]
pub struct Entry {
    number: u64,
    bytes: Option<Range<u64>>,
    source: Source,
    tags: OnceLock<Tags>,
}

/// A game's text, and what the reader found out about it.
#[derive(Clone, Debug)]
pub(super) struct Source {
    pub(super) text: String,
    /// Up to the end of its last tag, or of its title.
    pub(super) head_length: usize,
    pub(super) ending: Ending,
    /// Of the start of the text.
    pub(super) place: Place,
    pub(super) context: Context,
    /// If so, the text is only the game's beginning.
    pub(super) is_too_long: bool,
    /// The offset of the first U+FFFD that stands for bytes which are not text in this encoding.
    pub(super) undecodable: Option<(usize, Encoding)>,
    pub(super) precedes_ignored_tail: bool,
    pub(super) settings: Settings,
}

impl Entry {
    pub(super) fn new(number: u64, bytes: Option<Range<u64>>, source: Source) -> Self {
        Self { number, bytes, source, tags: OnceLock::new() }
    }

    /// Which game of its archive it is, from 1, bad games counted.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Where it starts.
    pub fn place(&self) -> Place {
        let Source { text, place, .. } = &self.source;
        let indentation = columns(&text[..text.len() - after_margin(text).len()]);
        Place { column: place.column.saturating_add(indentation), ..*place }
    }

    /// Its bytes in the archive, up to and with its closing blank line. `None` if the archive
    /// is gzipped, or is not UTF-8 as far as there.
    pub fn bytes(&self) -> Option<Range<u64>> {
        self.bytes.clone()
    }

    /// Its text as the archive has it, with its line ends and its closing blank line. Of a game
    /// that is past the limit on length, only the beginning is kept.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// A text that any reader takes for this game: its own, or else its canonical form, if it needs
    /// a `Rules` tag for the set that it was [given](super::Reader::with_rules).
    pub fn standalone_text(&self) -> Cow<'_, str> {
        if self.source.settings.rules.given.is_none() {
            return self.text().into();
        }
        let under = |settings| Source { settings, ..self.source.clone() };
        if build_tags(&under(Settings::default())).named_rules().ok() == Some(self.tags().rules()) {
            return self.text().into();
        }
        let with_comments = Settings { drops_comments: false, ..self.source.settings };
        build(&under(with_comments)).record.to_string().into()
    }

    /// Leaves out its comments, and so its notes, which makes it quicker to read. The warnings and
    /// errors stay the same.
    #[must_use]
    pub fn without_comments(mut self) -> Self {
        self.source.settings.drops_comments = true;
        self
    }

    /// Whether the blank line after its turns is there. Without it the game may have been cut
    /// short, even if all that is left of it is legal.
    pub fn is_closed(&self) -> bool {
        self.source.ending == Ending::Closed
    }

    /// Its tags, as far as they could be read: a bad game has them too.
    pub fn tags(&self) -> &Tags {
        self.tags.get_or_init(|| build_tags(&self.source))
    }

    /// The game as written, not checked against the rules.
    ///
    /// # Errors
    ///
    /// The first thing in it that is not well formed, or a tag that does not fit the turns.
    pub fn into_record(self) -> Result<GameRecord, Fault> {
        self.into_record_with(|_| {})
    }

    /// As [`into_record`](Self::into_record), and hands each warning to `warn`.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn into_record_with(self, warn: impl FnMut(Fault)) -> Result<GameRecord, Fault> {
        let (number, place) = (self.number, self.place());
        let Built { record, fault, warnings } = build(&self.source);
        warnings.into_iter().map(|each| each.in_game(number, place).into_warning()).for_each(warn);
        fault.map_or(Ok(record), |fault| Err(fault.in_game(number, place)))
    }

    /// The game in canonical form, and [replayed](GameRecord::replay).
    ///
    /// # Errors
    ///
    /// The first thing in it that is not well formed, or else the first that breaks a rule.
    pub fn replay(self) -> Result<(GameRecord, Game), Fault> {
        self.replay_with(|_| {})
    }

    /// As [`replay`](Self::replay), and hands each warning to `warn`.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn replay_with(self, mut warn: impl FnMut(Fault)) -> Result<(GameRecord, Game), Fault> {
        let (number, place) = (self.number, self.place());
        let mut record = self.into_record_with(&mut warn)?;
        let mut warnings = Vec::new();
        let game = record.replay_with(&mut warnings);
        warnings.into_iter().map(|each| each.in_game(number, place).into_warning()).for_each(warn);
        Ok((record, game.map_err(|fault| fault.in_game(number, place))?))
    }

    /// The tags, the game and the notes of [`replay_with`](Self::replay_with), with the same
    /// warnings and errors. It is quicker, since it keeps no record.
    ///
    /// # Errors
    ///
    /// As there.
    pub fn play_with(self, warn: impl FnMut(Fault)) -> Result<Played, Fault> {
        play(&self.source).map_or_else(|| self.replay_with(warn).map(Played::from), Ok)
    }
}
