//! Streams the games of `FILE...`, and reports on standard error what is wrong with any.
//!
//! Neither a bad game nor a bad file stops the reading; they only decide the exit code.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use taka_movegen::Rules;
use taka_protocol::archive::{Entry, Fault};
use taka_protocol::text::Encoding;

use super::guard::Guard;
use super::report::{Report, Tally};
use super::sources::{Found, Sources};
use crate::archives::{Checked, Outline, ReadGame, map_in_order};
use crate::cli::flags::RulesFlag;

const BAR: &str = "{bar:32.green/dim} {bytes}/{total_bytes}, {eta} left";
const SPINNER: &str = "{spinner:.green} {bytes} read";

/// The archives that a command is given.
#[derive(clap::Args)]
pub(crate) struct Files {
    /// TMN archives, gzipped or not; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesFlag,
    /// The archives' encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl Files {
    pub(crate) fn open(&self) -> Input<'_> {
        Input::new(&self.paths).with_rules(self.rules.given()).with_encoding(self.encoding)
    }

    /// The same flags for another archive.
    pub(crate) fn with_only(&self, path: &Path) -> Self {
        Self { paths: vec![path.to_owned()], rules: self.rules.clone(), encoding: self.encoding }
    }

    /// The set that `--rules` names.
    pub(crate) fn rules(&self) -> Option<Rules> {
        self.rules.given()
    }

    pub(crate) fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path)
    }

    /// The guard of a command that reads nothing else.
    pub(crate) fn guard(&self) -> anyhow::Result<Guard> {
        Guard::new(self.paths())
    }
}

pub(crate) struct Input<'a> {
    sources: Sources<'a>,
    report: Report<'a>,
}

impl<'a> Input<'a> {
    pub(crate) fn new(paths: &'a [PathBuf]) -> Self {
        Self { sources: Sources::new(paths), report: Report::new() }
    }

    /// Gives this set to the games that have no `Rules` tag that can be read.
    pub(crate) fn with_rules(mut self, rules: Option<Rules>) -> Self {
        self.sources.rules = rules;
        self
    }

    pub(crate) fn with_encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.sources.encoding = encoding.unwrap_or_default();
        self
    }

    pub(crate) fn ignoring_rules_tags(mut self) -> Self {
        self.sources.ignores_rules_tags = true;
        self
    }

    /// Reads quicker, for a command that needs no comments.
    pub(crate) fn without_comments(mut self) -> Self {
        self.sources.drops_comments = true;
        self
    }

    pub(crate) fn allowing_empty_files(mut self) -> Self {
        self.sources.allows_empty_files = true;
        self
    }

    /// Shows how much has been read, if standard error is a terminal and the bar is `wanted`.
    pub(crate) fn with_progress(mut self, wanted: bool) -> Self {
        if wanted {
            let (bar, template) = match self.sources.bytes() {
                Some(total) => (ProgressBar::new(total), BAR),
                None => (ProgressBar::no_length(), SPINNER),
            };
            let style = ProgressStyle::with_template(template).expect("it is well formed");
            self.report.progress = bar.with_style(style).with_finish(ProgressFinish::AndClear);
            self.sources.progress = self.report.progress.clone();
        }
        self
    }

    /// The games that keep the rules.
    pub(crate) fn games(&mut self) -> impl Iterator<Item = ReadGame> {
        std::iter::from_fn(|| self.next_game())
    }

    /// The next game that keeps the rules.
    pub(crate) fn next_game(&mut self) -> Option<ReadGame> {
        loop {
            let entry = self.next_entry()?;
            if let Some(game) = self.replay(entry) {
                return Some(game);
            }
        }
    }

    /// The next game, good or bad, of which nothing has been reported yet.
    pub(crate) fn next_entry(&mut self) -> Option<Entry> {
        let entry = self.sources.find_map(|found| self.report.admit(found));
        if entry.is_none() {
            self.report.progress.finish_and_clear();
        }
        entry
    }

    /// Replays the last entry, and reports all that is wrong with it.
    pub(crate) fn replay(&mut self, entry: Entry) -> Option<ReadGame> {
        self.report.settle(Checked::replay(entry, self.report.tally.games))
    }

    /// Gives each game that keeps the rules to `work`, on every core, and the results to `keep`,
    /// in the order of the games.
    pub(crate) fn each_game<T: Send>(
        &mut self,
        work: impl Fn(Outline<'_>) -> T + Sync,
        keep: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.each_entry(
            |entry, number| Checked::play(entry).map(|it| work(Outline::new(number, &it))),
            keep,
        )
    }

    /// As [`Self::each_game`], for `work` that needs more of a game or less, and so passes its own
    /// verdict on an entry. It is told the game's number too.
    pub(crate) fn each_entry<T: Send>(
        &mut self,
        work: impl Fn(Entry, u64) -> Checked<T> + Sync,
        mut keep: impl FnMut(T) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let Self { sources, report } = self;
        let mut number = report.tally.games;
        let numbered = sources.map(|found| {
            number += u64::from(found.game.is_ok());
            (found, number)
        });
        let kept = map_in_order(
            numbered,
            |(found, _)| found.game.as_ref().map_or(0, |entry| entry.text().len()),
            |(Found { file, game }, number)| Found { file, game: game.map(|it| work(it, number)) },
            |found| report.admit(found).and_then(|it| report.settle(it)).map_or(Ok(()), &mut keep),
        );
        report.progress.finish_and_clear();
        kept
    }

    /// Reports the last entry as a bad game. `fault` starts with its line and column.
    pub(crate) fn refuse_game(&mut self, fault: impl Display) {
        self.report.refuse_game(fault);
    }

    /// Reports the last entry as a bad game, with any flag that would let it be read.
    pub(crate) fn refuse_faulty(&mut self, fault: &Fault) {
        self.report.refuse_faulty(fault);
    }

    /// Warns of the last entry. `warning` starts with its line and column.
    pub(crate) fn warn(&mut self, warning: impl Display) {
        self.report.warn(warning);
    }

    /// Of the last entry's file.
    pub(crate) fn file_name(&self) -> String {
        self.report.file_name().to_string()
    }

    pub(crate) fn tally(&self) -> Tally {
        self.report.tally
    }

    /// Whether nothing has been refused so far.
    pub(crate) fn is_sound(&self) -> bool {
        self.tally().bad_games + self.tally().bad_files == 0
    }

    /// Whether a whole file has been refused, or every game.
    pub(super) fn has_failed(&self) -> bool {
        let Tally { games, bad_games, bad_files, .. } = self.tally();
        bad_files > 0 || (games > 0 && bad_games == games)
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        if self.is_sound() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
