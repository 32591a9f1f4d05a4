//! Chooses a turn in a game of Taka: a game and limits in, reports out.
//!
//! ```
//! use taka_movegen::{Game, Position};
//! use taka_search::{Control, Limits, Searcher, Settings};
//!
//! let game = Game::new(Position::start());
//! let limits = Limits::nodes(5_000);
//!
//! let mut searcher = Searcher::new(Settings::default())?;
//! let report = searcher.search(&game, &limits, &Control::new(), |_| {}).expect("a turn is legal");
//! assert!(game.position().is_legal(report.best().turn()));
//! # Ok::<(), taka_search::SettingsError>(())
//! ```
//!
//! With the feature `serde`, scores, settings and limits can be written and read. Reports and
//! solutions can only be written, each turn as its steps, since a turn means nothing without its
//! position. For the same reason, limits with `root_turns` are refused when they are read, and so
//! are settings with any model but the built-in one.

mod allocation;
mod alphabeta;
mod hashing;
mod idea;
mod mcts;
mod ordering;
mod report;
mod request;
mod searcher;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod task;
pub mod tuning;
mod value;

pub use idea::Idea;
pub use report::{Line, Report};
pub use request::control::Control;
pub use request::elo::Elo;
pub use request::level::Level;
pub use request::limits::{Clock, Limits};
pub use request::settings::{Method, Settings, SettingsError};
pub use searcher::Searcher;
pub use solver::{Progress, Solution, Solver, Stopped};
pub use taka_model::{Evaluation, Fingerprint, Model, ModelError};
pub use taka_movegen::Score;
