//! Writes a position string, with all five fields.
//!
//! Exports write one for each position of an archive, so the text is gathered as bytes and handed
//! to the formatter once.

use std::fmt::{self, Display, Formatter};

use arrayvec::ArrayVec;

use super::{piece_letter, side_letter};
use crate::board::{Piece, Role, Square};
use crate::position::Position;

/// A symbol for each square and a separator for each row, then the side, the balls and counters.
const MAX_BYTES: usize =
    Square::COUNT + Square::ROWS as usize + "w j14:n,j14:n 4294967295 4294967295".len();

#[derive(Default)]
struct Text(ArrayVec<u8, MAX_BYTES>);

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut text = Text::default();
        text.rows(self);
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
    fn rows(&mut self, position: &Position) {
        let mut pieces = (position.ours | position.theirs).into_iter().peekable();
        for row in 0..Square::ROWS {
            let mut column = 0;
            while let Some(square) = pieces.next_if(|square| square.row() == row) {
                self.run(square.column() - column);
                self.0.push(piece_letter(piece_on(position, square)) as u8);
                column = square.column() + 1;
            }
            self.run(Square::COLUMNS - column);
            self.0.push(if row + 1 < Square::ROWS { b'/' } else { b' ' });
        }
    }

    #[inline]
    fn run(&mut self, empty_squares: u8) {
        match empty_squares {
            0 => {}
            1..10 => self.0.push(b'0' + empty_squares),
            _ => self.0.extend(*b"10"),
        }
    }

    fn number(&mut self, number: u32) {
        if number >= 10 {
            self.number(number / 10);
        }
        self.0.push(b'0' + (number % 10) as u8);
    }
}

/// The piece on a square that is known to have one.
#[inline]
fn piece_on(position: &Position, square: Square) -> Piece {
    let us = position.side_to_play();
    let is_goalie = square == position.our_goalie() || square == position.their_goalie();
    Piece {
        color: if position.ours.contains(square) { us } else { !us },
        role: if is_goalie { Role::Goalie } else { Role::Field },
    }
}
