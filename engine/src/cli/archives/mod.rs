//! The commands that work on archives.

mod charts;
mod check;
mod export;
mod fmt;
mod merge;
mod stats;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Check(check::Args),
    Fmt(fmt::Args),
    Stats(stats::Args),
    Merge(merge::Args),
    Export(export::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Fmt(args) => fmt::run(args),
            Self::Stats(args) => stats::run(args),
            Self::Merge(args) => merge::run(args),
            Self::Export(args) => export::run(args),
        }
    }
}
