//! The words among a game's turns: numbers, marks, results and the turns themselves.

use super::token::Kind;
use crate::archive::fault::Cause;
use crate::archive::text::{is_spacing, prefix};
use crate::archive::{GameResult, Mark};
use crate::tmn::{SyntaxError, TurnError, WrittenTurn, excerpt};

/// Which ASCII characters a word may hold.
const ASCII_IN_WORDS: [bool; 128] = {
    let mut table = [false; 128];
    let mut byte = b'!';
    while byte.is_ascii_graphic() {
        table[byte as usize] = !matches!(
            byte,
            b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b'!' | b'?' | b'.'
        );
        byte += 1;
    }
    table
};

pub(super) fn is_dot(character: char) -> bool {
    matches!(character, '.' | '…')
}

/// The word at the start of `text`. It ends where anything else may begin.
pub(super) fn first_word(text: &str) -> &str {
    prefix(text, |character| match ASCII_IN_WORDS.get(character as usize) {
        Some(&belongs) => belongs,
        None => !is_dot(character) && !is_spacing(character),
    })
}

/// The move number at the start of `text`, and its length with its dots.
pub(super) fn number(text: &str) -> Option<(Kind, usize)> {
    let digits = &text[..text.bytes().take_while(u8::is_ascii_digit).count()];
    let rest = &text[digits.len()..];
    if digits.is_empty() || !first_word(rest).is_empty() {
        return None;
    }
    let dots = prefix(rest, |character| is_dot(character) || is_spacing(character));
    // Counting bytes makes an ellipsis three dots.
    let is_blacks = dots.trim_matches(is_spacing).len() > 1;
    let value = digits.parse().unwrap_or(u64::MAX);
    Some((Kind::Number { value, is_blacks }, digits.len() + dots.len()))
}

/// The mark at the start of `text`, and its length.
pub(super) fn mark(text: &str) -> (Kind, usize) {
    let length = match text.strip_prefix('$') {
        Some(rest) => 1 + prefix(rest, |character| character.is_ascii_digit()).len(),
        None => prefix(text, |character| matches!(character, '!' | '?')).len(),
    };
    let bad = || Kind::bad(Cause::BadMark(excerpt(&text[..length])));
    (Mark::from_text(&text[..length]).map_or_else(bad, Kind::Mark), length)
}

pub(super) fn turn_or_result(word: &str) -> Kind {
    match word.parse() {
        Ok(turn) => Kind::Turn(turn),
        Err(error) => GameResult::from_text(word)
            .map_or_else(|| Kind::bad(TurnError::Syntax(error)), Kind::Result),
    }
}

/// Why `line` is words for people, if it is: it begins as no game does, not even a mistyped one.
pub(super) fn prose(line: &str) -> Option<SyntaxError> {
    let unnumbered = match number(line) {
        Some((_, length)) if line[..length].contains(is_dot) => &line[length..],
        _ => line,
    };
    let is_numbered = unnumbered.len() < line.len();
    let word = first_word(unnumbered).trim_end_matches(',');
    let is_like_a_square = matches!(word.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
    if line.starts_with(['[', '{', ';'])
        || is_numbered && (word.is_empty() || is_like_a_square)
        || GameResult::from_text(word).is_some()
    {
        return None;
    }
    let shown = if word.is_empty() { line } else { word };
    shown.parse::<WrittenTurn>().err()
}
