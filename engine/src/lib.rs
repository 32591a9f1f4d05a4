//! An engine for Taka, the football board game.

pub mod archives;
pub mod book;
#[cfg(feature = "cli")]
mod cli;
pub mod diagram;
mod engine;
pub mod games;
pub mod inference;
pub mod learning;
pub mod matches;
pub mod measure;
mod options;
#[doc(hidden)]
pub mod page;
pub mod ratings;
pub mod selfplay;
pub mod session;
pub mod study;

#[doc(no_inline)]
pub use taka_movegen::{Color, Ending, Game, Position, Rules, Square, Turn};
#[doc(no_inline)]
pub use taka_search::{Control, Level, Limits, Model, Report, Score};
pub use {taka_movegen as movegen, taka_protocol as protocol, taka_search as search};

pub use self::engine::{Analysis, Engine, EngineError};
pub use self::options::{OptionError, Options, WeightsError, read_model};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{selfplay_main, taka_main};
