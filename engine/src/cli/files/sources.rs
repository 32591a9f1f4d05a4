//! The games of several files as one stream, with what goes wrong with a file in its place.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use taka_movegen::Rules;
use taka_protocol::archive::{Entry, Reader};
use taka_protocol::text::Encoding;

use crate::cli::terminal::is_standard_stream;

/// A game, or the reason why its file gives no more of them.
pub(super) struct Found<'a, T> {
    pub(super) file: &'a Path,
    pub(super) game: Result<T, String>,
}

pub(super) struct Sources<'a> {
    unopened: std::slice::Iter<'a, PathBuf>,
    open: Option<OpenFile<'a>>,
    pub(super) allows_empty_files: bool,
    pub(super) drops_comments: bool,
    pub(super) encoding: Encoding,
    /// For the games that have no tag.
    pub(super) rules: Option<Rules>,
    pub(super) ignores_rules_tags: bool,
    /// Counts the bytes that have been read.
    pub(super) progress: ProgressBar,
}

struct OpenFile<'a> {
    path: &'a Path,
    reader: Reader<'static>,
    needs_game: bool,
}

impl<'a> Sources<'a> {
    pub(super) fn new(paths: &'a [PathBuf]) -> Self {
        Self {
            unopened: paths.iter(),
            open: None,
            allows_empty_files: false,
            drops_comments: false,
            encoding: Encoding::default(),
            rules: None,
            ignores_rules_tags: false,
            progress: ProgressBar::hidden(),
        }
    }

    /// The size of the files that are still to be opened, unless a pipe is among them.
    pub(super) fn bytes(&self) -> Option<u64> {
        let size = |path: &PathBuf| {
            let found = path.metadata().ok().filter(|_| !is_standard_stream(path))?;
            found.is_file().then_some(found.len())
        };
        self.unopened.clone().map(size).sum()
    }

    fn open(&self, path: &'a Path) -> io::Result<OpenFile<'a>> {
        let bytes: Box<dyn Read + Send> = if is_standard_stream(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut reader = Reader::new(self.progress.wrap_read(bytes)).with_encoding(self.encoding);
        if let Some(rules) = self.rules {
            reader = reader.with_rules(rules);
        }
        if self.ignores_rules_tags {
            reader = reader.ignoring_rules_tags();
        }
        Ok(OpenFile { path, reader, needs_game: !self.allows_empty_files })
    }
}

impl<'a> Iterator for Sources<'a> {
    type Item = Found<'a, Entry>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(open) = &mut self.open else {
                let file = self.unopened.next()?;
                match self.open(file) {
                    Ok(open) => self.open = Some(open),
                    Err(error) => {
                        return Some(Found { file, game: Err(format!("cannot open: {error}")) });
                    }
                }
                continue;
            };
            let file = open.path;
            let failure = match open.reader.next() {
                Some(Ok(entry)) => {
                    open.needs_game = false;
                    let entry = if self.drops_comments { entry.without_comments() } else { entry };
                    return Some(Found { file, game: Ok(entry) });
                }
                Some(Err(error)) => Some(format!("cannot read: {error}")),
                None => open.needs_game.then(|| "no game in this file".to_owned()),
            };
            self.open = None;
            if let Some(cause) = failure {
                return Some(Found { file, game: Err(cause) });
            }
        }
    }
}
