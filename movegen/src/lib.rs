//! The rules of Taka.

mod board;
mod generate;
mod perft;
mod position;
mod rulings;
mod turn;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use board::{Ball, ByColor, Color, Facing, ParseSquareError, Piece, Role, Square};
pub use generate::TurnList;
pub use perft::{Perft, PerftMethod, PerftTableError, perft};
pub use position::Position;
pub use rulings::{QUIET_TURN_LIMIT, RULES_VERSION};
pub use turn::{Turn, TurnKind};
