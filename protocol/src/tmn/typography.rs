//! The dashes, arrows and spaces that word processors and web pages put into a turn.

use std::borrow::Cow;

/// Whether `character` is a hyphen, or what a word processor makes of one.
pub(crate) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Whether `character` is one that a page holds and does not show: a soft hyphen, a space or a
/// joiner without width, or a mark of direction.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    )
}

/// Undoes typography, so that the grammar meets one spelling of each sign.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '←' => plain.push_str("<-"),
            '×' => plain.push('x'),
            _ if is_dash(character) => plain.push('-'),
            _ if character.is_whitespace() => plain.push(' '),
            _ if is_invisible(character) => {}
            _ => plain.push(character),
        }
    }
    plain.into()
}
