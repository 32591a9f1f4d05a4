//! The text of one tag: `[Name "value"]`.

use super::words::prefix;
use crate::archive::annotation::is_spacing;
use crate::archive::tags::is_name_letter;

pub(super) struct TagText<'a> {
    pub(super) name: &'a str,
    pub(super) value: String,
    /// From bracket to bracket.
    pub(super) length: usize,
}

/// Whether `text` starts with a bracket, a name and a quote.
pub(super) fn opens_tag(text: &str) -> bool {
    opening(text).is_some()
}

/// The tag at the start of `text`, if the whole of it is there.
pub(super) fn parse(text: &str) -> Option<TagText<'_>> {
    let (name, quote, rest) = opening(text)?;
    // Between straight quotes, a curly one is the value's own unless nothing else closes it.
    let straight = (quote == '"').then(|| closing(rest, |character| character == '"')).flatten();
    let (value, after) = straight.or_else(|| closing(rest, is_quote))?;
    Some(TagText { name, value: unescape(value), length: text.len() - after.len() })
}

/// The name, the opening quote, and what follows that.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_spacing);
    let name = prefix(inside, is_name_letter);
    let mut rest = inside[name.len()..].trim_start_matches(is_spacing).chars();
    let quote = rest.next().filter(|&quote| is_quote(quote) && !name.is_empty())?;
    Some((name, quote, rest.as_str()))
}

/// The value, and what follows the tag. Only a quote before a bracket closes, so that bare quotes
/// can stand inside; an escaped one closes if no other does, as in `"C:\games\"]`.
fn closing(text: &str, closes: impl Fn(char) -> bool) -> Option<(&str, &str)> {
    let mut last_resort = None;
    let mut is_escaped = false;
    for (index, character) in text.char_indices() {
        if closes(character) {
            let rest = text[index + character.len_utf8()..].trim_start_matches(is_spacing);
            match rest.strip_prefix(']') {
                Some(after) if is_escaped => last_resort = Some((&text[..index], after)),
                Some(after) => return Some((&text[..index], after)),
                None => {}
            }
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    last_resort
}

/// A backslash before anything but a quote or a backslash is the value's own.
fn unescape(value: &str) -> String {
    if !value.contains('\\') {
        return value.to_owned();
    }
    let mut characters = value.chars().peekable();
    let mut plain = String::with_capacity(value.len());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|&next| character == '\\' && is_escapable(next));
        plain.push(escaped.map_or(character, |next| if is_quote(next) { '"' } else { next }));
    }
    plain
}

fn is_escapable(character: char) -> bool {
    character == '\\' || is_quote(character)
}

fn is_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»')
}
