//! Positions and turns as numbers, for training agents.
//!
//! A turn is one to three [`Action`]s by the same player, and a position is an [`Observation`] of
//! planes. Both are seen from the mover's side. An [`Episode`] is a game that is played an action
//! at a time, [`Episodes`] are many such games in step, and [`batches`] makes training samples of
//! games that were played. [`mcts`] searches episodes with the caller's network, a [`Teacher`]
//! advises on them with the engine's, and a [`Mirror`] reflects samples.
//! `docs/learning.md` lists the numbers and the planes.
//!
//! ```
//! use taka::learning::{Action, Episode, actions_of};
//! use taka_protocol::tmn::read_turn;
//!
//! let mut episode = Episode::default();
//! let position = *episode.game().position();
//! let dribble = read_turn(&position, "f3~f4:e")?;
//! assert_eq!(actions_of(&position, dribble)?, [Action::try_from(1015)?, Action::try_from(1575)?]);
//!
//! // The step to f4 leaves the facing open, so White acts again.
//! assert_eq!(episode.play(Action::try_from(1015)?)?, None);
//! assert_eq!(episode.legal_actions().count(), 4);
//! assert_eq!(episode.play(Action::try_from(1575)?)?, Some(dribble));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod action_set;
mod advice;
mod choice;
mod encoding;
mod episode;
mod episodes;
pub mod mcts;
mod mirror;
mod observation;
mod rows;
mod samples;
mod teacher;
mod threads;
mod view;

pub use action::{Action, ActionError, Mask};
pub use advice::{Advice, GameOver, Policy};
pub use choice::turn_of;
pub use encoding::actions_of;
pub use episode::Episode;
pub use episodes::{Counters, Episodes, EpisodesError, Transition};
pub use mirror::Mirror;
pub use observation::{OBSERVATION_SHAPE, Observation};
pub use samples::{Batch, batches};
pub use teacher::Teacher;

/// The version of the action numbers and the observation planes. Neither changes within a version,
/// so store it beside whatever was trained on them.
pub const VERSION: u32 = 1;
