//! The commands that measure the generator and the search.

mod bench;
mod perft;

use std::process::ExitCode;
use std::time::Duration;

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

/// Nodes a second.
fn rate(nodes: u128, elapsed: Duration) -> u64 {
    (nodes as f64 / elapsed.as_secs_f64().max(1e-9)) as u64
}
