//! Not built yet.

pub(crate) mod annotate;
pub(crate) mod puzzles;
pub(crate) mod solve;
