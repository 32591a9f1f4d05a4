//! The `taka` and `selfplay` programs.
//!
//! This library only lets the two share their code, and is not an API. Programs build on
//! `taka-movegen`, `taka-protocol` and `taka-search`.

mod archives;
mod book;
mod cli;
mod games;
mod gui;
mod matches;
mod measure;
mod options;
mod play;
mod selfplay;
mod session;
mod study;
mod terminal;

#[doc(hidden)]
pub use cli::{selfplay_main, taka_main};
