//! The commands that measure the generator and the search.

use std::process::ExitCode;

use crate::measure::{bench, perft};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Perft(perft::Args),
    Bench(bench::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Perft(args) => perft::run(args),
            Self::Bench(args) => bench::run(args),
        }
    }
}
