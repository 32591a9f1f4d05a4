//! Elo ratings, fitted to the results of games.
//!
//! Whoever has the first turn is expected to score `1 / (1 + 10^(-d / 400))`, where `d` is the
//! difference of the ratings plus the advantage of that turn, and a draw is half a point. The
//! ratings are those of greatest likelihood, for all the results under one rule set at once.
//!
//! ```
//! use taka::Color;
//! use taka::ratings::League;
//! use taka_protocol::archive::GameResult;
//!
//! let mut league = League::default();
//! for _ in 0..50 {
//!     league.add("Ann", "Bob", GameResult::Win(Color::White));
//!     league.add("Bob", "Ann", GameResult::Draw);
//! }
//! let ratings = league.fit_anchored("Bob", 1500.0)?;
//! let ann = &ratings.players()[0];
//! assert_eq!((ann.name.as_str(), ann.games), ("Ann", 100));
//! assert!(1500.0 < ann.low && ann.low < ann.elo && ann.elo < ann.high);
//! # Ok::<(), taka::ratings::AnchorError>(())
//! ```

mod elimination;
pub(crate) mod evidence;
mod fit;
mod hessian;
mod league;
mod meeting;
mod origins;
pub(crate) mod player;
pub(crate) mod pool;
mod table;
mod variance;

pub use league::{AnchorError, League, LeftOut};
pub use table::{Advantage, Rating, Ratings};

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
pub(crate) const Z_95: f64 = 1.959_964;
