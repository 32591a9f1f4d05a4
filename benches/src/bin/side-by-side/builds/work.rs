//! The pieces of work: how a build is asked for each, and how much its output says that it did.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use serde_json::Value;
use taka_reference::vectors::SPEED_DEPTH;

use super::inputs::Inputs;
use super::machine::Stopwatch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Work {
    Count,
    List,
    Play,
    AlphaBeta,
    Mcts,
    Check,
    Export,
}

/// A `taka` program and what it works on.
pub(super) struct Build<'a> {
    pub(super) program: &'a Path,
    pub(super) inputs: &'a Inputs,
}

impl Work {
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Count => "count",
            Self::List => "list",
            Self::Play => "play",
            Self::AlphaBeta => "alpha-beta",
            Self::Mcts => "mcts",
            Self::Check => "check",
            Self::Export => "export",
        }
    }

    pub(super) fn title_with_unit(self) -> String {
        format!("{}, {} a second", self.title(), self.unit().0)
    }

    /// The name and the size of the unit in which the work is measured.
    fn unit(self) -> (&'static str, f64) {
        match self {
            Self::Count | Self::List | Self::Play => ("million leaves", 1e6),
            Self::AlphaBeta => ("thousand nodes", 1e3),
            Self::Mcts => ("thousand playouts", 1e3),
            Self::Check => ("thousand games", 1e3),
            Self::Export => ("thousand rows", 1e3),
        }
    }

    /// Has a build do the work once, and gives its units a second.
    pub(super) fn rate(self, build: &Build) -> Result<f64> {
        let output_file = build.inputs.output_file();
        let mut command = self.command(build)?;
        command.stdout(File::create(&output_file)?);

        let stopwatch = Stopwatch::start()?;
        let ending = command.output().context("it cannot be run")?;
        let seconds = stopwatch.seconds()?;

        let output = fs::read_to_string(output_file)?;
        if !ending.status.success() {
            let said = String::from_utf8_lossy(&ending.stderr);
            let said = said.lines().chain(output.lines()).next().unwrap_or_default();
            bail!("it failed ({}): {said}", ending.status);
        }
        let amount = self.amount(&output).filter(|&amount| amount > 0);
        Ok(amount.context("its output shows no work done")? as f64 / self.unit().1 / seconds)
    }

    fn command(self, build: &Build) -> Result<Command> {
        let (mut command, input) = (Command::new(build.program), build.inputs.file_for(self));
        let rules = build.inputs.rules_flag();
        match self {
            Self::Count | Self::List | Self::Play => command
                .args(["perft", &SPEED_DEPTH.to_string(), "--method", self.title()])
                .args(["--threads", "1", "--json", "--suite"])
                .arg(input)
                .args(rules),
            Self::AlphaBeta => command.args(["bench", "--json"]).args(rules),
            Self::Mcts => command.stdin(File::open(input)?),
            Self::Check => command.args(["check", "--json"]).arg(input),
            Self::Export => command.arg("export").arg(input),
        };
        Ok(command)
    }

    fn amount(self, output: &str) -> Option<u64> {
        let field = |name| serde_json::from_str::<Value>(output).ok()?.get(name)?.as_u64();
        match self {
            Self::Count | Self::List | Self::Play | Self::AlphaBeta => field("nodes"),
            Self::Mcts => playouts(output),
            Self::Check => field("games"),
            // The first line is the heading.
            Self::Export => (output.lines().count() as u64).checked_sub(1),
        }
    }
}

/// The sum of each search's last `nodes`. None if the engine refused a command.
fn playouts(output: &str) -> Option<u64> {
    if output.contains("info string error") {
        return None;
    }
    let last_count = |search: &str| {
        search.rsplit_once(" nodes ")?.1.split_whitespace().next()?.parse::<u64>().ok()
    };
    Some(output.split("bestmove").filter_map(last_count).sum())
}
