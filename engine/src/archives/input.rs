//! Streams the games of `FILE...`, and reports on standard error what is wrong with any.
//!
//! Neither a bad game nor a bad file stops the reading; they only decide the exit code.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use taka_movegen::Game;
use taka_protocol::archive::{Entry, Fault, GameRecord, Reader, Termination, tag};

use crate::cli::terminal::is_standard_stream;

/// The archives that a command is given.
#[derive(clap::Args)]
pub(crate) struct Files {
    /// TMN archives, gzipped or not; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,
}

impl Files {
    pub(crate) fn open(&self) -> Input<'_> {
        Input::new(&self.paths)
    }

    pub(super) fn paths(&self) -> &[PathBuf] {
        &self.paths
    }
}

/// A game that keeps the rules.
pub(crate) struct ReadGame {
    /// Which game of all the files it is, from 1, bad games counted.
    pub(crate) number: u64,
    /// In canonical form.
    pub(crate) record: GameRecord,
    pub(crate) game: Game,
}

impl ReadGame {
    /// Why it ended, by its tag or else by the rules.
    pub(super) fn termination(&self) -> Option<&str> {
        let tagged =
            self.record.tags.get(tag::TERMINATION).filter(|text| !matches!(*text, "" | "?"));
        tagged.or_else(|| self.game.ending().map(|ending| Termination::from(ending).as_str()))
    }
}

/// What has been met so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) games: u64,
    pub(super) bad_games: u64,
    pub(super) bad_files: u64,
    pub(super) warnings: u64,
}

pub(crate) struct Input<'a> {
    unopened: std::slice::Iter<'a, PathBuf>,
    reader: Option<Reader<'static>>,
    /// Of the file at hand.
    name: String,
    needs_game: bool,
    allows_empty_files: bool,
    tally: Tally,
}

impl<'a> Input<'a> {
    pub(crate) fn new(paths: &'a [PathBuf]) -> Self {
        Self {
            unopened: paths.iter(),
            reader: None,
            name: String::new(),
            needs_game: false,
            allows_empty_files: false,
            tally: Tally::default(),
        }
    }

    pub(super) fn allowing_empty_files(self) -> Self {
        Self { allows_empty_files: true, ..self }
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

    /// The next game that keeps the rules or, if `syntax_only`, that is well formed.
    pub(super) fn next_record(&mut self, syntax_only: bool) -> Option<GameRecord> {
        if !syntax_only {
            return self.next_game().map(|read| read.record);
        }
        loop {
            let read = self.next_entry()?.into_record_with(|warning| self.warn(&warning));
            match read {
                Ok(record) => return Some(record),
                Err(fault) => self.refuse_game(fault),
            }
        }
    }

    /// The next game, good or bad, of which nothing has been reported yet.
    pub(super) fn next_entry(&mut self) -> Option<Entry> {
        loop {
            match self.reader.as_mut().and_then(Iterator::next) {
                Some(Ok(entry)) => {
                    self.needs_game = false;
                    self.tally.games += 1;
                    return Some(entry);
                }
                Some(Err(error)) => self.refuse_file(format_args!("cannot read: {error}")),
                None if self.needs_game => self.refuse_file("no game in this file"),
                None => {
                    let path = self.unopened.next()?;
                    self.open(path);
                }
            }
        }
    }

    pub(super) fn replay(&mut self, entry: Entry) -> Option<ReadGame> {
        let replayed = entry.replay_with(|warning| self.warn(&warning));
        let (record, game) = replayed.map_err(|fault| self.refuse_game(fault)).ok()?;
        Some(ReadGame { number: self.tally.games, record, game })
    }

    /// Reports a game of the file at hand. `fault` starts with its line and column.
    pub(super) fn refuse_game(&mut self, fault: impl Display) {
        self.tally.bad_games += 1;
        report(format_args!("{}:{fault}", self.name));
    }

    pub(super) fn file_name(&self) -> &str {
        &self.name
    }

    pub(super) fn tally(&self) -> Tally {
        self.tally
    }

    /// Whether nothing has been refused so far.
    pub(crate) fn is_sound(&self) -> bool {
        self.tally.bad_games + self.tally.bad_files == 0
    }

    pub(crate) fn exit_code(&self) -> ExitCode {
        if self.is_sound() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn open(&mut self, path: &Path) {
        self.name =
            if is_standard_stream(path) { "<stdin>".into() } else { path.display().to_string() };
        self.needs_game = !self.allows_empty_files;
        match open_bytes(path) {
            Ok(bytes) => self.reader = Some(Reader::new(bytes)),
            Err(error) => self.refuse_file(format_args!("cannot open: {error}")),
        }
    }

    fn refuse_file(&mut self, cause: impl Display) {
        (self.reader, self.needs_game) = (None, false);
        self.tally.bad_files += 1;
        report(format_args!("{}: {cause}", self.name));
    }

    fn warn(&mut self, warning: &Fault) {
        self.tally.warnings += 1;
        report(format_args!("{}:{warning}", self.name));
    }
}

fn open_bytes(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

/// Writes a line on standard error in one piece. With that closed, the exit code still tells.
pub(super) fn report(message: impl Display) {
    let _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
