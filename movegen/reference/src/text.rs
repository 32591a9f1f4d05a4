//! Position strings. Reading checks the form of a string, and leaves the rules to its author.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};

use crate::board::{Board, Cell, Piece};
use crate::geometry::{COLUMNS, Direction, EAST, FACINGS, NORTH, ROWS, SOUTH, Side, Square, WEST};

const PIECES: [(char, Piece); 4] = [
    ('P', Piece { side: Side::White, is_goalie: false }),
    ('G', Piece { side: Side::White, is_goalie: true }),
    ('p', Piece { side: Side::Black, is_goalie: false }),
    ('g', Piece { side: Side::Black, is_goalie: true }),
];

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let fields: Vec<&str> = text.split_whitespace().collect();
        let [rows, mover, balls, quiet_turns, move_number] = fields[..] else {
            bail!("expected five fields in `{text}`");
        };
        let mut board = Self::empty(written_as(mover, [Side::White, Side::Black])?);
        board.read_pieces(rows)?;
        for ball in balls.split(',') {
            board.read_ball(ball)?;
        }
        board.quiet_turns = quiet_turns.parse()?;
        board.move_number = move_number.parse()?;
        Ok(board)
    }
}

/// The candidate that prints as `text`.
fn written_as<T: Display>(text: &str, candidates: impl IntoIterator<Item = T>) -> Result<T> {
    let found = candidates.into_iter().find(|candidate| candidate.to_string() == text);
    found.with_context(|| format!("cannot read `{text}`"))
}

impl Board {
    fn read_pieces(&mut self, rows: &str) -> Result<()> {
        let mut squares = Square::all();
        for letter in rows.replace("10", "55").replace('/', "").chars() {
            if let Some(&(_, piece)) = PIECES.iter().find(|(known, _)| *known == letter) {
                self[squares.next().context("too many squares")?] = Cell::Runner(piece);
            } else {
                let run = letter.to_digit(10).with_context(|| format!("cannot read `{letter}`"))?;
                squares.by_ref().take(run as usize).for_each(drop);
            }
        }
        Ok(())
    }

    fn read_ball(&mut self, text: &str) -> Result<()> {
        let (square, facing) = text.split_once(':').unwrap_or((text, ""));
        let at = written_as(square, Square::all())?;
        self[at] = match self[at].piece() {
            Some(piece) => Cell::Carrier(piece, written_as(facing, FACINGS)?),
            None => Cell::LooseBall,
        };
        Ok(())
    }

    fn row_text(&self, row: i8) -> String {
        let letter = |column| {
            let piece = self[Square { column, row }].piece();
            PIECES.iter().find(|(_, known)| Some(*known) == piece).map_or('.', |entry| entry.0)
        };
        let dotted: String = (1..=COLUMNS).map(letter).collect();
        let longest_first = (1..=COLUMNS as usize).rev();
        longest_first.fold(dotted, |text, run| text.replace(&".".repeat(run), &run.to_string()))
    }

    fn ball_text(&self, at: Square) -> Option<String> {
        match self[at] {
            Cell::LooseBall => Some(at.to_string()),
            Cell::Carrier(_, facing) => Some(format!("{at}:{facing}")),
            Cell::Empty | Cell::Runner(_) => None,
        }
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let rows: Vec<String> = (1..=ROWS).map(|row| self.row_text(row)).collect();
        let balls: Vec<String> = Square::all().filter_map(|at| self.ball_text(at)).collect();
        let Self { mover, quiet_turns, move_number, .. } = self;
        write!(f, "{} {mover} {} {quiet_turns} {move_number}", rows.join("/"), balls.join(","))
    }
}

impl Display for Side {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::White { "w" } else { "b" })
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column as u8 - 1), self.row)
    }
}

impl Display for Direction {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            NORTH => "n",
            SOUTH => "s",
            EAST => "e",
            WEST => "w",
            _ => "diagonal",
        })
    }
}
