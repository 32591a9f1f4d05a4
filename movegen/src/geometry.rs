//! Sets of squares that the rules single out, for programs that evaluate positions.
//!
//! Each is a table lookup. Together with [`Position::occupied_by`](crate::Position::occupied_by)
//! they answer questions about a position without generating its turns.
//!
//! ```
//! use taka_movegen::{Color, Facing, Position, geometry};
//!
//! let position = Position::start();
//! let (white, black) = (position.occupied_by(Color::White), position.occupied_by(Color::Black));
//! let reach = geometry::kick_reach(position.rules(), "f3".parse()?, Facing::South, &(white | black));
//! let teammates: Vec<String> = (reach & white).into_iter().map(|at| at.to_string()).collect();
//! assert_eq!(teammates, ["e3", "d5", "i6", "f7"]);
//! # Ok::<(), taka_movegen::ParseSquareError>(())
//! ```

use crate::board::{Bitboard, Color, Facing, Square};
use crate::generate::lines::{self, Aim};
use crate::generate::regions::Regions;
use crate::rules::Rules;

/// The squares next to one, diagonals included.
#[inline(always)]
pub fn neighbours(square: Square) -> Bitboard {
    *lines::neighbours(square)
}

/// The rows up to `advance` from a side's own goal line, as [`Square::advance`] counts them.
#[inline(always)]
pub fn rows_up_to(color: Color, advance: u8) -> Bitboard {
    *Regions::of(color).advanced_up_to(advance.min(Square::ROWS))
}

/// The squares from which a side may shoot and that have a line to the goal.
#[inline(always)]
pub fn shooting_squares(color: Color) -> Bitboard {
    Regions::of(color).shooting
}

/// The squares from which a piece of `color` is within a move of `to`, if nothing is in the way.
#[inline(always)]
pub fn move_origins(rules: Rules, color: Color, to: Square) -> Bitboard {
    *lines::move_origins(rules, color, to)
}

/// The squares from which a carrier can be tackled.
#[inline(always)]
pub fn tackle_zone(rules: Rules, carrier: Square, facing: Facing) -> Bitboard {
    *lines::tackle_zone(rules, carrier, facing)
}

/// The squares on the lines that a carrier may kick along, on an empty board.
#[inline(always)]
pub fn kick_lines(rules: Rules, carrier: Square, facing: Facing) -> Bitboard {
    let [first, last] = lines::rays(carrier, Aim::facing(rules, facing).lines());
    *first | *last
}

/// The [`kick_lines`], less what lies beyond any of `pieces` that stands next to the carrier.
#[inline(always)]
pub fn kick_reach(rules: Rules, carrier: Square, facing: Facing, pieces: &Bitboard) -> Bitboard {
    let aim = Aim::facing(rules, facing);
    let [first, last] = lines::open_rays(carrier, aim, pieces);
    *first | *last | *aim.neighbours(carrier)
}
