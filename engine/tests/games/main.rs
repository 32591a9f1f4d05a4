//! Self-play, matches, books, terminal play and `taka conform`, through the real programs and the
//! library.

mod adjudication;
mod book;
#[cfg(target_os = "linux")]
mod cluster;
#[cfg(unix)]
mod conform;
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
mod set_ups;
mod shards;
mod support;
#[cfg(unix)]
mod survival;
mod tournaments;
mod variants;
