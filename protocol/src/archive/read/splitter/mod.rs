//! Finds the boundaries between games, which no one token is bound to mark.

mod head;
mod progress;
mod skim;

use self::head::Head;
use self::progress::Progress;
pub(super) use self::skim::skim;
use super::lexer::{Context, Lexer, Token};
use super::lines::{after_gap, break_length, last_line_start};

/// Where a game stands in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub(super) start: usize,
    /// The end of its last tag, or of its title.
    pub(super) head_end: usize,
    pub(super) end: usize,
    pub(super) ending: Ending,
    /// Whether no more text could change it.
    pub(super) is_certain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    /// With a blank line after its turns.
    Closed,
    Open,
    /// Without turns, only because a tag comes again.
    RepeatedTag,
    /// It is comments alone, or nothing, and so no game.
    NoGame,
}

/// The first game of `text`.
pub(super) fn split(text: &str, context: Context) -> Extent {
    let mut lexer = Lexer::new(text, context);
    let Some(first) = skip_blank_lines(&mut lexer) else {
        let (end, ending) = (text.len(), Ending::NoGame);
        return Extent { start: end, head_end: end, end, ending, is_certain: false };
    };
    let start = last_line_start(&text[..first]).unwrap_or(0);
    let head = Head::read(&mut lexer);
    let head_end = lexer.end().max(start);
    let mut body = Body {
        progress: Progress::new(head.has_tags),
        end: head_end,
        ending: if head.has_tags { Ending::Open } else { Ending::NoGame },
        has_met_end: head.has_met_end,
    };
    body.read(lexer);
    let is_cut = head.is_cut && body.ending == Ending::Open;
    let ending = if is_cut { Ending::RepeatedTag } else { body.ending };
    let end = line_end(text, body.end);
    Extent { start, head_end, end, ending, is_certain: !body.has_met_end }
}

/// Moves on to the first token that is no blank line, and tells where that starts.
fn skip_blank_lines(lexer: &mut Lexer<'_>) -> Option<usize> {
    loop {
        let mut ahead = lexer.clone();
        if !ahead.next_token()?.is_blank_line() {
            return Some(ahead.start());
        }
        *lexer = ahead;
    }
}

/// The end of the line that `offset` is in, or where the next game starts if that comes first.
fn line_end(text: &str, offset: usize) -> usize {
    let rest = after_gap(&text[offset..]);
    text.len() - rest.len() + break_length(rest)
}

/// What has been seen of a game after its head.
struct Body {
    progress: Progress,
    /// The end of its last token.
    end: usize,
    ending: Ending,
    has_met_end: bool,
}

impl Body {
    fn read(&mut self, mut lexer: Lexer<'_>) {
        // The blank line under the tags does not close the game.
        let mut ahead = lexer.clone();
        if ahead.next_token().is_some_and(|token| token.is_blank_line()) {
            (self.end, lexer) = (ahead.end(), ahead);
        }
        while let Some(token) = lexer.next_token() {
            if token.is_blank_line() && !self.progress.is_in_gap() {
                if self.ends_in_gap(lexer.clone()) {
                    return;
                }
            } else if self.progress.is_ended_by(&token, lexer.is_at_margin()) {
                break;
            }
            self.add(&token, lexer.end());
        }
        self.has_met_end |= lexer.has_met_end();
    }

    /// Ends the game if what follows the blank line that `lexer` has just read is another one.
    fn ends_in_gap(&mut self, mut lexer: Lexer<'_>) -> bool {
        // Only the comments that touch the next game are that game's.
        let mut last_blank_line = lexer.end();
        while let Some(token) = lexer.next_token() {
            if token.is_blank_line() {
                last_blank_line = lexer.end();
            } else if !token.is_filler() {
                let ends = self.progress.is_ended_across_gap_by(&token, lexer.is_at_margin());
                if ends && self.ending != Ending::NoGame {
                    self.add(&Token::BlankLine, last_blank_line);
                    self.has_met_end |= lexer.has_met_end();
                    return true;
                }
                break;
            }
        }
        false
    }

    fn add(&mut self, token: &Token<'_>, end: usize) {
        self.progress.note(token);
        self.end = end;
        if !token.is_filler() {
            self.ending = Ending::Open;
        } else if token.is_blank_line() && self.ending == Ending::Open {
            self.ending = Ending::Closed;
        }
    }
}
