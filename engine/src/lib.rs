//! An engine for Taka, the football board game, as a library.
//!
//! Nothing here prints, exits, reads flags or opens a path that it was not given. Rules, weights
//! and output are values that the caller passes in. With `default-features = false` the two
//! programs are left out, and the library builds for WebAssembly. The feature `serde` makes
//! positions, games, records and reports serialisable.
//!
//! # Play a game
//!
//! A [`Game`] is a first position, a set of [`Rules`] and the turns played. Turns are read and
//! written as [TMN](protocol::tmn), and a refusal says which rule is broken.
//!
//! ```
//! use taka::protocol::tmn::{Tmn, read_turn_explained};
//! use taka::{Game, Position};
//!
//! let mut game = Game::new(Position::start().with_rules("kicks=three".parse()?));
//! let refusal = read_turn_explained(game.position(), "f3>e3:s").unwrap_err();
//! assert!(refusal.to_string().contains("legal with kicks=five"));
//!
//! let turn = read_turn_explained(game.position(), "E3-E5")?;
//! game.play(turn)?;
//! assert_eq!(Tmn(turn).to_string(), "e3-e5");
//! assert_eq!(game.ending(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ask the engine
//!
//! An [`Engine`] owns its [`Model`], its table and its threads. It searches to its [`Limits`], and
//! a [`Control`] stops it from any thread. [`Engine::analyse`] gives the reports as an iterator.
//!
//! ```
//! use taka::{Control, Engine, Game, Limits, Options};
//!
//! let (mut engine, game) = (Engine::new(Options::default())?, Game::default());
//! let turn = engine.best_turn(&game, &Limits::nodes(5_000)).ok_or("the game is over")?;
//! assert!(game.position().is_legal(turn));
//!
//! let control = Control::new();
//! let endless = engine.search(&game, &Limits::default(), &control, |report| {
//!     if report.depth >= 4 {
//!         control.stop();
//!     }
//! });
//! assert!(endless.is_some_and(|report| report.depth >= 4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Make an archive, read it, and review a game
//!
//! ```
//! use taka::Control;
//! use taka::protocol::archive::Reader;
//! use taka::selfplay::{Run, Settings};
//! use taka::study::Reviewer;
//!
//! let mut settings = Settings::default();
//! settings.games = 2;
//! let (mut archive, control) = (String::new(), Control::new());
//! for game in Run::new(settings)?.play(&control)? {
//!     archive += &game?.record.to_string();
//! }
//!
//! for entry in Reader::new(archive.as_bytes()) {
//!     let (record, game) = entry?.replay()?;
//!     let review = Reviewer::new(500).review_turn(&game, 0, &control)?;
//!     println!("{}, after a first turn worth {:?}", record.result(), review.score);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go on
//!
//! | To | See |
//! |---|---|
//! | write a bot, and play it against the engine | [`games`], and the example `own_bot` |
//! | run many games | [`selfplay`], [`matches`](mod@matches), [`book`], [`ratings`] |
//! | check another engine's protocol and rules | [`conformance`] |
//! | check, count, search or export games | [`archives`], and the example `archive_statistics` |
//! | find the rule set that some games follow | [`inference`] |
//! | review, solve, make puzzles, draw | [`study`], [`diagram`], and the example `review_game` |
//! | write a file without risk to an older one | [`files`] |
//! | train an agent | [`learning`] |
//! | speak the text protocol over any reader and writer | [`session`] |
//! | time the generator or the search | [`measure`] |
//! | write a search or an evaluation of one's own | [`movegen`] |

// Some private items serve the two programs alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod archives;
pub mod book;
#[cfg(feature = "cli")]
mod cli;
#[cfg(any(unix, windows))]
pub mod conformance;
pub mod diagram;
mod engine;
mod entry;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod games;
pub mod inference;
pub mod learning;
pub mod matches;
pub mod measure;
mod options;
#[doc(hidden)]
pub mod page;
pub mod ratings;
mod seed;
pub mod selfplay;
pub mod session;
pub mod study;

#[doc(no_inline)]
pub use taka_movegen::{Color, Ending, Game, Position, Rules, Square, Turn};
#[doc(no_inline)]
pub use taka_search::{Control, Level, Limits, Model, Report, Score};
pub use {taka_movegen as movegen, taka_protocol as protocol, taka_search as search};

pub use self::engine::{Analysis, Engine, EngineError};
pub use self::options::{OptionError, Options, WeightsError, read_model, read_weights};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{selfplay_main, taka_main};
