//! The commands that play games: self-play, matches, books, a game in the terminal, and the check
//! of an engine.

mod archive;
mod book;
mod conform;
mod flags;
mod interrupt;
mod matches;
pub(super) mod play;
pub(super) mod selfplay;

use std::process::ExitCode;

pub(crate) use self::archive::today;
pub(crate) use self::flags::worker_count;
use super::terminal::WrongCall;
use crate::games::RunError;

#[derive(clap::Subcommand)]
#[expect(clippy::large_enum_variant, reason = "one is made, once")]
pub(super) enum Command {
    Selfplay(selfplay::Args),
    Match(matches::Args),
    Conform(conform::Args),
    Book(book::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Selfplay(args) => selfplay::run(args),
            Self::Match(args) => matches::run(args),
            Self::Conform(args) => conform::run(args),
            Self::Book(args) => book::run(args),
        }
    }
}

/// Settings that make no run are a wrong call, which has an exit code of its own.
fn refusal(error: RunError) -> anyhow::Error {
    match error {
        RunError::Settings(cause) => WrongCall(cause).into(),
        other => other.into(),
    }
}
