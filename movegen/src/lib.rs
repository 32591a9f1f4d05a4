//! The rules of Taka: positions, turns and games.
//!
//! A [`Position`] lists, counts and plays its legal [`Turn`]s. What a player asks for is a few
//! unchecked [`Step`]s, which the position resolves into a turn or an [`IllegalTurn`]. A [`Game`]
//! adds the history that the draws depend on.
//!
//! ```
//! use taka_movegen::{Game, IllegalTurn, Position, Spot, Step, TurnKind};
//!
//! let mut game = Game::new(Position::start());
//! assert_eq!(game.position().turns().len(), 404);
//!
//! let spot = |name: &str| name.parse().map(Spot::Square);
//! let crooked = Step::Move { from: spot("e3")?, to: spot("f6")? };
//! assert_eq!(game.play_steps(&[crooked]), Err(IllegalTurn::MoveOffLine));
//!
//! let turn = game.play_steps(&[Step::Kick { from: spot("f3")?, to: spot("f6")?, goal: false }])?;
//! assert_eq!(turn.kind(), TurnKind::PassIntoSpace);
//! assert!(game.position().to_string().ends_with(" b f6,e12:n 0 1"));
//! assert_eq!(game.ending(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | play by other readings of the rules | [`Rules`], [`Position::with_rules`], [`Position::explain`] |
//! | set a position up | its string, or a [`PositionBuilder`] |
//! | draw a board that knows no rules | [`Turn::steps`], [`Position::preview`], [`Position::offside`] |
//! | write a search | [`Position::distinct_turns_into`], [`Position::play_unchecked`], [`Position::goal_turn`], [`Position::threat`], [`Position::possible_setups_into`], [`Turn::to_bits`] |
//! | write an evaluation | [`Bitboard`], [`geometry`], [`Position::offside_line`], [`Turn::effect`] |
//!
//! With the feature `serde`, squares, positions and rule sets are their strings. A position under
//! another set than the standard one has ` rules ` and the set's name after its own string. A
//! [`Turn`] means nothing without its position, so store its steps, or a whole [`Game`], which is
//! replayed and checked as it is read.

mod board;
mod game;
mod generate;
pub mod geometry;
mod perft;
mod position;
mod rules;
mod rulings;
mod score;
#[cfg(feature = "serde")]
mod serial;
mod steps;
mod text;
mod threat;
mod turn;

pub use board::{
    Ball, Bitboard, ByColor, Color, Facing, ParseSquareError, Piece, Role, Square, Squares,
};
pub use game::{Ending, Game};
pub use generate::{FirstSteps, TurnList, Turns};
pub use perft::{Perft, PerftMethod, PerftTableError, perft};
pub use position::{Position, PositionBuilder};
pub use rules::{ParseRulesError, Rules, Setting, Switch};
pub use rulings::{QUIET_TURN_LIMIT, RULES_VERSION};
pub use score::Score;
pub use steps::{IllegalTurn, Offside, Refusal, Spot, Step, Steps};
pub use text::PositionError;
pub use threat::Threat;
pub use turn::{Effect, Turn, TurnKind};
