//! The text of one tag: `[Name "value"]`.

use crate::archive::tags::is_name_letter;
use crate::archive::text::{prefix, unspaced};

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
    let (value, after) = closing(rest, quote)?;
    Some(TagText { name, value: unescape(value), length: text.len() - after.len() })
}

/// The name, the opening quote, and what follows that.
fn opening(text: &str) -> Option<(&str, char, &str)> {
    let inside = unspaced(text.strip_prefix('[')?);
    let name = prefix(inside, is_name_letter);
    let mut rest = unspaced(&inside[name.len()..]).chars();
    let quote = rest.next().filter(|&quote| is_quote(quote) && !name.is_empty())?;
    Some((name, quote, rest.as_str()))
}

/// The value, and what follows the tag.
///
/// Only a quote before a bracket closes, so that bare quotes can stand inside. One that is escaped,
/// or curly where the opening one is straight, closes only if no other does: `"C:\games\"]`.
fn closing(text: &str, opening_quote: char) -> Option<(&str, &str)> {
    let mut last_resort = None;
    let mut is_escaped = false;
    for (index, character) in text.char_indices() {
        if is_quote(character)
            && let Some(after) = unspaced(&text[index + character.len_utf8()..]).strip_prefix(']')
        {
            last_resort = Some((&text[..index], after));
            if !is_escaped && (character == '"' || opening_quote != '"') {
                break;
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
