//! Chooses a turn in a game of Taka: a game and limits in, reports out.
//!
//! ```
//! use taka_movegen::{Game, Position};
//! use taka_search::{Control, Limits, Searcher, Settings};
//!
//! let game = Game::new(Position::start());
//! let mut limits = Limits::default();
//! limits.nodes = Some(5_000);
//!
//! let mut searcher = Searcher::new(Settings::default())?;
//! let report = searcher.search(&game, &limits, &Control::new(), |_| {}).expect("a turn is legal");
//! assert!(game.position().is_legal(report.best().turn()));
//! # Ok::<(), taka_search::SettingsError>(())
//! ```

mod alphabeta;
mod api;
mod common;
mod knowledge;
mod mcts;
mod solver;

pub use api::control::Control;
pub use api::level::Level;
pub use api::limits::{Clock, Limits};
pub use api::report::{Line, Report};
pub use api::score::Score;
pub use api::searcher::Searcher;
pub use api::settings::{Evaluation, Method, Settings, SettingsError};
pub use knowledge::evaluate;
pub use solver::{Solution, Stopped, goal_in, solve};

/// What the project's own trainer needs of the evaluation and the policy. Not part of the API.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::knowledge::{CP_PER_LOGIT, classic, inputs, network, policy, weights};
}
