//! Studying the game: proofs of forced goals, reviews of games, and puzzles.
//!
//! All of it sees a game's history, so no proof runs through a draw, and all of it ends early when
//! its [`Control`](taka_search::Control) is stopped.
//!
//! ```
//! use taka::study::{Reviewer, annotate};
//! use taka_protocol::archive::Reader;
//! use taka_search::Control;
//!
//! let text = "[FEN \"10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/10 b c4:n 0 7\"] 7... c4*j4";
//! let (mut record, game) = Reader::new(text.as_bytes()).next().expect("one game")?.replay()?;
//!
//! let (reviewer, control) = (Reviewer::new(2_000), Control::new());
//! let reviews = reviewer.review(&game, &control)?;
//! annotate(&mut record, &game, &reviews);
//! assert!(record.to_string().contains("c4*j4??"));
//! assert!(record.to_string().contains("{Missed a goal in 1.}"));
//! assert!(record.to_string().contains("(7... c4*f1#"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotation;
mod json;
mod proof;
mod puzzle;
mod reason;
mod review;

use taka_search::{SettingsError, Stopped};

pub use self::annotation::annotate;
pub use self::json::review_json;
use self::proof::game_after;
pub use self::proof::in_text_order;
#[cfg(feature = "cli")]
pub(crate) use self::proof::texts;
pub use self::puzzle::{Difficulty, Miner, Puzzle, PuzzleSet, Theme};
pub use self::reason::{Cause, purpose};
pub use self::review::{
    Backwards, Flaw, FlawKind, Reviewer, ScoredLine, Severity, TurnReview, accuracy,
};

/// Why a turn has no review.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StudyError {
    /// The control was stopped first.
    #[error(transparent)]
    Stopped(#[from] Stopped),
    /// The search cannot have its memory.
    #[error(transparent)]
    Settings(#[from] SettingsError),
    /// The game is too short to have a turn with this index.
    #[error("the game has no turn {0}, counting from 0")]
    NoSuchTurn(usize),
}
