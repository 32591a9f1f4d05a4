//! Lexes a tag pair: `[Name "value"]`.

use std::borrow::Cow;

use super::token::Token;
use crate::archive::read::lines::{after_margin, break_length, first_line, lines, unwrapped};
use crate::archive::read::lost_signs::LOST;
use crate::archive::tags::is_name_letter;
use crate::archive::text::{is_spacing, prefix};
use crate::tmn::is_invisible;

/// Over how many lines a mail program may have wrapped one tag.
const MAX_LINES: usize = 16;

/// The most spacing and comment between two parts of a tag.
const MAX_GAP_BYTES: usize = 256;

/// The tag at the start of `text` and its length, if it has the canonical form and no escapes.
#[inline]
pub(super) fn usual(text: &str) -> Option<(Token<'_>, usize)> {
    let bytes = text.as_bytes();
    let name_end = 1 + bytes[1..].iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let inside = bytes[name_end..].strip_prefix(b" \"").filter(|_| name_end > 1)?;
    let length = memchr::memchr3(b'"', b'\n', b'\r', inside)?;
    let value = &text[name_end + 2..][..length];
    let is_closed = inside[length..].starts_with(b"\"]") && !value.ends_with('\\');
    is_closed.then(|| (Token::Tag { name: &text[1..name_end], value }, name_end + length + 4))
}

/// The tag at the start of `text` and its length, if the whole of it is there.
pub(super) fn any(text: &str) -> Option<(Token<'_>, usize)> {
    let (name, quote, rest) = opening(text)?;
    let (value, after) = closing(rest, quote)?;
    Some((Token::Tag { name, value }, text.len() - after.len()))
}

/// Whether `text` starts with a bracket, a name and a quote.
pub(crate) fn opens_tag(text: &str) -> bool {
    opening(text).is_some()
}

/// Whether lines after the end of `text` could complete the tag that it opens.
pub(super) fn may_go_on(text: &str) -> bool {
    text.len() < 2 * MAX_GAP_BYTES || lines(text).nth(MAX_LINES).is_none()
}

/// How much of `text` to give up with a tag that is broken: the lines that could be part of it.
pub(super) fn broken_length(text: &str) -> usize {
    let more = lines(text).take(MAX_LINES).skip(1).take_while(|(_, line)| can_continue(line));
    more.last().map_or(first_line(text).len(), |(start, line)| start + line.len())
}

/// The comments that stand between the parts of the whole tag `text`.
pub(crate) fn asides(text: &str) -> Vec<&str> {
    let mut asides = Vec::new();
    let Some((name, quote, rest)) = opening(text) else { return asides };
    let from_name = skip_gap(&text[1..], |aside| asides.push(aside)).trim_start_matches(LOST);
    skip_gap(&from_name[name.len()..], |aside| asides.push(aside));
    if let Some((value, _)) = closing(rest, quote) {
        let mut after_value = rest[value.len()..].chars();
        after_value.next();
        skip_gap(after_value.as_str(), |aside| asides.push(aside));
    }
    asides
}

/// What a value says. A backslash before anything but a quote or a backslash is its own.
#[inline]
pub(crate) fn tag_value(written: &str, is_quoted: bool) -> Cow<'_, str> {
    if !written.bytes().fold(false, |so_far, byte| so_far | matches!(byte, b'\\' | b'\n' | b'\r')) {
        return written.into();
    }
    let is_wrapped = written.contains(['\n', '\r']);
    let line = if is_wrapped { unwrapped(written, is_quoted) } else { written.to_owned() };
    let mut characters = line.chars().peekable();
    let mut plain = String::with_capacity(line.len());
    while let Some(character) = characters.next() {
        let escaped =
            characters.next_if(|&next| character == '\\' && (next == '\\' || is_quote(next)));
        plain.push(escaped.map_or(character, |next| if is_quote(next) { '"' } else { next }));
    }
    plain.into()
}

/// The name, the opening quote, and what follows that.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let inside = after_gap(text.strip_prefix('[')?).trim_start_matches(LOST);
    let mut name = prefix(inside, is_name_letter);
    if !opens_value(after_gap(&inside[name.len()..])) {
        // A lost sign in what passed for the name was a no-break space, or the quote itself.
        name = name.split(LOST).next()?;
    }
    let after_name = after_gap(&inside[name.len()..]);
    let after_space = after_name.strip_prefix(LOST).filter(|rest| opens_value(rest));
    let mut rest = after_space.unwrap_or(after_name).chars();
    let quote = rest.next().filter(|&quote| is_quote(quote) && !name.is_empty())?;
    Some((name.trim_end_matches(LOST), quote, rest.as_str())).filter(|(name, ..)| !name.is_empty())
}

/// Whether `text` starts with a quote that is not the one that closes a tag.
fn opens_value(text: &str) -> bool {
    text.strip_prefix(is_quote).is_some_and(|rest| !rest.starts_with(']'))
}

/// The value, and what follows the tag.
///
/// Only a quote before a bracket closes, so that bare quotes can stand inside. One that is escaped,
/// or curly where the opening one is straight, closes only if no other on its line does:
/// `"C:\games\"]`.
fn closing(text: &str, opening_quote: char) -> Option<(&str, &str)> {
    let mut last_resort = None;
    let (mut is_escaped, mut line_count) = (false, 1);
    for (index, character) in text.char_indices() {
        let rest = &text[index + character.len_utf8()..];
        if is_quote(character)
            && let Some(after) = after_gap(rest).strip_prefix(']').or_else(|| {
                after_lost_space(rest).filter(|_| [opening_quote, character] == ['"'; 2])
            })
        {
            last_resort = Some((&text[..index], after));
            if !is_escaped && (character == '"' || opening_quote != '"') {
                break;
            }
        } else if break_length(&text[index..]) == 1 {
            line_count += 1;
            if last_resort.is_some() || line_count > MAX_LINES || !can_continue(rest) {
                break;
            }
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    last_resort
}

/// What follows the tag, if a no-break space that was lost parts its quote from its bracket.
fn after_lost_space(rest: &str) -> Option<&str> {
    rest.strip_prefix("\u{fffd}]")
}

/// Whether the line at the start of `text` can be more of a tag's value.
fn can_continue(text: &str) -> bool {
    after_margin(text).starts_with(|first| !matches!(first, '[' | '\n' | '\r'))
}

fn after_gap(text: &str) -> &str {
    skip_gap(text, |_| {})
}

/// Passes over the spacing, line breaks and comments that PGN allows between a tag's parts.
fn skip_gap<'a>(text: &'a str, mut on_comment: impl FnMut(&'a str)) -> &'a str {
    let reach = &text[..text.floor_char_boundary(MAX_GAP_BYTES)];
    let mut rest = reach;
    while let Some(first) = rest.chars().next() {
        let (comment, after) = match first {
            '{' if let Some((comment, after)) = rest[1..].split_once('}') => (Some(comment), after),
            ';' => (Some(&first_line(rest)[1..]), &rest[first_line(rest).len()..]),
            '\n' | '\r' => (None, rest[1..].trim_start_matches(['>', ' '])),
            _ if is_spacing(first) || is_invisible(first) => (None, &rest[first.len_utf8()..]),
            _ => break,
        };
        comment.into_iter().for_each(&mut on_comment);
        rest = after;
    }
    &text[reach.len() - rest.len()..]
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»' | LOST)
}
