//! Lexes move numbers, marks, results and turns.

use super::paste;
use super::token::Token;
use crate::archive::Mark;
use crate::archive::fault::Cause;
use crate::archive::read::lines::is_gap;
use crate::archive::read::lost_signs::{self, LOST, starts_with_step};
use crate::archive::text::{is_spacing, prefix};
use crate::tmn::{SyntaxError, WrittenTurn, excerpt};

/// A longer word is wrong however it ends, and is taken in parts, so that a look at one costs little.
const MAX_WORD_BYTES: usize = 256;

/// Which ASCII characters a word may hold.
const ASCII_IN_WORDS: [bool; 128] = {
    let mut table = [false; 128];
    let mut byte = b'!';
    while byte.is_ascii_graphic() {
        table[byte as usize] = !matches!(
            byte,
            b'{' | b'}' | b'(' | b')' | b'[' | b']' | b';' | b'$' | b'!' | b'?' | b'.' | b'`'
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
    let text = &text[..text.floor_char_boundary(MAX_WORD_BYTES)];
    prefix(text, |character| match ASCII_IN_WORDS.get(character as usize) {
        Some(&belongs) => belongs,
        None => !is_dot(character) && !is_spacing(character),
    })
}

/// The move number at the start of `text`, and its length with its dots or its bracket.
pub(super) fn number(text: &str, takes_bracket: bool) -> Option<(Token<'static>, usize)> {
    let digits = &text[..first_word(text).bytes().take_while(u8::is_ascii_digit).count()];
    let rest = &text[digits.len()..];
    let is_parted = rest.starts_with(is_gap)
        && !rest.trim_start_matches(LOST).starts_with(['0', '1'])
        || first_word(rest).is_empty();
    if digits.is_empty() || !is_parted {
        return None;
    }
    let dots = prefix(rest, |character| is_dot(character) || is_gap(character));
    // Counting bytes makes an ellipsis three dots.
    let is_blacks = dots.trim_matches(is_gap).len() > 1;
    let has_bracket =
        takes_bracket && matches!(dots, "" | ".") && rest[dots.len()..].starts_with(')');
    let value = digits.parse().unwrap_or(u32::MAX);
    Some((Token::Number { value, is_blacks }, digits.len() + dots.len() + usize::from(has_bracket)))
}

/// The mark at the start of `text`, and its length.
pub(super) fn mark(text: &str) -> (Token<'static>, usize) {
    let length = match text.strip_prefix('$') {
        Some(rest) => 1 + prefix(rest, |character| character.is_ascii_digit()).len(),
        None => prefix(text, |character| matches!(character, '!' | '?')).len(),
    };
    let bad = || Token::bad(Cause::BadMark(excerpt(&text[..length])));
    (Mark::from_text(&text[..length]).map_or_else(bad, Token::Mark), length)
}

/// The token that `word` is or starts with, and its length. `source` is the text from there on.
pub(super) fn word(word: &str, source: &str) -> (Token<'static>, usize) {
    let error = match word.parse() {
        Ok(turn) => return (Token::Turn(turn), word.len()),
        Err(error) => error,
    };
    if let Some((turn, length)) = leading_turn(word) {
        return (Token::Turn(turn), length);
    }
    let result = lost_signs::result(word.trim_end_matches(is_gap)).map(Token::Result);
    let token = result.or_else(|| Mark::from_text(word).map(Token::Mark)).unwrap_or_else(|| {
        let surroundings = &source[..source.floor_char_boundary(word.len() + 1)];
        Token::bad(paste::diagnosis(surroundings).unwrap_or(Cause::Syntax(error)))
    });
    (token, word.len())
}

/// A turn that touches the `*` of an unfinished game or a sign of who stands better, that Markdown
/// has escaped, or that has lost a sign.
fn leading_turn(word: &str) -> Option<(WrittenTurn, usize)> {
    if word.contains(LOST) {
        return lost_signs::leading_turn(word);
    }
    let end = match word.find(['+', '=', '±', '∓', '⩲', '⩱', '∞']) {
        Some(sign) => Mark::from_text(&word[sign..]).map(|_| sign)?,
        None => word.strip_suffix('*').unwrap_or(word).len(),
    };
    Some((word[..end].replace('\\', "").parse().ok()?, end))
}

/// Why `line` is words for people, if it is: it begins as no game does, not even a mistyped one.
pub(super) fn prose(line: &str) -> Option<SyntaxError> {
    let line = line.trim_start_matches(|character| is_dot(character) || is_gap(character));
    let (numbering, unnumbered) = line.split_at(number(line, true).map_or(0, |(_, length)| length));
    let unnumbered = unnumbered.trim_start_matches(is_gap);
    let word = first_word(unnumbered).trim_end_matches(',');
    let is_like_a_square = matches!(word.as_bytes(), [b'A'..=b'z', b'0'..=b'9', ..]);
    let is_numbered = numbering.contains(['.', '…', ')']) || numbering.trim_end() == "1";
    if line.is_empty()
        || line.starts_with('[')
        || is_numbered && (word.is_empty() || is_like_a_square)
        || starts_with_step(unnumbered)
        || lost_signs::result(word).is_some()
        || holds_turn(line) && paste::diagnosis(first_word(line)).is_some()
    {
        return None;
    }
    let shown = if word.is_empty() || !is_numbered { first_word(line) } else { word };
    if shown.is_empty() { line } else { shown }.parse::<WrittenTurn>().err()
}

/// Whether `line` opens a game's turns: with the number 1, or with a turn and no number.
pub(crate) fn opens_turns(line: &str) -> bool {
    number(line, true)
        .map_or_else(|| starts_with_step(line), |(number, _)| number.is_first_number())
}

/// Whether a turn stands anywhere among the words of `text`.
pub(crate) fn holds_turn(text: &str) -> bool {
    let mut is_in_word = false;
    text.char_indices().any(|(index, character)| {
        let starts_word = !std::mem::replace(&mut is_in_word, character.is_ascii_alphabetic());
        starts_word && is_in_word && starts_with_step(&text[index..])
    })
}
