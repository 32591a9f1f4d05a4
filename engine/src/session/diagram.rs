//! The board drawn in text, for `d` and for play in a terminal.

use std::fmt::{self, Display, Formatter};

use console::Style;
use taka_movegen::{Ball, Color, Facing, Piece, Position, Role, Square};

/// What the signs on the board mean.
pub(crate) const LEGEND: &str = "\
W B  field pieces    ^ v < >  a carrier's facing    =  a goal square
G g  goalies         o        a loose ball          White's are W and G";

/// The rows between the two ends, counted from 0.
const MIDFIELD: std::ops::Range<u8> = 5..9;

// Colours from the 256 that terminals share.
const END_GRASS: [u8; 2] = [22, 28];
const MIDFIELD_GRASS: [u8; 2] = [64, 70];
const GOAL_NET: u8 = 240;
const LAST_TURN: u8 = 31;
const WHITE: u8 = 231;
const BLACK: u8 = 16;
const BALL: u8 = 226;

pub(crate) struct Diagram<'a> {
    position: &'a Position,
    /// Where it differs from `position`, squares are lit.
    previous: Option<&'a Position>,
    is_coloured: bool,
    is_flipped: bool,
}

impl<'a> Diagram<'a> {
    pub(crate) fn plain(position: &'a Position) -> Self {
        Self { position, previous: None, is_coloured: false, is_flipped: false }
    }

    /// In colour, if standard output takes it.
    pub(crate) fn coloured(position: &'a Position, previous: Option<&'a Position>) -> Self {
        Self { previous, is_coloured: console::colors_enabled(), ..Self::plain(position) }
    }

    /// Turned half way round, if `is_flipped`, so that White plays up the screen.
    pub(crate) fn flipped(self, is_flipped: bool) -> Self {
        Self { is_flipped, ..self }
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

    fn write_row(&self, f: &mut Formatter<'_>, row: u8) -> fmt::Result {
        write!(f, "{:>3} ", row + 1)?;
        for square in self.in_order(Square::COLUMNS).filter_map(|column| Square::new(column, row)) {
            self.write_square(f, square)?;
        }
        for (color, goal_row) in [(Color::White, 0), (Color::Black, Square::ROWS - 1)] {
            if row == goal_row && self.position.goalie(color).is_none() {
                write!(f, "  {color}'s goalie is in its circle")?;
            }
        }
        writeln!(f)
    }

    fn write_square(&self, f: &mut Formatter<'_>, square: Square) -> fmt::Result {
        let piece = self.position.piece_at(square);
        let ball = self.position.ball_at(square);
        let sign = match piece {
            Some(piece) => letter(piece),
            None if ball.is_some() => 'o',
            None if is_goal(square) => '=',
            None if self.is_coloured => ' ',
            None => '.',
        };
        let facing = ball.and_then(Ball::facing).map_or(' ', |facing| self.arrow(facing));
        if !self.is_coloured {
            return write!(f, " {sign}{facing}");
        }
        let ground = Style::new().on_color256(self.ground(square)).color256(WHITE);
        let shirt = match piece.map(|piece| piece.color) {
            Some(Color::White) => bold(BLACK, WHITE),
            Some(Color::Black) => bold(WHITE, BLACK),
            None if ball.is_some() => bold(BLACK, BALL),
            None => ground.clone(),
        };
        let feet = if piece.and(ball).is_some() { bold(BLACK, BALL) } else { ground.clone() };
        write!(f, "{}{}{}", ground.apply_to(' '), shirt.apply_to(sign), feet.apply_to(facing))
    }

    fn arrow(&self, facing: Facing) -> char {
        match (facing, self.is_flipped) {
            (Facing::North, false) | (Facing::South, true) => '^',
            (Facing::South, false) | (Facing::North, true) => 'v',
            (Facing::East, false) | (Facing::West, true) => '>',
            (Facing::West, false) | (Facing::East, true) => '<',
        }
    }

    fn ground(&self, square: Square) -> u8 {
        let contents = |position: &Position| (position.piece_at(square), position.ball_at(square));
        let shade = usize::from((square.row() + square.column()) % 2);
        if self.previous.is_some_and(|previous| contents(previous) != contents(self.position)) {
            LAST_TURN
        } else if is_goal(square) {
            GOAL_NET
        } else if MIDFIELD.contains(&square.row()) {
            MIDFIELD_GRASS[shade]
        } else {
            END_GRASS[shade]
        }
    }
}

impl Display for Diagram<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_columns(f)?;
        writeln!(f)?;
        self.in_order(Square::ROWS).try_for_each(|row| self.write_row(f, row))?;
        self.write_columns(f)
    }
}

fn bold(ink: u8, paper: u8) -> Style {
    Style::new().color256(ink).on_color256(paper).bold()
}

fn is_goal(square: Square) -> bool {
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
