//! Elo ratings, fitted to the results of games.
//!
//! White is expected to score `1 / (1 + 10^(-d / 400))`, where `d` is the difference of the ratings
//! plus the advantage of the first turn, and a draw is half a point. The ratings are those that
//! explain all the results best at once, so the order of the games does not matter.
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

mod curvature;
mod fit;
mod league;
mod spread;
mod table;

pub use league::{AnchorError, League, LeftOut};
pub use table::{Advantage, Rating, Ratings};
