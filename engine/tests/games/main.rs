//! Self-play, matches, books and terminal play, through the real programs and the library.

mod book;
#[cfg(target_os = "linux")]
mod cluster;
mod library;
mod matches;
#[cfg(unix)]
mod misbehaving;
#[path = "../fixtures/other_weights.rs"]
mod other_weights;
#[cfg(unix)]
mod outside;
mod play;
mod released;
mod resume;
mod selfplay;
mod support;
#[cfg(unix)]
mod survival;
mod tournaments;
mod variants;
