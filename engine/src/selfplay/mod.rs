//! Self-play: a run of games of the engine against itself, decided by its [`Settings`] alone.
//!
//! ```
//! use taka::Control;
//! use taka::selfplay::{Run, Settings};
//!
//! let mut settings = Settings::default();
//! (settings.games, settings.seed) = (3, 7);
//! settings.players.white = "nodes=100".parse()?;
//! settings.players.black = "level=easy".parse()?;
//!
//! let mut archive = String::new();
//! for game in Run::new(settings)?.play(&Control::new())? {
//!     archive += &game?.record.to_string();
//! }
//! assert_eq!(archive.matches("[Seed \"7\"]").count(), 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod run;
mod settings;
mod tally;

pub use run::Run;
pub(crate) use run::stored_seed;
pub use settings::Settings;
pub use tally::Tally;

pub use crate::games::Shard;
