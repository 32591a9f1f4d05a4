//! Opening books for Taka, as TMN text.
//!
//! Each game in a book is one line of play from the start position. `taka book --make` writes both
//! books, and their lines change from one version to the next.

/// Short, distinct and roughly even openings, to give matches and self-play their variety.
pub const OPENINGS: &str = include_str!("../openings.tmn");

/// Lines in which every turn is among the engine's best, for an engine to play from.
pub const BEST_LINES: &str = include_str!("../best.tmn");
