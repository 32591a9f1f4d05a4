//! From lines to tokens.

use super::source::{LineEnding, Source, SourceLine};
use super::tag_line::{self, opens_tag};
use super::token::{Kind, Token};
use super::words::{self, first_word, is_dot};
use crate::archive::fault::Cause;
use crate::archive::tags::Tag;
use crate::archive::text::{is_spacing, prefix, unspaced};
use crate::archive::{Comment, MAX_GAME_BYTES, Place};
use crate::tmn::is_dash;

/// A game with no turns has two blank lines in a row. Any more say nothing.
const MOST_BLANK_LINES: u8 = 2;

/// Over how many lines a mail program may have wrapped one tag.
const MOST_TAG_LINES: usize = 16;

pub(super) struct Lexer<'a> {
    pub(super) source: Source<'a>,
    line: SourceLine,
    /// How much of the line has been read, in bytes and in characters.
    read: usize,
    column: u32,
    /// Whether the line has yet to be looked at as a whole.
    is_fresh: bool,
    /// The end of the last line that gave a part of the token at hand.
    token_end: u64,
    blank_lines: u8,
    is_above_first_game: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: Source<'a>) -> Self {
        Self {
            source,
            line: SourceLine::default(),
            read: 0,
            column: 0,
            is_fresh: false,
            token_end: 0,
            blank_lines: 0,
            is_above_first_game: true,
        }
    }

    pub(super) fn next_token(&mut self) -> Option<Token> {
        loop {
            let is_line_start = std::mem::take(&mut self.is_fresh);
            self.skip(|character| is_spacing(character) && character != '\0' || is_dot(character));
            let (place, start) = (self.place(), self.line.bytes.start);
            self.token_end = self.line.bytes.end;
            let whole_line = if is_line_start { self.whole_line() } else { None };
            if let Some(kind) = whole_line.or_else(|| self.token_in_line(place, is_line_start)) {
                let token = Token { kind, place, bytes: start..self.token_end };
                self.is_above_first_game &=
                    token.is_filler() || matches!(token.kind, Kind::Prose(_));
                return Some(token);
            }
            if !self.next_line() {
                return None;
            }
        }
    }

    /// The token that the line is as a whole, if it is one.
    fn whole_line(&mut self) -> Option<Kind> {
        let kind = if self.line.ending == LineEnding::TooLong {
            Kind::bad(Cause::TooLong)
        } else if !self.line.is_plain && self.rest().contains('\0') {
            Kind::bad(Cause::NotText)
        } else if self.is_blank() {
            let counts = self.line.ending == LineEnding::Break;
            self.blank_lines = self.blank_lines.saturating_add(1);
            return (counts && self.blank_lines <= MOST_BLANK_LINES).then_some(Kind::BlankLine);
        } else {
            self.blank_lines = 0;
            let may_be_title = self.is_above_first_game && !self.rest().is_empty();
            Kind::Prose(may_be_title.then(|| words::prose(self.rest()))??.into())
        };
        self.take_rest();
        Some(kind)
    }

    fn token_in_line(&mut self, place: Place, is_line_start: bool) -> Option<Kind> {
        let rest = self.rest();
        let (kind, length) = match rest.chars().next()? {
            '[' if is_line_start || opens_tag(rest) => return Some(self.tag(place)),
            '{' => return Some(self.comment()),
            ';' => {
                (Kind::Comment { comment: Comment::new(&rest[1..]), is_braced: false }, rest.len())
            }
            '(' => (Kind::OpenVariation, 1),
            ')' => (Kind::CloseVariation, 1),
            '!' | '?' | '$' => words::mark(rest),
            '[' => (Kind::bad(Cause::BadTag), 1),
            '\0' => (Kind::bad(Cause::NotText), rest.len()),
            closer @ (']' | '}') => (Kind::bad(Cause::ClosesNothing(closer)), 1),
            'a'..='j' => return Some(self.turn_or_result()),
            _ => match words::number(rest) {
                Some(number) => number,
                None => return Some(self.turn_or_result()),
            },
        };
        self.take(length);
        Some(kind)
    }

    fn turn_or_result(&mut self) -> Kind {
        let word = first_word(self.rest());
        if !goes_on(word, &self.rest()[word.len()..]) {
            let (kind, length) = (words::turn_or_result(word), word.len());
            self.take(length);
            return kind;
        }
        self.turn_with_gaps()
    }

    #[cold]
    fn turn_with_gaps(&mut self) -> Kind {
        let mut joined = String::new();
        loop {
            let word = first_word(self.rest());
            let is_last = word.is_empty() || !goes_on(word, &self.rest()[word.len()..]);
            joined.push_str(word);
            self.take(word.len());
            self.skip(is_spacing);
            let wraps = !is_last && self.rest().is_empty();
            if is_last || joined.len() > MAX_GAME_BYTES || wraps && !self.wrap_to_next_line() {
                return words::turn_or_result(&joined);
            }
        }
    }

    fn tag(&mut self, place: Place) -> Kind {
        if let Some(tag) = tag_line::parse(self.rest()) {
            let (kind, length) =
                (Kind::Tag(Tag::new(tag.name, tag.value, Some(place)).into()), tag.length);
            self.take(length);
            return kind;
        }
        self.wrapped_tag(place)
    }

    #[cold]
    fn wrapped_tag(&mut self, place: Place) -> Kind {
        let mut joined = String::new();
        for _ in 1..MOST_TAG_LINES {
            joined.push_str(self.rest().trim_end_matches(is_spacing));
            self.take_rest();
            if joined.len() > MAX_GAME_BYTES || !self.wrap_to_next_line() {
                break;
            }
            joined.push(' ');
            let whole = joined.clone() + self.rest();
            if let Some(tag) = tag_line::parse(&whole) {
                self.take(tag.length.saturating_sub(joined.len()));
                return Kind::Tag(Tag::new(tag.name, tag.value, Some(place)).into());
            }
        }
        Kind::BadTag
    }

    fn comment(&mut self) -> Kind {
        self.take(1);
        let Some(end) = self.rest().bytes().position(|byte| byte == b'}') else {
            return self.wrapped_comment();
        };
        let comment = Comment::new(&self.rest()[..end]);
        self.take(end + 1);
        Kind::Comment { comment, is_braced: true }
    }

    #[cold]
    fn wrapped_comment(&mut self) -> Kind {
        let mut wrapped = String::new();
        let mut is_known_to_close = false;
        loop {
            if let Some(end) = self.rest().find('}') {
                wrapped.push_str(&self.rest()[..end]);
                self.take(end + 1);
                return Kind::Comment { comment: Comment::new(&wrapped), is_braced: true };
            }
            wrapped.extend([self.rest(), " "]);
            self.take_rest();
            if !self.next_line() {
                return Kind::bad(Cause::UnclosedComment);
            }
            // A comment may hold anything, but one that was left open must not swallow the next game.
            if !is_known_to_close && (self.is_blank() || opens_tag(self.unindented())) {
                is_known_to_close = self.closing_brace_comes_next();
                if !is_known_to_close {
                    return Kind::bad(Cause::UnclosedComment);
                }
            }
            self.continue_token();
            if self.line.ending == LineEnding::TooLong || wrapped.len() > MAX_GAME_BYTES {
                return Kind::bad(Cause::TooLong);
            }
        }
    }

    fn closing_brace_comes_next(&mut self) -> bool {
        match self.rest().matches(['{', '}']).next() {
            Some(brace) => brace == "}",
            None => self.source.closing_brace_comes_next(),
        }
    }

    /// Goes to the next line, and tells whether the token at hand can go on there.
    fn wrap_to_next_line(&mut self) -> bool {
        let can_go_on = self.next_line() && !self.is_blank() && !self.unindented().starts_with('[');
        if can_go_on {
            self.continue_token();
            self.skip(is_spacing);
        }
        can_go_on
    }

    fn continue_token(&mut self) {
        self.is_fresh = false;
        self.token_end = self.line.bytes.end;
    }

    fn next_line(&mut self) -> bool {
        self.is_fresh = self.source.advance(&mut self.line);
        (self.read, self.column) = (0, 0);
        // No editor gives a byte-order mark a column.
        self.read = prefix(self.rest(), |character| character == '\u{feff}').len();
        self.is_fresh
    }

    fn is_blank(&self) -> bool {
        self.unindented().is_empty()
    }

    fn unindented(&self) -> &str {
        unspaced(&self.line.text)
    }

    fn place(&self) -> Place {
        Place { line: self.line.number, column: self.column + 1 }
    }

    fn rest(&self) -> &str {
        &self.line.text[self.read..]
    }

    fn skip(&mut self, is_skipped: impl Fn(char) -> bool) {
        self.take(prefix(self.rest(), is_skipped).len());
    }

    fn take_rest(&mut self) {
        self.take(self.rest().len());
    }

    #[inline]
    fn take(&mut self, length: usize) {
        let is_plain = self.line.is_plain;
        self.column += if is_plain { length } else { self.rest()[..length].chars().count() } as u32;
        self.read += length;
    }
}

/// Whether a turn goes on past the gap after `word`: at a comma, or at a line broken after a dash.
fn goes_on(word: &str, after: &str) -> bool {
    let next = unspaced(after);
    word.ends_with(',') || next.starts_with(',') || next.is_empty() && word.ends_with(is_dash)
}
