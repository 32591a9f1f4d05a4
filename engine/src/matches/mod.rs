//! Matches and tournaments, and what their games say of the players' strength.
//!
//! A [`Match`] is an iterator over its games, and keeps the [`Standings`]. An [`Entrant`] is this
//! engine, an outside program that speaks the protocol, or any [`Player`](crate::games::Player):
//!
//! ```
//! use taka::games::{Clocks, Decision, Player, PlayerError};
//! use taka::matches::{Entrant, Match, Settings};
//! use taka::{Control, Game};
//!
//! struct FirstTurn;
//!
//! impl Player for FirstTurn {
//!     fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
//!         Ok(game.position().turns()[0].into())
//!     }
//! }
//!
//! let mut settings = Settings::new(["nodes=200".parse()?, Entrant::new("Mine", || FirstTurn)]);
//! settings.games = 4;
//! let standings = Match::start(settings, &Control::new())?.finish()?;
//! assert_eq!(standings.pairings()[0].wins(), 4);
//! println!("{standings}");
//! # Ok::<(), PlayerError>(())
//! ```

mod entrant;
mod fixture;
mod log;
#[cfg(any(unix, windows))]
mod outside;
mod pairing;
mod report;
mod runner;
mod settings;
mod standings;
mod statistics;
mod table;

pub use entrant::Entrant;
#[cfg(feature = "cli")]
pub(crate) use fixture::GAMES_PER_OPENING;
pub use log::Log;
pub use pairing::Pairing;
pub use runner::Match;
pub use settings::{Format, Settings};
pub use standings::Standings;
pub use statistics::{Elo, Sprt, Verdict};
