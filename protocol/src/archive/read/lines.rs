//! Lines, which end in LF, CRLF or CR, and the spacing in them.

use memchr::{memchr_iter, memchr2, memrchr2};

use super::lost_signs::LOST;
use crate::archive::text::{is_spacing, prefix};
use crate::tmn::is_invisible;

/// Whether `character` only parts two words of a line.
#[inline]
pub(super) fn is_gap(character: char) -> bool {
    !matches!(character, '\n' | '\r')
        && (is_spacing(character) || is_invisible(character) || character == LOST)
}

pub(super) fn after_gap(text: &str) -> &str {
    &text[prefix(text, is_gap).len()..]
}

/// A line without its indentation, and without the marks with which mail quotes it.
pub(super) fn after_margin(line: &str) -> &str {
    &line[prefix(line, |character| character == '>' || is_gap(character)).len()..]
}

/// The first line of `text`, without its end.
pub(super) fn first_line(text: &str) -> &str {
    &text[..memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len())]
}

/// The length of the line break at the start of `text`: 0 if there is none.
#[inline]
pub(super) fn break_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

/// Each line of `text` without its end, and the offset at which it starts.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        let line = first_line(text.get(start..).filter(|rest| !rest.is_empty())?);
        next = start + line.len() + break_length(&text[start + line.len()..]);
        Some((start, line))
    })
}

/// Where the last line of `text` starts, if it has more than one.
pub(super) fn last_line_start(text: &str) -> Option<usize> {
    memrchr2(b'\n', b'\r', text.as_bytes()).map(|index| index + 1)
}

pub(super) fn count_breaks(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let lone_returns = memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n'));
    (memchr_iter(b'\n', bytes).count() + lone_returns.count()) as u64
}

/// Text that mail has wrapped, on one line. Where it `is_quoted`, the marks for that go too.
pub(super) fn unwrapped(text: &str, is_quoted: bool) -> String {
    let parts = lines(text).map(|(start, line)| match start {
        0 => line,
        _ if is_quoted => after_margin(line),
        _ => line.trim_start_matches(is_spacing),
    });
    let parts: Vec<_> = parts.map(|part| part.trim_end_matches(is_spacing)).collect();
    parts.join(" ")
}
