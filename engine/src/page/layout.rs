//! Pieces and balls as JSON, in the one form that the page, its editor and JavaScript share.

use serde::{Deserialize, Serialize};
use serde_json::json;
use taka_movegen::{self as movegen, Color, Facing, Position, PositionBuilder, Role, Square};

use super::error::PageError;
use super::place::Place;
use super::step::facing_of;

/// Where the pieces and the balls stand. One that is read has not been checked.
#[derive(Serialize, Deserialize)]
pub(super) struct Layout {
    pieces: Vec<Piece>,
    balls: Vec<Ball>,
}

#[derive(Serialize, Deserialize)]
struct Piece {
    square: Place,
    side: Side,
    goalie: bool,
}

#[derive(Serialize, Deserialize)]
struct Ball {
    square: String,
    facing: Option<char>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    White,
    Black,
}

/// The `pieces` and `balls` on a position's squares, as JSON.
pub fn layout(position: &Position) -> String {
    json!(Layout::of_squares(position)).to_string()
}

impl Layout {
    fn of_squares(position: &Position) -> Self {
        let piece = |square| {
            let movegen::Piece { color, role } = position.piece_at(square)?;
            let goalie = role == Role::Goalie;
            Some(Piece { square: Place::Square(square), side: color.into(), goalie })
        };
        let ball = |ball: movegen::Ball| Ball {
            square: ball.square().to_string(),
            facing: ball.facing().map(Facing::letter),
        };
        let pieces = Square::all().filter_map(piece).collect();
        Self { pieces, balls: position.balls().map(ball).collect() }
    }

    /// The page draws a goalie in its circle too.
    pub(super) fn with_circles(position: &Position) -> Self {
        let at_home = Color::ALL.into_iter().filter(|&color| position.goalie(color).is_none());
        let goalie =
            |color| Piece { square: Place::Circle(color), side: color.into(), goalie: true };
        let mut layout = Self::of_squares(position);
        layout.pieces.extend(at_home.map(goalie));
        layout
    }

    /// The position in which `side` is to play, if it is a legal one.
    pub(super) fn position(&self, side: Side) -> Result<Position, PageError> {
        let mut builder = PositionBuilder::default();
        builder.side_to_play(side.into());
        for piece in &self.pieces {
            // A goalie that is not on the board is in its circle.
            let Place::Square(square) = piece.square else { continue };
            let role = if piece.goalie { Role::Goalie } else { Role::Field };
            builder.piece(square, movegen::Piece { color: piece.side.into(), role });
        }
        for ball in &self.balls {
            builder.ball(ball.square.parse()?, ball.facing.map(facing_of).transpose()?);
        }
        Ok(builder.build()?)
    }
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        match color {
            Color::White => Self::White,
            Color::Black => Self::Black,
        }
    }
}

impl From<Side> for Color {
    fn from(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }
}
