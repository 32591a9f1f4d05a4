//! Writes a position string, with all five fields.
//!
//! Exports write one for each position of an archive. So each row is copied from a table, with no
//! branch for a square, and the text is handed to the formatter once.

use std::fmt::{self, Display, Formatter};

use arrayvec::ArrayVec;

use super::{piece_letter, side_letter};
use crate::board::{Color, Piece, Role, Square};
use crate::position::Position;

const COLUMNS: usize = Square::COLUMNS as usize;
const ROWS: usize = Square::ROWS as usize;
/// A symbol for each square and a separator for each row, then the side, the balls and counters.
const MAX_BYTES: usize = Square::COUNT + ROWS + "w j14:n,j14:n 4294967295 4294967295".len();

/// The text of a row in which every piece is a white field piece, with its separator.
#[derive(Clone, Copy)]
struct RowText {
    bytes: [u8; COLUMNS + 1],
    len: u8,
    /// For each column that has a piece, the place of its letter.
    places: [u8; COLUMNS],
}

/// By the bits of the row's occupied columns.
static ROW_TEXTS: [RowText; 1 << COLUMNS] = {
    let mut texts = [RowText::EMPTY; _];
    let mut occupied = 1;
    while occupied < texts.len() {
        texts[occupied] = RowText::with_pieces(occupied);
        occupied += 1;
    }
    texts
};

impl RowText {
    const EMPTY: Self = Self { bytes: *b"10/////////", len: 3, places: [0; _] };

    const fn with_pieces(occupied: usize) -> Self {
        let mut text = Self { bytes: [b'/'; _], len: 0, places: [0; _] };
        let mut column = 0;
        while column < COLUMNS {
            let rest = (occupied | 1 << COLUMNS) >> column;
            let empty_squares = rest.trailing_zeros() as u8;
            text.places[column] = text.len;
            (text.bytes[text.len as usize], column) = match empty_squares {
                0 => (letter(Color::White, Role::Field), column + 1),
                _ => (b'0' + empty_squares, column + empty_squares as usize),
            };
            text.len += 1;
        }
        Self { len: text.len + 1, ..text }
    }
}

struct Text(ArrayVec<u8, MAX_BYTES>);

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = Text::of_rows(self);
        text.0.extend(side_letter(self.side_to_play()).bytes());
        for (ball, separator) in self.balls().zip(*b" ,") {
            text.0.extend([separator, b'a' + ball.square().column()]);
            text.number(u32::from(ball.square().row()) + 1);
            if let Some(facing) = ball.facing() {
                text.0.extend([b':', facing.letter() as u8]);
            }
        }
        for counter in [self.quiet_turns(), self.move_number()] {
            text.0.push(b' ');
            text.number(counter);
        }
        f.write_str(str::from_utf8(&text.0).map_err(|_| fmt::Error)?)
    }
}

impl Text {
    /// The rows, and the space after the last.
    fn of_rows(position: &Position) -> Self {
        let rows = (position.ours | position.theirs).rows().map(|row| &ROW_TEXTS[usize::from(row)]);
        let (mut bytes, mut starts, mut len) = ([0; MAX_BYTES], [0; ROWS], 0);
        for (text, start) in rows.iter().zip(&mut starts) {
            bytes[len..][..text.bytes.len()].copy_from_slice(&text.bytes);
            (*start, len) = (len, len + usize::from(text.len));
        }
        bytes[len - 1] = b' ';
        let mut mark = |square: Square, letter| {
            let (row, column) = (usize::from(square.row()), usize::from(square.column()));
            bytes[starts[row] + usize::from(rows[row].places[column])] = letter;
        };
        for square in position.occupied_by(Color::Black) {
            mark(square, letter(Color::Black, Role::Field));
        }
        for color in Color::ALL {
            if let Some(square) = position.goalie(color) {
                mark(square, letter(color, Role::Goalie));
            }
        }
        let mut text = ArrayVec::from(bytes);
        text.truncate(len);
        Self(text)
    }

    fn number(&mut self, number: u32) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.0.push(b'0' + (number % 10) as u8);
    }
}

const fn letter(color: Color, role: Role) -> u8 {
    piece_letter(Piece { color, role }) as u8
}
