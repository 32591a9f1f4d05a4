//! Turns offsets in a game's text into lines and columns.

use super::lines::{break_length, first_line};
use crate::archive::Place;

/// Gives the places of offsets that never go back, in time that is linear over them all.
pub(super) struct Locator<'a> {
    text: &'a str,
    is_ascii: bool,
    offset: usize,
    place: Place,
    /// Where the line of `offset` ends.
    line_end: usize,
}

impl<'a> Locator<'a> {
    pub(super) fn new(text: &'a str, start: Place) -> Self {
        let line_end = first_line(text).len();
        Self { text, is_ascii: text.is_ascii(), offset: 0, place: start, line_end }
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    #[inline]
    pub(super) fn place(&mut self, offset: usize) -> Place {
        while offset > self.line_end {
            self.offset = self.line_end + break_length(&self.text[self.line_end..]);
            self.line_end = self.offset + first_line(&self.text[self.offset..]).len();
            self.place = Place { line: self.place.line + 1, column: 1 };
        }
        let passed = self.offset..offset;
        let count = if self.is_ascii { passed.len() as u32 } else { columns(&self.text[passed]) };
        (self.offset, self.place.column) = (offset, self.place.column.saturating_add(count));
        self.place
    }
}

/// The columns that a part of a line takes. No editor gives a byte-order mark one.
pub(super) fn columns(text: &str) -> u32 {
    let count = text.trim_start_matches('\u{feff}').chars().count();
    u32::try_from(count).unwrap_or(u32::MAX)
}
