//! The board drawn in text, for `d` and for play in a terminal.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Ball, Color, Facing, Piece, Position, Role, Square};

pub(crate) const EMPTY: char = '.';
const NO_FACING: char = ' ';

/// The board as the protocol's `d` draws it, in plain signs.
pub fn board_text(position: &Position) -> impl Display {
    Diagram { position, is_flipped: false }
}

/// It prints in plain signs.
pub(crate) struct Diagram<'a> {
    pub(crate) position: &'a Position,
    /// Turned half way round, so that White plays up the screen.
    pub(crate) is_flipped: bool,
}

/// Writes a square three columns wide, given its sign and the arrow of a carrier's facing.
pub(crate) type Painter<'a> = &'a dyn Fn(&mut Formatter<'_>, Square, char, char) -> fmt::Result;

impl Diagram<'_> {
    pub(crate) fn paint(&self, f: &mut Formatter<'_>, painter: Painter<'_>) -> fmt::Result {
        self.write_columns(f)?;
        writeln!(f)?;
        self.in_order(Square::ROWS).try_for_each(|row| self.write_row(f, row, painter))?;
        self.write_columns(f)
    }

    /// The rows or the columns, in the order in which they are drawn.
    fn in_order(&self, count: u8) -> impl Iterator<Item = u8> {
        (0..count).map(move |index| if self.is_flipped { count - 1 - index } else { index })
    }

    fn write_columns(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("   ")?;
        self.in_order(Square::COLUMNS)
            .try_for_each(|column| write!(f, "{:>3}", char::from(b'a' + column)))
    }

    fn write_row(&self, f: &mut Formatter<'_>, row: u8, painter: Painter<'_>) -> fmt::Result {
        write!(f, "{:>3} ", row + 1)?;
        for square in self.in_order(Square::COLUMNS).filter_map(|column| Square::new(column, row)) {
            let facing = self.position.ball_at(square).and_then(Ball::facing);
            let arrow = facing.map_or(NO_FACING, |facing| self.arrow(facing));
            painter(f, square, self.sign(square), arrow)?;
        }
        for (color, goal_row) in [(Color::White, 0), (Color::Black, Square::ROWS - 1)] {
            if row == goal_row && self.position.goalie(color).is_none() {
                write!(f, "  {color}'s goalie is in its circle")?;
            }
        }
        writeln!(f)
    }

    fn sign(&self, square: Square) -> char {
        match self.position.piece_at(square) {
            Some(piece) => letter(piece),
            None if self.position.ball_at(square).is_some() => 'o',
            None if is_goal(square) => '=',
            None => EMPTY,
        }
    }

    fn arrow(&self, facing: Facing) -> char {
        match (facing, self.is_flipped) {
            (Facing::North, false) | (Facing::South, true) => '^',
            (Facing::South, false) | (Facing::North, true) => 'v',
            (Facing::East, false) | (Facing::West, true) => '>',
            (Facing::West, false) | (Facing::East, true) => '<',
        }
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.paint(f, &|f, _, sign, arrow| write!(f, " {sign}{arrow}"))
    }
}

pub(crate) fn is_goal(square: Square) -> bool {
    Color::ALL.iter().any(|&color| square.is_goal_of(color))
}

fn letter(piece: Piece) -> char {
    match (piece.color, piece.role) {
        (Color::White, Role::Field) => 'W',
        (Color::Black, Role::Field) => 'B',
        (Color::White, Role::Goalie) => 'G',
        (Color::Black, Role::Goalie) => 'g',
    }
}
