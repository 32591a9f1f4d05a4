//! Lexes comments that span several lines.

use super::tag::opens_tag;
use super::token::Token;
use super::words::opens_turns;
use crate::archive::fault::Cause;
use crate::archive::read::lines::{after_margin, lines};

/// The comment that opens `text`, and its length.
///
/// A comment may hold anything, but one that was left open must not swallow the games after it. So
/// once what looks like another game has begun, the next brace has to be a closing one.
pub(super) fn wrapped<'a>(text: &'a str, has_met_end: &mut bool) -> (Token<'a>, usize) {
    // Where the comment is taken to end if it is never closed.
    let mut last_word = 0;
    let (mut follows_blank_line, mut is_in_next_game) = (false, false);
    for (start, line) in lines(text) {
        let content = after_margin(line);
        is_in_next_game |= opens_tag(content) || follows_blank_line && opens_turns(content);
        follows_blank_line = content.is_empty();
        let brace = if is_in_next_game { line.find(['{', '}']) } else { line.find('}') };
        match brace.map(|index| start + index) {
            Some(end) if text[end..].starts_with('}') => {
                return (Token::Comment(&text[1..end]), end + 1);
            }
            Some(_) => return (Token::bad(Cause::UnclosedComment), last_word),
            None if is_in_next_game || follows_blank_line => {}
            None => last_word = start + line.len(),
        }
    }
    *has_met_end = true;
    (Token::bad(Cause::UnclosedComment), last_word)
}
