//! The lexer's slow path: tokens that are rare in canonical TMN, or that people write otherwise.

use super::token::Token;
use super::words::{self, first_word, is_dot};
use super::{Lexer, comment, paste, tag};
use crate::archive::GameResult;
use crate::archive::fault::Cause;
use crate::archive::read::lines::{after_gap, after_margin, break_length, first_line, is_gap};
use crate::archive::read::lost_signs;
use crate::tmn::{SyntaxError, is_dash, is_invisible};

/// A game with no turns has two blank lines in a row. Any more say nothing.
const MAX_BLANK_LINES: u8 = 2;

/// No turn is written in more words than `f3*f6 , e7<-` and `f6:n`, with room to spare.
const MAX_WORDS: usize = 16;

impl<'a> Lexer<'a> {
    /// Begins a line, and gives the token that it is as a whole, if it is one.
    pub(super) fn whole_line(&mut self) -> Option<Token<'a>> {
        let line = first_line(self.rest());
        let content = after_margin(line);
        let margin = &line[..line.len() - content.len()];
        self.start = self.read + margin.len();
        self.line_content = self.start;
        self.is_quoted = margin.contains('>');
        // Files that are joined end to end leave their byte-order marks at the start of a line.
        let is_indented = !self.is_quoted && !margin.chars().all(is_invisible);
        self.margin = if is_indented { self.read } else { self.start };
        self.context.is_line_start = false;
        let token = if self.may_have_nul && line.contains('\0') {
            self.start = self.read;
            Token::bad(Cause::NotText)
        } else if content.is_empty() {
            return self.blank_line(line.len());
        } else if content.starts_with('%') {
            Token::Escape
        } else if paste::is_fence(content) {
            return self.skip(line.len());
        } else if let Some(error) = self.title(content) {
            Token::Prose(error.into())
        } else {
            self.blank_lines = 0;
            // A lost sign is spacing, unless it opens a result.
            let is_result = margin.ends_with(lost_signs::LOST) && content.starts_with("-\u{fffd}");
            return self
                .skip(margin.len() - if is_result { lost_signs::LOST.len_utf8() } else { 0 });
        };
        self.blank_lines = 0;
        self.read += line.len();
        Some(token)
    }

    fn blank_line(&mut self, length: usize) -> Option<Token<'a>> {
        self.read += length;
        self.blank_lines = self.blank_lines.saturating_add(1);
        let counts = break_length(self.rest()) > 0 && self.blank_lines <= MAX_BLANK_LINES;
        counts.then_some(Token::BlankLine)
    }

    /// Why a line is a title, if it is. The first line that is neither that nor a comment ends them.
    fn title(&mut self, line: &str) -> Option<SyntaxError> {
        if !self.context.is_above_first_game {
            return None;
        }
        let line = paste::after_markup(line);
        if line.is_empty() || line.starts_with(['{', ';']) {
            return None;
        }
        let error = words::prose(line);
        self.context.is_above_first_game = error.is_some();
        error
    }

    /// The token that starts here, or `None` after passing over what is no token.
    #[inline(never)]
    pub(super) fn unusual(&mut self) -> Option<Token<'a>> {
        let rest = self.rest();
        let (token, length) = match rest.chars().next()? {
            _ if rest.starts_with(lost_signs::DRAW) => {
                (Token::Result(GameResult::Draw), lost_signs::DRAW.len())
            }
            first if is_gap(first) || is_dot(first) => return self.skip(first.len_utf8()),
            '[' | '`' if paste::markup_length(rest) > 0 => {
                return self.skip(paste::markup_length(rest));
            }
            '[' => self.tag(),
            '{' => comment::wrapped(rest, &mut self.has_met_end),
            ';' => {
                let line = first_line(rest);
                (Token::LineComment(&line[1..]), line.len())
            }
            '(' => {
                self.depth += 1;
                (Token::OpenVariation, 1)
            }
            ')' => {
                self.depth = self.depth.saturating_sub(1);
                (Token::CloseVariation, 1)
            }
            '!' | '?' | '$' => words::mark(rest),
            closer @ (']' | '}') => (Token::bad(Cause::ClosesNothing(closer)), 1),
            // In a variation, a bracket after a number is the one that closes it.
            _ => words::number(rest, self.depth == 0).unwrap_or_else(|| self.word()),
        };
        self.read += length;
        Some(token)
    }

    fn tag(&mut self) -> (Token<'a>, usize) {
        let rest = self.rest();
        if self.read != self.line_content && !tag::opens_tag(rest) {
            return (Token::bad(Cause::BadTag), 1);
        }
        tag::any(rest).unwrap_or_else(|| {
            self.has_met_end |= tag::may_go_on(rest);
            let length = tag::broken_length(rest);
            let cause = paste::diagnosis(first_line(rest)).unwrap_or(Cause::BadTag);
            (Token::BadTag(cause.into()), length)
        })
    }

    fn word(&mut self) -> (Token<'a>, usize) {
        let rest = self.rest();
        let word = first_word(rest);
        if !goes_on(word, &rest[word.len()..]) {
            return words::word(word, rest);
        }
        let (mut joined, mut end) = (word.to_owned(), word.len());
        for _ in 1..MAX_WORDS {
            let next = self.after_wrap(&rest[end..]);
            let word = first_word(next);
            if word.is_empty() {
                break;
            }
            joined.push_str(word);
            end = rest.len() - next.len() + word.len();
            if !goes_on(word, &rest[end..]) {
                break;
            }
        }
        match words::word(&joined, rest) {
            (token, length) if length == joined.len() => (token, end),
            // What is left over stands at the end of the last word.
            (token, length) => (
                token,
                rest.floor_char_boundary(end.saturating_sub(joined.len() - length)).max(word.len()),
            ),
        }
    }

    /// The text after a gap, which may hold one line break.
    fn after_wrap(&mut self, text: &'a str) -> &'a str {
        let next = after_gap(text);
        let length = break_length(next);
        let next = if length > 0 { after_margin(&next[length..]) } else { next };
        self.has_met_end |= next.is_empty();
        next
    }
}

/// Whether a turn goes on past the gap after `word`: at a comma, or at a line broken after a dash.
fn goes_on(word: &str, after: &str) -> bool {
    let next = after_gap(after);
    let is_broken = break_length(next) > 0 && word.ends_with(is_dash) && !word.starts_with('+');
    word.ends_with(',') || next.starts_with(',') || is_broken
}
