//! One open archive. It is read in slices, so that the page can show progress meanwhile.

use std::fmt::{self, Debug, Formatter};
use std::io::Cursor;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use taka_movegen::{Position, Turn};
use taka_protocol::archive::{Entry, GameResult, Played, Reader, Tags, tag};
use taka_protocol::text::Encoding;
use taka_protocol::tmn::WrittenTurn;
use taka_search::Model;

use super::error::PageError;
use super::opened::{Opened, Reading};
use crate::archives::Explorer;

/// A small gzip file can hold more than a browser can list, so reading stops at these.
const MAX_GAMES: usize = 100_000;
const MAX_TURNS: usize = 20_000_000;

/// More than fit into a browser's storage.
pub(super) const MAX_TURNS_TO_KEEP: usize = 500_000;
/// A game takes about this many turns' room before it has any.
const TURNS_FOR_TAGS: usize = 20;

/// The page's backup is an archive whose games have one of these.
const BACKUP_TAGS: [&str; 2] = ["BoardGame", "BoardProgress"];

/// A slice ends after this many games, or sooner if they are long.
const GAMES_IN_A_SLICE: usize = 1000;
const TURNS_IN_A_SLICE: usize = 100_000;

/// The list shows no more of a tag than this many characters.
const MAX_CELL_CHARS: usize = 80;

pub(super) struct Archive {
    bytes: Shared,
    reading: Reading,
    encoding: Encoding,
    /// Gone once reading has ended.
    reader: Option<Reader<'static>>,
    rows: Vec<Row>,
    max_games: usize,
    turns_read: usize,
    contents: Contents,
    /// Whether a game has bytes that mean nothing in the encoding.
    is_misread: bool,
    /// Why reading ended before the archive did.
    cut: Option<String>,
}

/// What the first thing that looks like a game says of the file.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Contents {
    /// Nothing that is read so far looks like a game.
    Foreign,
    Games,
    Backup,
}

/// Bytes that a reader can hold too. They stay in the buffer that they came in, as a copy is large.
#[derive(Clone)]
pub(super) struct Shared(pub(super) Arc<dyn AsRef<[u8]> + Send + Sync>);

impl AsRef<[u8]> for Shared {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

/// One game in the page's list.
#[derive(Serialize)]
struct Row {
    white: String,
    black: String,
    event: String,
    date: String,
    result: String,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    /// For the explorer.
    #[serde(skip)]
    played: Option<(Position, Vec<Turn>, GameResult)>,
}

#[derive(Serialize)]
pub(super) struct Slice<'a> {
    rows: &'a [Row],
    done: bool,
    contents: Contents,
    misread: bool,
    cut: Option<&'a str>,
}

impl Archive {
    pub(super) fn new(bytes: Shared, reading: Reading, encoding: Encoding) -> Self {
        let reader = Some(reading.reader(Cursor::new(bytes.clone())).with_encoding(encoding));
        Self {
            bytes,
            reading,
            encoding,
            reader,
            rows: Vec::new(),
            max_games: MAX_GAMES,
            turns_read: 0,
            contents: Contents::Foreign,
            is_misread: false,
            cut: None,
        }
    }

    pub(super) fn decoded(&self, encoding: Encoding) -> Self {
        Self::new(self.bytes.clone(), self.reading, encoding)
    }

    pub(super) fn size(&self) -> usize {
        self.bytes.as_ref().len()
    }

