//! The commands for studying positions and games.

mod annotate;
mod batch;
mod diagram;
mod moment;
mod puzzles;
mod solve;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Solve(solve::Args),
    Puzzles(puzzles::Args),
    Annotate(annotate::Args),
    Diagram(diagram::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Puzzles(args) => puzzles::run(args),
            Self::Annotate(args) => annotate::run(args),
            Self::Diagram(args) => diagram::run(args),
        }
    }
}
