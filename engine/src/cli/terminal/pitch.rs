//! The board in a terminal, in colour if the terminal takes it.

use std::fmt::{self, Display, Formatter};

use console::Style;
use taka_movegen::{Color, Position, Square};

use crate::session::diagram::{Diagram, EMPTY, is_goal};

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

pub(crate) struct Pitch<'a> {
    pub(crate) position: &'a Position,
    /// Where it differs from `position`, squares are lit.
    pub(crate) previous: Option<&'a Position>,
    pub(crate) is_flipped: bool,
}

impl Pitch<'_> {
    fn paint(&self, f: &mut Formatter<'_>, square: Square, sign: char, arrow: char) -> fmt::Result {
        let (piece, ball) = (self.position.piece_at(square), self.position.ball_at(square));
        let ground = Style::new().on_color256(self.ground(square)).color256(WHITE);
        let shirt = match piece.map(|piece| piece.color) {
            Some(Color::White) => bold(BLACK, WHITE),
            Some(Color::Black) => bold(WHITE, BLACK),
            None if ball.is_some() => bold(BLACK, BALL),
            None => ground.clone(),
        };
        let feet = if piece.and(ball).is_some() { bold(BLACK, BALL) } else { ground.clone() };
        let sign = if sign == EMPTY { ' ' } else { sign };
        write!(f, "{}{}{}", ground.apply_to(' '), shirt.apply_to(sign), feet.apply_to(arrow))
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

impl Display for Pitch<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let diagram = Diagram { position: self.position, is_flipped: self.is_flipped };
        if console::colors_enabled() {
            diagram.paint(f, &|f, square, sign, arrow| self.paint(f, square, sign, arrow))
        } else {
            diagram.fmt(f)
        }
    }
}

fn bold(ink: u8, paper: u8) -> Style {
    Style::new().color256(ink).on_color256(paper).bold()
}
