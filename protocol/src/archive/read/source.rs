//! From bytes to lines of text, whatever the compression, the encoding and the line ends.

use std::io::{self, Cursor, ErrorKind, Read};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use memchr::memchr2;

use crate::archive::MAX_GAME_BYTES;
use crate::archive::text::is_plain;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
const CHUNK_BYTES: usize = 16 << 10;

type Input<'a> = Box<dyn Read + Send + 'a>;

/// One line, without its line end.
#[derive(Default)]
pub(super) struct SourceLine {
    pub(super) text: String,
    /// Whether it is all visible ASCII and spaces, which spares it some looks.
    pub(super) is_plain: bool,
    pub(super) number: u64,
    /// With its line end.
    pub(super) bytes: Range<u64>,
    pub(super) ending: LineEnding,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum LineEnding {
    #[default]
    Break,
    EndOfInput,
    /// It is longer than any game may be, and its text is left out.
    TooLong,
}

pub(super) struct Source<'a> {
    /// `None` once it has ended or failed.
    input: Option<Input<'a>>,
    failure: Option<io::Error>,
    keeps_offsets: bool,
    buffer: Vec<u8>,
    /// How much of `buffer` has been given out.
    taken: usize,
    /// Where in the input `buffer[taken]` stands.
    offset: u64,
}

impl<'a> Source<'a> {
    pub(super) fn open(mut input: Input<'a>, encoding: crate::text::Encoding) -> io::Result<Self> {
        let is_named = encoding != crate::text::Encoding::default();
        if is_named {
            input = Box::new(crate::text::decoded(input, encoding)?);
        }
        let (mut head, mut input) = peek(input)?;
        let is_gzipped = head == GZIP_MAGIC;
        if is_gzipped {
            (head, input) = peek(Box::new(MultiGzDecoder::new(input)))?;
        }
        let utf16 = Encoding::for_bom(&head).filter(|&(encoding, _)| encoding != UTF_8);
        if utf16.is_some() {
            input = Box::new(DecodeReaderBytesBuilder::new().build(input));
        }
        let keeps_offsets = !is_named && !is_gzipped && utf16.is_none();
        let buffer = Vec::new();
        Ok(Self { input: Some(input), failure: None, keeps_offsets, buffer, taken: 0, offset: 0 })
    }

    /// Whether a line's offsets are those of the input itself.
    pub(super) fn keeps_offsets(&self) -> bool {
        self.keeps_offsets
    }

    /// The failure, if it was one that ended the lines.
    pub(super) fn take_failure(&mut self) -> io::Result<()> {
        let is_drained = self.unread().is_empty();
        self.failure.take_if(|_| is_drained).map_or(Ok(()), Err)
    }

    /// Replaces `line` with the one after it. At the end it leaves it empty, and returns false.
    pub(super) fn advance(&mut self, line: &mut SourceLine) -> bool {
        if line.ending == LineEnding::TooLong {
            while self.take_line(|_| {}) == LineEnding::TooLong {}
        }
        let start = self.offset;
        line.text.clear();
        line.ending = self.take_line(|bytes| decode(bytes, &mut line.text));
        line.is_plain = is_plain(&line.text);
        line.number += 1;
        line.bytes = start..self.offset;
        self.offset > start
    }

    /// Whether the next brace, in the lines that are still to come, is a closing one.
    pub(super) fn closing_brace_comes_next(&mut self) -> bool {
        let brace = self.find(b'{', b'}');
        brace.is_some_and(|index| self.unread()[index] == b'}')
    }

    fn take_line(&mut self, on_text: impl FnOnce(&[u8])) -> LineEnding {
        let found = self.find(b'\n', b'\r');
        let length = found.unwrap_or(self.unread().len());
        if length > MAX_GAME_BYTES {
            self.consume(length);
            return LineEnding::TooLong;
        }
        on_text(&self.unread()[..length]);
        self.consume(length);
        let (has_return, has_feed) = (self.eat(b'\r'), self.eat(b'\n'));
        if has_return || has_feed { LineEnding::Break } else { LineEnding::EndOfInput }
    }

    /// The index in the unread bytes of the first of these two, looking a game's length ahead.
    fn find(&mut self, one: u8, other: u8) -> Option<usize> {
        let mut searched = 0;
        loop {
            let fresh = &self.unread()[searched..];
            if let Some(index) = memchr2(one, other, fresh) {
                return Some(searched + index);
            }
            searched += fresh.len();
            if searched > MAX_GAME_BYTES || !self.fill() {
                return None;
            }
        }
    }

    fn eat(&mut self, byte: u8) -> bool {
        let found = (!self.unread().is_empty() || self.fill()) && self.unread()[0] == byte;
        self.consume(usize::from(found));
        found
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.taken..]
    }

    fn consume(&mut self, length: usize) {
        self.taken += length;
        self.offset += length as u64;
    }

    /// Adds to the unread bytes, and tells whether there were any to add.
    fn fill(&mut self) -> bool {
        self.buffer.drain(..std::mem::take(&mut self.taken));
        let mut chunk = [0; CHUNK_BYTES];
        while let Some(input) = &mut self.input {
            match input.read(&mut chunk) {
                Ok(0) => self.input = None,
                Ok(length) => {
                    self.buffer.extend_from_slice(&chunk[..length]);
                    return true;
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => (self.input, self.failure) = (None, Some(error)),
            }
        }
        false
    }
}

/// The two bytes that tell a format, and the whole input again.
fn peek(mut input: Input<'_>) -> io::Result<(Vec<u8>, Input<'_>)> {
    let mut head = Vec::new();
    input.by_ref().take(2).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}

/// Windows-1252 bears no mark, so it is what a line is when it is not UTF-8. Deciding for each line
/// lets files of both kinds be joined.
fn decode(bytes: &[u8], text: &mut String) {
    match str::from_utf8(bytes) {
        Ok(valid) => text.push_str(valid),
        Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(bytes).0),
    }
}
