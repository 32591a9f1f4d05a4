//! The tokenizer: cuts a record's text into placements, moves and pushes, with no regard to the
//! rules.

use std::iter;

use crate::board::{Cell, LAST_CELL, SEA};
use crate::piece::{Color, Kind, Piece};
use crate::turn::{Move, Push};

/// What lists and quoted mail put between entries.
const SEPARATORS: [char; 9] = [',', ';', '.', '>', '-', '–', '—', '*', '•'];
const BYTE_ORDER_MARK: char = '\u{feff}';
/// A push to one of these numbers, just off the board, is a crush.
const CRUSH_NUMBERS: [u8; 2] = [0, LAST_CELL + 1];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Item {
    Placement(Piece, Cell),
    Move(Move),
    Push(Push),
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(crate) enum SyntaxError {
    #[error("expected a piece: R, G or W, then T, S or P, as in RT11")]
    Piece,
    #[error("expected the number of a cell, from 1 to {LAST_CELL}")]
    Cell,
    #[error("cell {SEA} is the sea, on which nothing stops")]
    Sea,
    #[error("expected a closing bracket, as in (RT13) or (xRS)")]
    Unclosed,
}

/// An item, or an attempt at one, and where it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<'a> {
    pub(crate) line: usize,
    /// After a misprint, all the rest of the line.
    pub(crate) text: &'a str,
    pub(crate) item: Result<Item, SyntaxError>,
}

impl Entry<'_> {
    /// Whether this was meant as a push, even if it is misprinted.
    pub(crate) fn is_bracketed(&self) -> bool {
        self.text.starts_with('(')
    }
}

pub(crate) fn entries(text: &str) -> impl Iterator<Item = Entry<'_>> {
    let lines = text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r'));
    lines.zip(1..).flat_map(|(rest, line)| {
        let mut scanner = Scanner { rest };
        iter::from_fn(move || scanner.entry(line))
    })
}

/// Reads along one line.
struct Scanner<'a> {
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn entry(&mut self, line: usize) -> Option<Entry<'a>> {
        self.skip_separators();
        self.skip_turn_number();
        let start = self.rest;
        if start.is_empty() {
            return None;
        }
        let item = self.item();
        if item.is_err() {
            self.rest = "";
        }
        Some(Entry { line, text: start[..start.len() - self.rest.len()].trim_end(), item })
    }

    fn item(&mut self) -> Result<Item, SyntaxError> {
        if self.take('(') {
            let push = self.push()?;
            return if self.take(')') { Ok(Item::Push(push)) } else { Err(SyntaxError::Unclosed) };
        }
        let piece = self.piece()?;
        let is_placement = self.take('=');
        let to = cell(self.number()?)?;
        Ok(if is_placement { Item::Placement(piece, to) } else { Item::Move(Move { piece, to }) })
    }

    fn push(&mut self) -> Result<Push, SyntaxError> {
        if self.take('x') || self.take('!') {
            return Ok(Push { victim: self.piece()?, retreat: None });
        }
        let victim = self.piece()?;
        let number = self.number()?;
        let retreat = if CRUSH_NUMBERS.contains(&number) { None } else { Some(cell(number)?) };
        Ok(Push { victim, retreat })
    }

    fn piece(&mut self) -> Result<Piece, SyntaxError> {
        let color = Color::ALL.into_iter().find(|color| self.take(color.letter()));
        let kind = Kind::ALL.into_iter().find(|kind| self.take(kind.letter()));
        color.zip(kind).map(|(color, kind)| Piece { color, kind }).ok_or(SyntaxError::Piece)
    }

    fn number(&mut self) -> Result<u8, SyntaxError> {
        let (digits, rest) = split_digits(self.rest.trim_start_matches(is_space));
        self.rest = rest;
        digits.parse().map_err(|_| SyntaxError::Cell)
    }

    /// Steps over `expected`, in either case, if it comes next.
    fn take(&mut self, expected: char) -> bool {
        let is_expected = |found: char| found.eq_ignore_ascii_case(&expected);
        let rest = self.rest.trim_start_matches(is_space).strip_prefix(is_expected);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn skip_separators(&mut self) {
        self.rest = self.rest.trim_start_matches(|c| is_space(c) || SEPARATORS.contains(&c));
    }

    /// Steps over the `3.` or `3)` of a numbered list.
    fn skip_turn_number(&mut self) {
        let (digits, rest) = split_digits(self.rest);
        if !digits.is_empty() && rest.starts_with(['.', ')']) {
            self.rest = &rest[1..];
            self.skip_separators();
        }
    }
}

fn cell(number: u8) -> Result<Cell, SyntaxError> {
    Cell::new(number).ok_or(if number == SEA { SyntaxError::Sea } else { SyntaxError::Cell })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Files that were joined carry a byte-order mark in the middle.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character == BYTE_ORDER_MARK
}
