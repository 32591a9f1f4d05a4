//! Says on standard error what is wrong with the games that are read, and keeps the count.

use std::fmt::{self, Display};
use std::path::Path;

use indicatif::ProgressBar;
use taka_protocol::archive::Fault;

use super::sources::Found;
use crate::archives::Checked;
use crate::cli::terminal::{is_standard_stream, say};

/// What has been met so far.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The bad ones included.
    pub(crate) games: u64,
    pub(crate) bad_games: u64,
    pub(crate) bad_files: u64,
    pub(crate) warnings: u64,
}

pub(super) struct Report<'a> {
    /// The file that the messages are about.
    file: &'a Path,
    pub(super) tally: Tally,
    pub(super) progress: ProgressBar,
}

impl<'a> Report<'a> {
    pub(super) fn new() -> Self {
        Self { file: Path::new("-"), tally: Tally::default(), progress: ProgressBar::hidden() }
    }

    /// Counts a game, or reports a bad file.
    pub(super) fn admit<T>(&mut self, found: Found<'a, T>) -> Option<T> {
        self.file = found.file;
        let game = found.game.map_err(|cause| self.refuse_file(&cause)).ok()?;
        self.tally.games += 1;
        Some(game)
    }

    /// Reports all that is wrong with a game, and gives it unless it is bad.
    pub(super) fn settle<T>(&mut self, checked: Checked<T>) -> Option<T> {
        checked.warnings.iter().for_each(|warning| self.warn(warning));
        checked.game.map_err(|fault| self.refuse_faulty(&fault)).ok()
    }

    /// `fault` starts with its line and column.
    pub(super) fn refuse_game(&mut self, fault: impl Display) {
        self.tally.bad_games += 1;
        self.say(fault);
    }

    pub(super) fn refuse_faulty(&mut self, fault: &Fault) {
        let flag = match fault {
            _ if fault.needs_encoding() => " (--encoding)",
            _ if fault.needs_rules() => " (--rules)",
            _ => "",
        };
        self.refuse_game(format_args!("{fault}{flag}"));
    }

    fn refuse_file(&mut self, cause: &str) {
        self.tally.bad_files += 1;
        self.say(format_args!(" {cause}"));
    }

    /// `warning` starts with its line and column.
    pub(super) fn warn(&mut self, warning: impl Display) {
        self.tally.warnings += 1;
        self.say(warning);
    }

    pub(super) fn file_name(&self) -> impl Display {
        fmt::from_fn(|f| {
            if is_standard_stream(self.file) {
                f.write_str("<stdin>")
            } else {
                self.file.display().fmt(f)
            }
        })
    }

    fn say(&self, message: impl Display) {
        self.progress.suspend(|| say(format_args!("{}:{message}", self.file_name())));
    }
}
