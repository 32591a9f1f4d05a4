//! The reader's buffer: the stretch of an archive that is in memory, and where it starts.

use std::collections::VecDeque;
use std::io::{self, BufRead, ErrorKind};
use std::ops::Range;

use super::lines::{count_breaks, last_line_start};
use super::locator::columns;
use super::lost_signs::LOST;
use crate::archive::{MAX_GAME_BYTES, Place};
use crate::text::{Decoded, Encoding, Undecodable};

/// Room for the longest game, and for a look at what follows it.
const MAX_BYTES: usize = MAX_GAME_BYTES + (1 << 20);

/// Up to this much, the window grows by what has arrived, so that a pipe's games come promptly.
/// Beyond it the window doubles, so that a long game is not looked through again and again.
const PROMPT_BYTES: usize = 32 << 10;

pub(super) struct Window<'a> {
    input: Decoded<'a>,
    /// `Some` once the input has ended or failed.
    outcome: Option<io::Result<()>>,
    buffer: String,
    /// How much of `buffer` has been given out.
    taken: usize,
    /// How much of it is whole lines.
    whole: usize,
    place: Place,
    /// Where the window starts in the input, while that has been the text byte for byte.
    offset: Option<u64>,
    /// How much text has been given out in all.
    consumed: u64,
    /// Where U+FFFD stands in the window for bytes that are not text, counted as `consumed` is.
    undecodable: VecDeque<(u64, Encoding)>,
}

impl<'a> Window<'a> {
    pub(super) fn new(input: Decoded<'a>) -> Self {
        let (offset, place) = (input.verbatim_start(), Place { line: 1, column: 1 });
        Self {
            input,
            outcome: None,
            buffer: String::new(),
            taken: 0,
            whole: 0,
            place,
            offset,
            consumed: 0,
            undecodable: VecDeque::new(),
        }
    }

    /// The text that has not been given out: whole lines, unless there can be no more.
    pub(super) fn text(&self) -> &str {
        let end = if self.can_grow() { self.whole.max(self.taken) } else { self.buffer.len() };
        &self.buffer[self.taken..end]
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    pub(super) fn has_ended(&self) -> bool {
        self.outcome.is_some()
    }

    pub(super) fn can_grow(&self) -> bool {
        !self.has_ended() && self.length() < MAX_BYTES
    }

    pub(super) fn has_ignored_tail(&self) -> bool {
        self.input.has_ignored_tail()
    }

    /// The failure, if it was one that ended the text.
    pub(super) fn take_failure(&mut self) -> io::Result<()> {
        self.outcome.as_mut().map_or(Ok(()), |outcome| std::mem::replace(outcome, Ok(())))
    }

    /// The first place in the next `length` bytes where the input was not text, and in which
    /// encoding it was not.
    pub(super) fn first_undecodable(&self, length: usize) -> Option<(usize, Encoding)> {
        let &(at, encoding) = self.undecodable.front()?;
        let offset = (at - self.consumed) as usize;
        (offset < length).then_some((offset, encoding))
    }

    /// Gives out `length` bytes, and tells where the input has them, if it does.
    pub(super) fn consume(&mut self, length: usize) -> Option<Range<u64>> {
        let text = &self.buffer[self.taken..][..length];
        self.taken += length;
        self.place.line += count_breaks(text);
        self.place.column = match last_line_start(text) {
            Some(start) => columns(&text[start..]).saturating_add(1),
            None => columns(text).saturating_add(self.place.column),
        };
        self.consumed += length as u64;
        while self.undecodable.pop_front_if(|(at, _)| *at < self.consumed).is_some() {
            self.offset = None;
        }
        let start = self.offset?;
        self.offset = Some(start + length as u64);
        Some(start..start + length as u64)
    }

    /// Reads on, by one line at least.
    pub(super) fn grow(&mut self) {
        self.buffer.drain(..self.taken);
        self.whole = self.whole.saturating_sub(std::mem::take(&mut self.taken));
        let (whole, length) = (self.whole, self.length());
        let wanted = if length > PROMPT_BYTES { 2 * length } else { 0 };
        while self.can_grow() && (self.whole == whole || self.length() < wanted) {
            match self.read() {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if let Some(cause) = Undecodable::within(&error) => {
                    let at = self.consumed + self.length() as u64;
                    self.undecodable.push_back((at, cause.encoding));
                    self.buffer.push(LOST);
                }
                Ok(true) => {}
                ended => self.outcome = Some(ended.map(drop)),
            }
        }
    }

    /// Adds what has arrived, and tells whether there was any.
    fn read(&mut self) -> io::Result<bool> {
        let fresh = str::from_utf8(self.input.fill_buf()?).map_err(io::Error::other)?;
        // A CR at the very end may be half of a line break.
        if let Some(start) = last_line_start(fresh.strip_suffix('\r').unwrap_or(fresh)) {
            self.whole = self.buffer.len() + start;
        }
        self.buffer.push_str(fresh);
        let length = fresh.len();
        self.input.consume(length);
        Ok(length > 0)
    }

    fn length(&self) -> usize {
        self.buffer.len() - self.taken
    }
}
