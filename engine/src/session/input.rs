//! Reads the protocol's input as trimmed lines of text, whatever bytes it holds.

use std::io::{self, BufRead, BufReader, Read};
use std::thread;

use crossbeam_channel::{Receiver, bounded};
use taka_protocol::text::Lines;

pub(super) const MAX_LINE_MIB: usize = 16;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;

/// How far the reader may run ahead of a main thread whose output nobody is reading yet.
const LINES_AHEAD: usize = 4096;

/// As Windows-1252 and Latin-1 have it.
const NO_BREAK_SPACE: u8 = 0xa0;

/// A line of input, trimmed.
pub(crate) enum Line {
    Whole(String),
    /// Only its first word is kept.
    TooLong(String),
}

/// Starts reading on a thread of its own, so that `stop` is always heard. The channel closes when
/// the input ends.
pub(super) fn listen(input: impl Read + Send + 'static) -> io::Result<Receiver<Line>> {
    let (sender, receiver) = bounded(LINES_AHEAD);
    thread::Builder::new()
        .name("input".to_owned())
        .spawn(move || Line::all(BufReader::new(input)).try_for_each(|line| sender.send(line)))?;
    Ok(receiver)
}

/// Reads up to LF, CR or the end of the input, and keeps no more than one byte over the limit.
/// Input that cannot be read has ended.
fn read_bytes(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut pieces = Lines::new(input, MAX_LINE_BYTES + 1).map_while(Result::ok);
    let line = pieces.next()?;
    if line.len() > MAX_LINE_BYTES {
        pieces.take_while(|piece| piece.len() > MAX_LINE_BYTES).for_each(drop);
    }
    Some(line)
}

impl Line {
    /// The next line, unless the input has ended.
    pub(crate) fn read(input: &mut impl BufRead) -> Option<Self> {
        let bytes = read_bytes(input)?;
        let is_too_long = bytes.len() > MAX_LINE_BYTES;
        let text = String::from_utf8(bytes).unwrap_or_else(|error| salvage(error.as_bytes()));
        let text = trim(&text);
        if is_too_long {
            let verb = text.split_whitespace().next().unwrap_or_default();
            return Some(Self::TooLong(verb.to_owned()));
        }
        Some(Self::Whole(text.to_owned()))
    }

    /// Every line that is not blank.
    pub(super) fn all(mut input: impl BufRead) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || Self::read(&mut input)).filter(|line| !line.is_blank())
    }

    fn is_blank(&self) -> bool {
        matches!(self, Self::Whole(text) if text.is_empty())
    }
}

fn salvage(bytes: &[u8]) -> String {
    let stand_in = |&byte| if byte == NO_BREAK_SPACE { ' ' } else { char::REPLACEMENT_CHARACTER };
    bytes
        .utf8_chunks()
        .flat_map(|chunk| chunk.valid().chars().chain(chunk.invalid().iter().map(stand_in)))
        .collect()
}

/// Drops what is blank, and stray bytes around a command. Inside one they stay, to be refused,
/// since leaving them out could change a number or a turn; so they do if they are all there is.
fn trim(line: &str) -> &str {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    match line.trim_matches(|c| is_blank(c) || c == char::REPLACEMENT_CHARACTER) {
        "" => line.trim_matches(is_blank),
        command => command,
    }
}
