//! An engine for Taka, the football board game.

pub mod archives;
pub mod book;
#[cfg(feature = "cli")]
mod cli;
pub mod diagram;
pub mod games;
pub mod inference;
pub mod learning;
pub mod matches;
mod measure;
mod options;
pub mod page;
mod play;
pub mod ratings;
pub mod selfplay;
pub mod session;
pub mod study;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::{selfplay_main, taka_main};
