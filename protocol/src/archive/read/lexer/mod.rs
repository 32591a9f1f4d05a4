//! The lexer. It is no more than a place in the text, so a clone of one is a look ahead.
//!
//! What canonical TMN is made of is told here by its first byte. All else is left to `unusual`.

mod comment;
mod paste;
mod tag;
mod token;
mod unusual;
mod words;

use memchr::memchr3;

pub(super) use self::tag::{asides, opens_tag, tag_value};
pub(super) use self::token::Token;
pub(super) use self::words::{holds_turn, opens_turns};
use super::lines::break_length;
use crate::tmn::leading_turn;

/// What a lexer must know of the text before its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Context {
    pub(super) is_line_start: bool,
    /// Whether a title may still come.
    pub(super) is_above_first_game: bool,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// How much of it has been read.
    read: usize,
    /// Where the last token starts.
    start: usize,
    context: Context,
    /// Whether a line may hold a NUL, and must be searched for one.
    may_have_nul: bool,
    /// Where the line at hand starts, after any marks with which mail quotes it.
    margin: usize,
    /// Where it starts after its indentation too.
    line_content: usize,
    is_quoted: bool,
    blank_lines: u8,
    /// How many variations are open.
    depth: usize,
    /// Whether more text might have made another token of one that has been given.
    has_met_end: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, context: Context) -> Self {
        Self {
            text,
            read: 0,
            start: 0,
            context,
            may_have_nul: true,
            margin: usize::MAX,
            line_content: usize::MAX,
            is_quoted: false,
            blank_lines: 0,
            depth: 0,
            has_met_end: false,
        }
    }

    /// For a text that will be read to its end, one search for a NUL spares one in each line.
    pub(super) fn of_whole(text: &'a str, context: Context) -> Self {
        Self {
            may_have_nul: memchr::memchr(0, text.as_bytes()).is_some(),
            ..Self::new(text, context)
        }
    }

    #[inline(always)]
    pub(super) fn next_token(&mut self) -> Option<Token<'a>> {
        loop {
            if self.context.is_line_start
                && !self.begins_usual_line()
                && let Some(token) = self.whole_line()
            {
                return Some(token);
            }
            self.start = self.read;
            let token = match self.unread() {
                [] => {
                    self.has_met_end = true;
                    return None;
                }
                [b' ', ..] => self.skip(1),
                [b'\n' | b'\r', ..] => self.end_line(),
                [b'a'..=b'j' | b'G', ..] => self.usual_turn().or_else(|| self.unusual()),
                [b'1'..=b'9', ..] => self.usual_number().or_else(|| self.unusual()),
                [b'{', ..] => self.usual_comment().or_else(|| self.unusual()),
                [b'[', ..] => self.usual_tag().or_else(|| self.unusual()),
                _ => self.unusual(),
            };
            if token.is_some() {
                return token;
            }
        }
    }

    /// The offset of the last token.
    pub(super) fn start(&self) -> usize {
        self.start
    }

    /// The offset after the last token.
    pub(super) fn end(&self) -> usize {
        self.read
    }

    pub(super) fn token_text(&self) -> &'a str {
        &self.text[self.start..self.read]
    }

    /// Whether the last token stands at the left edge of its line.
    pub(super) fn is_at_margin(&self) -> bool {
        self.start == self.margin
    }

    pub(super) fn is_in_line_of(&self, other: &Self) -> bool {
        self.line_content == other.line_content
    }

    /// Whether mail has quoted the line on which the last token starts.
    pub(super) fn is_quoted(&self) -> bool {
        self.is_quoted
    }

    pub(super) fn has_met_end(&self) -> bool {
        self.has_met_end
    }

    /// Begins the line, if its first byte shows that it needs no look as a whole.
    #[inline(always)]
    fn begins_usual_line(&mut self) -> bool {
        let is_usual = matches!(self.unread(), [b'0'..=b'9' | b'[', ..])
            && !self.context.is_above_first_game
            && !self.may_have_nul;
        if is_usual {
            (self.context.is_line_start, self.is_quoted) = (false, false);
            (self.margin, self.line_content, self.blank_lines) = (self.read, self.read, 0);
        }
        is_usual
    }

    #[inline(always)]
    fn usual_turn(&mut self) -> Option<Token<'a>> {
        let (turn, after) = leading_turn(self.unread())?;
        // After a space, a comma could still add a step.
        if !matches!(
            after,
            [b' ', b'0'..=b'{' | b'(', ..] | [b'\n' | b'\r' | b')' | b'?' | b'!', ..]
        ) {
            return None;
        }
        self.read = self.text.len() - after.len();
        Some(Token::Turn(turn))
    }

    #[inline(always)]
    fn usual_number(&mut self) -> Option<Token<'a>> {
        let digit = |byte: u8| u32::from(byte - b'0');
        let (value, length) = match *self.unread() {
            [ones, b'.', b' ', b'a'..=b'j', ..] => (digit(ones), 3),
            [tens, ones @ b'0'..=b'9', b'.', b' ', b'a'..=b'j', ..] => {
                (10 * digit(tens) + digit(ones), 4)
            }
            _ => return None,
        };
        self.read += length;
        Some(Token::Number { value, is_blacks: false })
    }

    #[inline(always)]
    fn usual_comment(&mut self) -> Option<Token<'a>> {
        let end = memchr3(b'}', b'\n', b'\r', self.unread())?;
        let text = (self.unread()[end] == b'}').then(|| &self.rest()[1..end])?;
        self.read += end + 1;
        Some(Token::Comment(text))
    }

    #[inline]
    fn usual_tag(&mut self) -> Option<Token<'a>> {
        let (token, length) = tag::usual(self.rest())?;
        self.read += length;
        Some(token)
    }

    #[inline(always)]
    fn end_line(&mut self) -> Option<Token<'a>> {
        self.context.is_line_start = true;
        self.skip(break_length(self.rest()))
    }

    /// Passes over text that is no token.
    #[inline(always)]
    fn skip(&mut self, length: usize) -> Option<Token<'a>> {
        self.read += length;
        None
    }

    #[inline(always)]
    fn rest(&self) -> &'a str {
        &self.text[self.read..]
    }

    #[inline(always)]
    fn unread(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.read..]
    }
}
