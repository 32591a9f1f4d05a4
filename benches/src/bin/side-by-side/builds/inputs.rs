//! The files that the builds work on, in a temporary folder.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use taka_benches::samples;
use taka_movegen::{Rules, perft};
use taka_reference::vectors::SPEED_DEPTH;
use tempfile::TempDir;

use super::work::Work;

const GAMES: &str = "100";
const PLAYOUTS: u32 = 5_000;

/// One file for each piece of work, under one rule set.
pub(super) struct Inputs {
    folder: TempDir,
    rules: Rules,
}

impl Inputs {
    /// The games, if any are needed, are played by the `selfplay` beside the program `taka`.
    pub(super) fn new(taka: &Path, rules: Rules, works: &[Work]) -> Result<Self> {
        let inputs = Self { folder: TempDir::new()?, rules };
        let reads_games = works.contains(&Work::Check) || works.contains(&Work::Export);
        let games = if reads_games { inputs.games(taka)? } else { String::new() };
        for &work in works {
            // The copies make each run last about a second, so that starting up counts for little.
            let text = match work {
                Work::Count => inputs.suite()?.repeat(12),
                Work::List => inputs.suite()?.repeat(4),
                Work::Play => inputs.suite()?,
                Work::AlphaBeta => String::new(),
                Work::Mcts => inputs.searches()?,
                Work::Check => games.repeat(500),
                Work::Export => games.repeat(100),
            };
            fs::write(inputs.file_for(work), text)?;
        }
        Ok(inputs)
    }

    pub(super) fn file_for(&self, work: Work) -> PathBuf {
        self.folder.path().join(format!("{work:?}"))
    }

    pub(super) fn output_file(&self) -> PathBuf {
        self.folder.path().join("output")
    }

    /// None for the standard set, so that a build from before rule sets will do.
    pub(super) fn rules_flag(&self) -> Option<String> {
        (!self.rules.is_standard()).then(|| format!("--rules={}", self.rules))
    }

    /// The speed positions, with the counts that a build is held to.
    fn suite(&self) -> Result<String> {
        let mut suite = String::new();
        for position in samples::positions() {
            let count = |depth| perft(&position.with_rules(self.rules), depth).to_string();
            let counts: Vec<_> = (1..=SPEED_DEPTH).map(count).collect();
            writeln!(suite, "{position} | {}", counts.join(" "))?;
        }
        Ok(suite)
    }

    /// The commands for a Monte Carlo search of each speed position.
    fn searches(&self) -> Result<String> {
        let mut commands = String::from("setoption name Search value mcts\n");
        if !self.rules.is_standard() {
            writeln!(commands, "setoption name Rules value {}", self.rules)?;
        }
        for position in samples::positions() {
            writeln!(commands, "position fen {position}\ngo nodes {PLAYOUTS}")?;
        }
        Ok(commands)
    }

    fn games(&self, taka: &Path) -> Result<String> {
        let selfplay = taka.with_file_name("selfplay");
        let output = Command::new(&selfplay)
            .args(["--games", GAMES, "--seed", "1", "--out", "-"])
            .args(self.rules_flag())
            .stdin(Stdio::null())
            .output()
            .with_context(|| format!("cannot run {}", selfplay.display()))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed: {errors}", selfplay.display());
        Ok(String::from_utf8(output.stdout)? + "\n")
    }
}
