//! Writes a position string, with all five fields.

use std::fmt::{self, Display, Formatter, Write};

use super::{piece_letter, side_letter};
use crate::board::Square;
use crate::position::Position;

impl Display for Position {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for row in 0..Square::ROWS {
            f.write_str(if row == 0 { "" } else { "/" })?;
            self.write_row(row, f)?;
        }
        write!(f, " {}", side_letter(self.side_to_play()))?;
        for (ball, separator) in self.balls().zip([' ', ',']) {
            write!(f, "{separator}{}", ball.square())?;
            if let Some(facing) = ball.facing() {
                write!(f, ":{facing}")?;
            }
        }
        write!(f, " {} {}", self.quiet_turns(), self.move_number())
    }
}

impl Position {
    fn write_row(&self, row: u8, f: &mut Formatter<'_>) -> fmt::Result {
        let mut run = 0;
        for column in 0..Square::COLUMNS {
            if let Some(piece) = self.piece_at(Square::at(column, row)) {
                write_run(std::mem::take(&mut run), f)?;
                f.write_char(piece_letter(piece))?;
            } else {
                run += 1;
            }
        }
        write_run(run, f)
    }
}

fn write_run(run: u8, f: &mut Formatter<'_>) -> fmt::Result {
    if run == 0 { Ok(()) } else { write!(f, "{run}") }
}
