//! Tells a file of games from any other, so that a page or a table never takes its place.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use taka_protocol::archive::{Entry, Reader, Tags, tag};

use super::FileError;
use super::target::has_extension;

/// How much of an old file is looked through for a game.
const PROBED_BYTES: u64 = 256 << 10;
const PROBED_GAMES: usize = 8;

/// What is to be written to a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// An archive of games.
    Games,
    /// Anything else, such as a page, a table, a log or weights. It never replaces games.
    Other,
}

impl Content {
    /// Refuses to write over the file at `path` if that would put something else for its games.
    pub(super) fn check_against(self, path: &Path) -> Result<(), FileError> {
        if self == Self::Other && holds_games(path) {
            return Err(FileError::HoldsGames(path.to_owned()));
        }
        Ok(())
    }
}

/// The name counts too, since a damaged archive is no less worth keeping.
fn holds_games(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    let unzipped = if has_extension(path, "gz") { &path.with_extension("") } else { path };
    if has_extension(unzipped, "tmn") {
        return file.metadata().is_ok_and(|found| found.len() > 0);
    }
    Reader::new(file.take(PROBED_BYTES)).take(PROBED_GAMES).flatten().any(is_game)
}

/// Any text is an entry. A game has tags, or turns that can be read.
fn is_game(entry: Entry) -> bool {
    let mut tags = entry.tags().clone();
    tags.remove(tag::RESULT);
    tags != Tags::default() || entry.into_record().is_ok_and(|it| !it.line.turns.is_empty())
}
