//! Tools for studying the game: a solver of forced goals, a puzzle miner and a game reviewer.

pub(crate) mod annotate;
mod batch;
pub(crate) mod puzzles;
mod review;
pub(crate) mod solve;
