//! The commands for studying positions and games.

use std::process::ExitCode;

use crate::study::{annotate, puzzles, solve};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Solve(solve::Args),
    Puzzles(puzzles::Args),
    Annotate(annotate::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::Annotate(args) => annotate::run(args),
        }
    }
}
