//! The errors of self-play and matches, and of parsing their settings.

use std::io;

use taka_protocol::uci::Quoted;

use super::{Forfeit, PlayerError};
use crate::EngineError;

/// Text that does not describe a player, a clock, a shard or a test. It prints the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(String);

impl ParseError {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }
}

/// Why a self-play run or a match cannot start, or cannot go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunError {
    /// The settings contradict each other, or ask for what cannot be done here.
    #[error("{0}")]
    Settings(String),
    /// A bot cannot have its memory or its threads.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// An outside engine failed before its first game.
    #[error("the engine {} {forfeit}{}", Quoted(name), forfeit.last_lines_shown())]
    #[non_exhaustive]
    Start {
        /// The engine's name in the match.
        name: String,
        /// What it did.
        forfeit: Forfeit,
    },
    /// A [`Player`](super::Player) gave an error.
    #[error(transparent)]
    Player(PlayerError),
    /// A thread could not be started, or ended in the middle of a game.
    #[error("cannot keep a thread to play on")]
    Thread(#[source] io::Error),
    /// A match's log could not be written.
    #[error("cannot write the log")]
    Log(#[source] io::Error),
}
