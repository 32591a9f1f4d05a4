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
//!
//! A program that schedules its own games plays each with a [`Referee`](crate::games::Referee), and
//! gets the same statistics from [`Elo::of_pairs`].

mod entrant;
mod log;
mod names;
#[cfg(any(unix, windows))]
pub(crate) mod outside;
mod pairing;
mod report;
mod runner;
mod schedule;
mod settings;
mod shards;
mod standings;
mod statistics;
mod stored;
mod table;

pub use entrant::Entrant;
pub use log::Log;
pub use pairing::Pairing;
pub use runner::Match;
pub(crate) use schedule::GAMES_PER_OPENING;
pub use settings::{Format, Settings};
pub(crate) use shards::{Difference, JoinedShards};
pub use standings::Standings;
pub use statistics::{Elo, Sprt, Verdict};
