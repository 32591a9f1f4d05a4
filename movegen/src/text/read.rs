//! Reads the fields of a position string.

use std::str::FromStr;

use super::error::excerpt;
use super::validate::validate;
use super::{PositionError, piece_letter, side_letter};
use crate::board::{Ball, Bitboard, ByColor, Color, Facing, Piece, Role, Square};
use crate::position::{Position, Setup};
use crate::rules::Rules;

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut fields = text.split_whitespace();
        let mut required = |name| fields.next().ok_or(PositionError::MissingField(name));
        let Placement { pieces, goalies } = Placement::read(required("the board")?)?;
        let side_to_play = read_side(required("the side to play")?)?;
        let (first_ball, second_ball) = read_balls(required("the list of balls")?)?;
        let quiet_turns = read_counter(fields.next(), 0, PositionError::QuietTurns)?;
        let move_number = read_counter(fields.next(), 1, PositionError::MoveNumber)?;
        if let Some(extra) = fields.next() {
            return Err(PositionError::ExtraField(excerpt(extra)));
        }
        let setup = Setup {
            pieces,
            goalies,
            first_ball,
            second_ball,
            side_to_play,
            quiet_turns,
            move_number,
            rules: Rules::STANDARD,
        };
        validate(&setup)?;
        Ok(Self::from_setup(&setup))
    }
}

/// The pieces that the rows have shown so far.
#[derive(Default)]
struct Placement {
    pieces: ByColor<Bitboard>,
    goalies: ByColor<Option<Square>>,
}

impl Placement {
    fn read(rows: &str) -> Result<Self, PositionError> {
        let count = rows.split('/').count();
        if count != usize::from(Square::ROWS) {
            return Err(PositionError::RowCount(count));
        }
        let mut placement = Self::default();
        for (text, row) in rows.split('/').zip(0..) {
            placement.read_row(row, text)?;
        }
        Ok(placement)
    }

    fn read_row(&mut self, row: u8, text: &str) -> Result<(), PositionError> {
        let wrong_length = || PositionError::RowLength(row + 1);
        let mut column = 0;
        for symbol in symbols(text) {
            let square = Square::new(column, row).ok_or_else(wrong_length)?;
            if let Some(piece) = read_piece(symbol) {
                self.place(piece, square)?;
                column += 1;
            } else {
                let unknown = || PositionError::UnknownSymbol(row + 1, excerpt(symbol));
                column += read_run(symbol).ok_or_else(unknown)?;
            }
        }
        if column == Square::COLUMNS { Ok(()) } else { Err(wrong_length()) }
    }

    fn place(&mut self, piece: Piece, square: Square) -> Result<(), PositionError> {
        if piece.role == Role::Goalie && self.goalies[piece.color].replace(square).is_some() {
            return Err(PositionError::TooManyGoalies(piece.color));
        }
        self.pieces[piece.color].insert(square);
        Ok(())
    }
}

/// Splits a row into whole numbers and single other characters.
fn symbols(mut row: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let digits = row.bytes().take_while(u8::is_ascii_digit).count();
        let symbol;
        (symbol, row) = row.split_at(digits.max(row.chars().next()?.len_utf8()));
        Some(symbol)
    })
}

fn read_piece(symbol: &str) -> Option<Piece> {
    let pieces_of = |color| [Role::Field, Role::Goalie].map(|role| Piece { color, role });
    Color::ALL
        .into_iter()
        .flat_map(pieces_of)
        .find(|&piece| symbol.starts_with(piece_letter(piece)))
}

fn read_run(symbol: &str) -> Option<u8> {
    symbol.parse().ok().filter(|&run| run <= Square::COLUMNS && !symbol.starts_with('0'))
}

fn read_side(text: &str) -> Result<Color, PositionError> {
    let side = Color::ALL.into_iter().find(|&color| text.eq_ignore_ascii_case(side_letter(color)));
    side.ok_or_else(|| PositionError::SideToPlay(excerpt(text)))
}

fn read_balls(text: &str) -> Result<(Ball, Option<Ball>), PositionError> {
    let read = |ball| read_ball(ball).ok_or_else(|| PositionError::Ball(excerpt(ball)));
    match text.split_once(',') {
        None => Ok((read(text)?, None)),
        Some((_, others)) if others.contains(',') => Err(PositionError::TooManyBalls),
        Some((first, second)) => Ok((read(first)?, Some(read(second)?))),
    }
}

fn read_ball(text: &str) -> Option<Ball> {
    let (square, facing) = match text.split_once(':') {
        Some((square, letter)) => (square, Some(Facing::from_letter(letter.parse().ok()?)?)),
        None => (text, None),
    };
    Some(Ball::new(square.parse().ok()?, facing))
}

/// Reads an optional counter, which starts at `least`.
fn read_counter(
    text: Option<&str>,
    least: u32,
    error: fn(String) -> PositionError,
) -> Result<u32, PositionError> {
    let Some(text) = text else { return Ok(least) };
    let count = text.parse().ok().filter(|&count| count >= least && !text.starts_with('+'));
    count.ok_or_else(|| error(excerpt(text)))
}
