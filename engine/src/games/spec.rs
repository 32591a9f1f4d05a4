//! A PLAYER on the command line, such as `search=mcts,nodes=2000`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, anyhow, bail, ensure};
use taka_search::Level;

use super::Limit;
use crate::options::{EngineOptions, level_name};

/// The nodes a turn of a player that is given no limit: 1,000 games take about a minute on two
/// cores.
const DEFAULT_NODES: u64 = 2_000;

/// The limit of a player below the top level: above any that a level sets for itself.
const LEVEL_CEILING_NODES: u64 = 10_000_000;

/// For the `--help` of the commands that take players.
pub(crate) const PLAYER_HELP: &str = "\
A PLAYER is a list of KEY=VALUE, such as search=mcts,nodes=2000 or level=easy. The keys:
  nodes, depth, movetime (ms), tc (seconds, as 10+0.1)   its limit
  name                                                   its name in the archive
  threads, hash, search, evaluation, level, ...          any option of the engine
  cmd                                                    in a match, the program to run";

/// Who plays, and how. The default is this engine as it comes.
#[derive(Clone, Debug)]
pub(crate) struct PlayerSpec {
    name: String,
    /// A program and its arguments.
    command: Option<Vec<String>>,
    limit: Limit,
    /// Values by their `option_key`.
    options: BTreeMap<String, String>,
}

impl PlayerSpec {
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// The program and its arguments, unless the player is this program.
    pub(crate) fn command(&self) -> Option<(&String, &[String])> {
        self.command.as_ref()?.split_first()
    }

    pub(crate) fn options(&self) -> &BTreeMap<String, String> {
        &self.options
    }

    /// This player, under `limit` if it has none of its own.
    pub(crate) fn or_limit(mut self, limit: Limit) -> Self {
        if self.limit.is_empty() {
            self.limit = limit;
        }
        self
    }

    /// The limit that the player plays under, which is never empty.
    pub(crate) fn limit(&self) -> Limit {
        if !self.limit.is_empty() {
            self.limit
        } else if self.level().is_some() {
            Limit::nodes(LEVEL_CEILING_NODES)
        } else {
            Limit::nodes(DEFAULT_NODES)
        }
    }

    /// The player's options as this engine understands them.
    pub(super) fn engine_options(&self) -> anyhow::Result<EngineOptions> {
        let mut options = EngineOptions::default();
        for (key, value) in &self.options {
            options.set(key, value)?;
        }
        Ok(options)
    }

    /// The level, if this is our own engine held below full strength.
    fn level(&self) -> Option<Level> {
        let level = self.engine_options().ok()?.settings.level;
        (self.command.is_none() && level != Level::FULL).then_some(level)
    }

    fn set(&mut self, key: &str, value: &str) -> anyhow::Result<()> {
        match key {
            "name" => value.clone_into(&mut self.name),
            "cmd" => self.command = Some(split_command(value)?),
            _ if self.limit.set(key, value)? => {}
            _ => {
                self.options.insert(key.to_owned(), value.to_owned());
            }
        }
        Ok(())
    }

    /// A name that tells what the player is, such as `Bot-easy` or `Taka nodes=500`.
    fn descriptive_name(&self) -> String {
        let level = self.level();
        let base = match (self.command(), level) {
            (Some((program, _)), _) => program_name(program),
            (None, Some(level)) => bot_name(level),
            (None, None) => "Taka".to_owned(),
        };
        let items = self.limit.items().chain(self.option_items());
        let items: Vec<_> =
            items.filter(|item| level.is_none() || !item.starts_with("level=")).collect();
        if items.is_empty() { base } else { format!("{base} {}", items.join(",")) }
    }

    fn option_items(&self) -> impl Iterator<Item = String> {
        self.options.iter().map(|(key, value)| format!("{key}={value}"))
    }
}

impl Default for PlayerSpec {
    fn default() -> Self {
        let (limit, options) = Default::default();
        Self { name: "Taka".to_owned(), command: None, limit, options }
    }
}

impl FromStr for PlayerSpec {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        ensure!(!text.contains(char::is_control), "a player cannot hold a control character");
        let mut spec = Self::default();
        let mut keys = BTreeSet::new();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let Some((key, value)) = item.split_once('=') else {
                bail!("{item:?} is not KEY=VALUE, as in nodes=2000");
            };
            let (key, value) = (option_key(key), value.trim());
            ensure!(!value.is_empty(), "{key} has no value");
            // The command line shows only an error's first cause, so the two are joined here.
            spec.set(&key, value).map_err(|error| anyhow!("{key}: {error}"))?;
            ensure!(keys.insert(key.clone()), "{key} is given twice");
        }
        if spec.command.is_none() {
            spec.engine_options()?;
        }
        if !keys.contains("name") {
            spec.name = spec.descriptive_name();
        }
        Ok(spec)
    }
}

/// All that decides how this engine plays as this player, in one spelling.
impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let items: Vec<_> = self.limit().items().chain(self.option_items()).collect();
        f.write_str(&items.join(",").to_lowercase())
    }
}

/// An option's name without what does not matter in it: case, and what stands between words.
fn option_key(name: &str) -> String {
    name.replace([' ', '_', '-'], "").to_lowercase()
}

/// Splits as a shell would, unless the whole text is the path of a file.
fn split_command(text: &str) -> anyhow::Result<Vec<String>> {
    if Path::new(text).is_file() {
        return Ok(vec![text.to_owned()]);
    }
    let words = shlex::split(text).filter(|words| !words.is_empty());
    words.context("expected a program and its arguments, with every quote closed")
}

fn program_name(program: &str) -> String {
    let stem = Path::new(program).file_stem();
    stem.map_or_else(|| program.to_owned(), |stem| stem.to_string_lossy().into_owned())
}

/// What an archive calls the engine at a level.
pub(crate) fn bot_name(level: Level) -> String {
    match level_name(level) {
        Some(name) => format!("Bot-{name}"),
        None => format!("Bot-level-{}", level.get()),
    }
}
