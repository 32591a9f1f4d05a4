//! Position strings (FEN): rows of pieces, the side to play, the balls and two counters.

mod error;
mod read;
mod validate;
mod write;

pub use error::PositionError;
pub(crate) use error::excerpt;
pub(crate) use validate::validate;

use crate::board::{Color, Piece, Role};

const fn piece_letter(piece: Piece) -> char {
    match (piece.color, piece.role) {
        (Color::White, Role::Field) => 'P',
        (Color::White, Role::Goalie) => 'G',
        (Color::Black, Role::Field) => 'p',
        (Color::Black, Role::Goalie) => 'g',
    }
}

const fn side_letter(color: Color) -> &'static str {
    match color {
        Color::White => "w",
        Color::Black => "b",
    }
}
