//! The commands that play games: self-play, matches and books.

use std::process::ExitCode;

pub(super) use crate::selfplay;
use crate::{book, matches};

#[derive(clap::Subcommand)]
#[expect(clippy::large_enum_variant, reason = "one is made, once")]
pub(super) enum Command {
    Selfplay(selfplay::Args),
    Match(matches::Args),
    Book(book::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Selfplay(args) => selfplay::run(args),
            Self::Match(args) => matches::run(args),
            Self::Book(args) => book::run(args),
        }
    }
}
