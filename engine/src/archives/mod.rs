//! The commands that work on archives, and the one way in which any command reads games.

pub(crate) mod check;
pub(crate) mod export;
pub(crate) mod fmt;
pub(crate) mod input;
pub(crate) mod merge;
pub(crate) mod output;
pub(crate) mod stats;

/// `1 game`, `2 games`.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
