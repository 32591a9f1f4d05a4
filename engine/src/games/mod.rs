//! Playing games: the players, and the one loop that serves self-play, matches and terminal play.
//!
//! Anything that implements [`Player`] can take a side against the engine's [`Bot`], under a
//! [`Referee`]:
//!
//! ```
//! use taka::Game;
//! use taka::games::{Bot, Clocks, Decision, Outcome, Player, PlayerError, Referee};
//!
//! struct FirstTurn;
//!
//! impl Player for FirstTurn {
//!     fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
//!         Ok(game.position().turns()[0].into())
//!     }
//! }
//!
//! let mut bot = Bot::new(&"nodes=500".parse()?)?;
//! let played = Referee::new().max_plies(200).play(Game::default(), &mut FirstTurn, &mut bot)?;
//! assert!(matches!(played.outcome(), Outcome::Ended(_)));
//! assert_eq!(played.record().tags.get("Result"), Some("0-1"));
//! # Ok::<(), PlayerError>(())
//! ```

mod adjudication;
mod bot;
mod compatibility;
mod error;
mod fingerprint;
mod last_game;
mod limit;
mod player;
mod program;
mod random;
mod referee;
mod resume;
mod shard;
mod spec;
mod stopwatch;
mod stream;
mod transcript;

pub use adjudication::Adjudication;
pub use bot::Bot;
pub(crate) use compatibility::{RUN_TAGS, agree_in, is_of_earlier_release, lasting_items};
pub use error::{ParseError, RunError};
pub(crate) use fingerprint::{checksum, engine_build, file_checksum};
pub(crate) use last_game::is_whole_game;
pub(crate) use limit::milliseconds;
pub use limit::{Limit, TimeControl};
pub use player::{Clocks, Decision, Fault, Forfeit, Player, PlayerError, Source};
pub(crate) use program::Program;
pub(crate) use random::{play_random_turns, seat_players};
pub(crate) use referee::DEFAULT_MAX_PLIES;
pub use referee::{Outcome, Referee};
pub(crate) use resume::{Resumable, first_tags, read_back};
pub use resume::{ResumeError, ResumePoint};
pub use shard::Shard;
pub use spec::PlayerSpec;
pub(crate) use spec::bot_name;
pub(crate) use stopwatch::Stopwatch;
pub use stream::{Games, RecordedGame};
pub(crate) use stream::{Played, Worker};
pub use transcript::PlayedGame;
pub(crate) use transcript::Transcript;
