//! The basic types: squares, bitboards, colours, pieces, balls and directions.

mod ball;
mod bitboard;
mod color;
mod direction;
mod facing;
mod piece;
mod square;

pub use ball::Ball;
pub(crate) use bitboard::four_rows;
pub use bitboard::{Bitboard, Squares};
pub use color::{ByColor, Color};
pub(crate) use direction::Direction;
pub use facing::Facing;
pub use piece::{Piece, Role};
pub use square::{ParseSquareError, Square};

/// Builds a table over the squares at compile time, where iterators do not run.
macro_rules! each_square {
    ($square:ident => $body:block) => {{
        let mut index = 0;
        while index < $crate::board::Square::COUNT {
            let $square = $crate::board::Square::from_index(index);
            $body
            index += 1;
        }
    }};
}

/// A `for` loop over an array, for use at compile time.
macro_rules! each {
    ($item:ident in $array:expr => $body:block) => {{
        let array = $array;
        let mut rest = array.as_slice();
        while let &[$item, ref others @ ..] = rest {
            $body
            rest = others;
        }
    }};
}

pub(crate) use {each, each_square};