    /// Reads one more slice, and lists the games after the first `from`.
    pub(super) fn scan(&mut self, from: usize) -> Slice<'_> {
        let (games, turns) =
            (self.rows.len() + GAMES_IN_A_SLICE, self.turns_read + TURNS_IN_A_SLICE);
        while self.reader.is_some() && self.rows.len() < games && self.turns_read < turns {
            self.read_one();
        }
        let rows = self.rows.get(from..).unwrap_or_default();
        Slice {
            rows,
            contents: self.contents,
            misread: self.is_misread,
            done: self.reader.is_none(),
            cut: self.cut.as_deref(),
        }
    }

    fn read_one(&mut self) {
        let is_full = self.rows.len() == self.max_games || self.turns_read > MAX_TURNS;
        self.cut = match self.reader.as_mut().and_then(Iterator::next) {
            Some(Ok(entry)) if self.contents == Contents::Foreign && is_binary(&entry) => {
                Some("it is not text".to_owned())
            }
            Some(Ok(entry)) if !is_full => return self.list(entry),
            Some(Ok(_)) => Some(format!("only its first {} games are read", self.rows.len())),
            Some(Err(error)) => Some(format!("the rest cannot be read: {error}")),
            None => None,
        };
        self.reader = None;
    }

    fn list(&mut self, entry: Entry) {
        let (entry, misread) = self.reading.legible(entry);
        if self.contents == Contents::Foreign {
            self.contents = Contents::of(&entry);
        }
        self.is_misread |= misread.is_some();
        self.turns_read += self.rows.push_mut(Row::new(entry)).length;
    }

    fn entries(&self, reading: Reading) -> Reader<'_> {
        reading.reader(self.bytes.as_ref()).with_encoding(self.encoding)
    }

    /// The game with this number, from 1. It is read afresh: comments take too much room to keep.
    pub(super) fn game(
        &self,
        number: usize,
        reading: Reading,
        model: &Model,
    ) -> Result<Opened, PageError> {
        let skipped = number.checked_sub(1).filter(|&skipped| skipped < MAX_GAMES);
        let entry = skipped.and_then(|skipped| self.entries(reading).nth(skipped));
        let (entry, misread) = reading.legible(entry.ok_or(PageError::NoSuchGame(number))??);
        let mut opened = Opened::new(entry, model)?;
        if let Opened::Game { warnings, .. } = &mut opened {
            warnings.splice(..0, misread);
        }
        Ok(opened)
    }

    /// Every game, for the page to keep.
    pub(super) fn games(&self, model: &Model) -> Result<Vec<Opened>, PageError> {
        let mut turns = 0;
        let open = |entry: std::io::Result<Entry>| {
            let opened = Opened::new(entry?, model)
                .unwrap_or_else(|error| Opened::Broken { fault: error.to_string(), remedy: None });
            turns += TURNS_FOR_TAGS;
            if let Opened::Game { game, .. } = &opened {
                turns += game.nodes.len();
            }
            (turns <= MAX_TURNS_TO_KEEP).then_some(opened).ok_or(PageError::TooManyToKeep)
        };
        self.entries(self.reading).map(open).collect()
    }

    /// What the games that are read so far played from `position`.
    pub(super) fn explore(&self, position: &Position) -> Value {
        let mut explorer = Explorer::new(position);
        for (number, row) in (1..).zip(&self.rows) {
            if let Some((start, turns, result)) = &row.played {
                explorer.add_turns(number, start, turns, *result);
            }
        }
        let mut json = explorer.json();
        json["warning"] = explorer.left_out().into();
        json
    }
}

impl Row {
    fn new(entry: Entry) -> Self {
        let cell =
            |name| entry.tags().get(name).unwrap_or("?").chars().take(MAX_CELL_CHARS).collect();
        let mut row = Self {
            white: cell(tag::WHITE),
            black: cell(tag::BLACK),
            event: cell(tag::EVENT),
            date: cell(tag::DATE),
            result: cell(tag::RESULT),
            length: 0,
            fault: None,
            played: None,
        };
        match entry.play_with(|_| {}) {
            Ok(Played { tags, game, .. }) => {
                let result = tags.result();
                row.result = result.to_string();
                row.length = game.turns().len();
                row.played = Some((*game.start(), game.turns().to_vec(), result));
            }
            Err(fault) => row.fault = Some(fault.to_string()),
        }
        row
    }
}

impl Contents {
    fn of(entry: &Entry) -> Self {
        if BACKUP_TAGS.iter().any(|name| entry.tags().get(name).is_some()) {
            Self::Backup
        } else if looks_like_a_game(entry) {
            Self::Games
        } else {
            Self::Foreign
        }
    }
}

fn is_binary(entry: &Entry) -> bool {
    *entry.tags() == Tags::default() && entry.text().contains('\0')
}

/// Whether it has tags, is sound, or opens with a turn. Prose that mentions a turn does not.
fn looks_like_a_game(entry: &Entry) -> bool {
    let text = entry.text().trim_start();
    let first = text.split([' ', '.', '\n', '\r']).find(|word| word.contains(char::is_alphabetic));
    *entry.tags() != Tags::default()
        || text.starts_with("[Event ")
        || first.is_some_and(|word| word.parse::<WrittenTurn>().is_ok())
        || entry.clone().into_record().is_ok_and(|record| !record.line.turns.is_empty())
}

impl Debug for Archive {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("games", &self.rows.len()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use taka_movegen::Rules;

    use super::{Arc, Archive, Encoding, Model, Opened, Reading, Shared};

    fn archive(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Archive {
        Archive::new(
            Shared(Arc::new(bytes)),
            Reading::Usually(Rules::STANDARD),
            Encoding::default(),
        )
    }

    #[test]
    fn a_stored_archive_in_a_code_page_opens_with_a_warning() {
        let mut archive = archive(b"[White \"Jos\xe9\"]\n\n1. e3-e5 d10-d8\n\n");
        let row = &archive.scan(0).rows[0];
        assert_eq!((row.length, &row.fault), (2, &None));
        let opened = archive.game(1, archive.reading, &Model::default()).unwrap();
        assert!(
            matches!(opened, Opened::Game { warnings, .. } if warnings[0].contains("not UTF-8"))
        );
    }

    #[test]
    fn reading_stops_at_the_limit_and_says_so() {
        let text = "[Event \"one\"]\n\n1. e3-e5\n\n".repeat(4);
        let mut archive = Archive { max_games: 3, ..archive(text) };
        let slice = archive.scan(0);
        assert_eq!((slice.rows.len(), slice.cut), (3, Some("only its first 3 games are read")));
    }
}
