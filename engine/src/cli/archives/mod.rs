//! The commands that work on archives.

mod charts;
mod check;
mod conditions;
mod explore;
mod export;
mod find;
mod fmt;
mod merge;
mod rate;
mod stats;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    Check(check::Args),
    Fmt(fmt::Args),
    Stats(stats::Args),
    Rate(rate::Args),
    Find(Box<find::Args>),
    Explore(explore::Args),
    Merge(merge::Args),
    Export(export::Args),
}

impl Command {
    pub(super) fn run(&self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Check(args) => check::run(args),
            Self::Fmt(args) => fmt::run(args),
            Self::Stats(args) => stats::run(args),
            Self::Rate(args) => rate::run(args),
            Self::Find(args) => find::run(args),
            Self::Explore(args) => explore::run(args),
            Self::Merge(args) => merge::run(args),
            Self::Export(args) => export::run(args),
        }
    }
}
