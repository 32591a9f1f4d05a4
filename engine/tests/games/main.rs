//! Self-play, matches and books, through the real programs.

mod book;
mod matches;
#[cfg(unix)]
mod misbehaving;
mod resume;
mod selfplay;
mod support;
#[cfg(unix)]
mod survival;
