//! Cuts the text of an archive into the texts of its games.

use std::io;
use std::ops::Range;

use super::Settings;
use super::entry::{Entry, Source};
use super::lexer::{Context, opens_tag, opens_turns};
use super::lines::{after_margin, lines};
use super::splitter::{Ending, Extent, skim, split};
use super::window::Window;
use crate::archive::MAX_GAME_BYTES;
use crate::archive::text::is_spacing;

/// How much is kept of a game that is too long: enough for its tags.
const KEPT_OF_LONG_GAME: usize = 4 << 10;

pub(super) struct Games<'a> {
    window: Window<'a>,
    settings: Settings,
    count: u64,
    is_line_start: bool,
    /// Whether the last game was refused for its length before its end came.
    is_in_long_game: bool,
}

impl<'a> Games<'a> {
    pub(super) fn new(window: Window<'a>, settings: Settings) -> Self {
        Self { window, settings, count: 0, is_line_start: true, is_in_long_game: false }
    }

    pub(super) fn next_entry(&mut self) -> io::Result<Option<Entry>> {
        if std::mem::take(&mut self.is_in_long_game) {
            self.skip_to_next_game();
        }
        loop {
            let extent = self.next_extent();
            let is_last = self.window.has_ended() && self.is_last(&extent);
            // What a failed read has cut short must not pass for a game.
            if is_last && extent.ending != Ending::Closed {
                self.window.take_failure()?;
            }
            if extent.ending != Ending::NoGame || extent.end - extent.start > MAX_GAME_BYTES {
                return Ok(Some(self.take(extent, is_last)));
            } else if is_last {
                return Ok(None);
            }
            self.consume(extent.end);
        }
    }

    fn next_extent(&mut self) -> Extent {
        loop {
            let text = self.window.text();
            let extent = skim(text).unwrap_or_else(|| split(text, self.context()));
            if extent.is_certain || !self.window.can_grow() {
                return extent;
            }
            // Blank lines between games count towards the length of none.
            self.consume(extent.start);
            self.window.grow();
        }
    }

    fn is_last(&self, extent: &Extent) -> bool {
        let rest = &self.window.text()[extent.end..];
        !extent.is_certain && rest.trim_start_matches(is_spacing).is_empty()
            || extent.ending == Ending::NoGame
    }

    fn take(&mut self, extent: Extent, is_last: bool) -> Entry {
        self.consume(extent.start);
        let (length, context, place) =
            (extent.end - extent.start, self.context(), self.window.place());
        let is_too_long = length > MAX_GAME_BYTES;
        let text = &self.window.text()[..length];
        let text =
            if is_too_long { &text[..text.floor_char_boundary(KEPT_OF_LONG_GAME)] } else { text };
        let undecodable = self.window.first_undecodable(text.len());
        let source = Source {
            text: text.to_owned(),
            head_length: extent.head_end - extent.start,
            ending: extent.ending,
            place,
            context,
            is_too_long,
            undecodable,
            precedes_ignored_tail: is_last && self.window.has_ignored_tail(),
            settings: self.settings,
        };
        self.is_in_long_game = is_too_long && length == self.window.text().len();
        self.count += 1;
        Entry::new(self.count, self.consume(length), source)
    }

    /// Passes over lines up to a tag that follows no tag, or a first turn after a blank line.
    fn skip_to_next_game(&mut self) {
        let (mut follows_tag, mut follows_blank_line) = (true, false);
        loop {
            let text = self.window.text();
            let next = lines(text).skip(usize::from(!self.is_line_start)).find(|(_, line)| {
                let content = after_margin(line);
                let is_tag = opens_tag(content);
                let starts_game =
                    is_tag && !follows_tag || follows_blank_line && opens_turns(content);
                (follows_tag, follows_blank_line) = (is_tag, content.is_empty());
                starts_game
            });
            let (length, is_found) = next.map_or((text.len(), false), |(start, _)| (start, true));
            self.consume(length);
            if is_found || self.window.has_ended() {
                return;
            }
            self.window.grow();
        }
    }

    fn context(&self) -> Context {
        Context { is_line_start: self.is_line_start, is_above_first_game: self.count == 0 }
    }

    fn consume(&mut self, length: usize) -> Option<Range<u64>> {
        if length == 0 {
            return None;
        }
        self.is_line_start = self.window.text()[..length].ends_with(['\n', '\r']);
        self.window.consume(length)
    }
}
