//! One open archive. It is read in slices, so that the page can show progress meanwhile.

use std::fmt::{self, Debug, Formatter};
use std::io::Cursor;
use std::sync::Arc;

use serde::Serialize;
use serde_json::Value;
use taka_movegen::{Position, Rules, Turn};
use taka_protocol::archive::{Entry, GameResult, Played, Reader, Tags, tag};
use taka_protocol::tmn::WrittenTurn;
use taka_search::Model;

use super::error::PageError;
use super::opened::{Opened, Reading, fault_text};
use crate::archives::Explorer;

/// A small gzip file can hold more than a browser can list, so reading stops at these.
const MAX_GAMES: usize = 100_000;
const MAX_TURNS: usize = 20_000_000;

/// A slice ends after this many games, or sooner if they are long.
const GAMES_IN_A_SLICE: usize = 1000;
const TURNS_IN_A_SLICE: usize = 100_000;

/// The list shows no more of a tag than this many characters.
const MAX_CELL_CHARS: usize = 80;

pub(super) struct Archive {
    bytes: Shared,
    reading: Reading,
    /// Gone once reading has ended.
    reader: Option<Reader<'static>>,
    rows: Vec<Row>,
    max_games: usize,
    turns_read: usize,
    is_foreign: bool,
    /// Why reading ended before the archive did.
    cut: Option<String>,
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
    /// Whether nothing that is read so far looks like a game.
    foreign: bool,
    cut: Option<&'a str>,
}

impl Archive {
    pub(super) fn new(bytes: Shared, rules: Rules) -> Self {
        let reading = Reading::Usually(rules);
        let reader = Some(reading.reader(Cursor::new(bytes.clone())));
        Self {
            bytes,
            reading,
            reader,
            rows: Vec::new(),
            max_games: MAX_GAMES,
            turns_read: 0,
            is_foreign: true,
            cut: None,
        }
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
            foreign: self.is_foreign,
            done: self.reader.is_none(),
            cut: self.cut.as_deref(),
        }
    }

    fn read_one(&mut self) {
        let is_full = self.rows.len() == self.max_games || self.turns_read > MAX_TURNS;
        self.cut = match self.reader.as_mut().and_then(Iterator::next) {
            Some(Ok(entry)) if !is_full => {
                let is_game = !self.is_foreign || looks_like_a_game(&entry);
                let row = self.rows.push_mut(Row::new(self.reading.legible(entry).0));
                self.is_foreign = !is_game && row.fault.is_some();
                self.turns_read += row.length;
                return;
            }
            Some(Ok(_)) => Some(format!("only its first {} games are read", self.rows.len())),
            Some(Err(error)) => Some(format!("the rest cannot be read: {error}")),
            None => None,
        };
        self.reader = None;
    }

    /// The game with this number, from 1. It is read afresh: comments take too much room to keep.
    pub(super) fn game(
        &self,
        number: usize,
        reading: Reading,
        model: &Model,
    ) -> Result<Opened, PageError> {
        let skipped = number.checked_sub(1).filter(|&skipped| skipped < MAX_GAMES);
        let entry = skipped.and_then(|skipped| reading.reader(self.bytes.as_ref()).nth(skipped));
        let (entry, misread) = reading.legible(entry.ok_or(PageError::NoSuchGame(number))??);
        let mut opened = Opened::new(entry, model)?;
        if let Opened::Game { warnings, .. } = &mut opened {
            warnings.splice(..0, misread);
        }
        Ok(opened)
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
            Err(fault) => row.fault = Some(fault_text(&fault)),
        }
        row
    }
}

/// Whether it has a tag or a well formed turn, as text of another kind has not.
fn looks_like_a_game(entry: &Entry) -> bool {
    let is_turn = |word: &str| word.parse::<WrittenTurn>().is_ok();
    *entry.tags() != Tags::default() || entry.text().split([' ', '.', '\n', '\r']).any(is_turn)
}

impl Debug for Archive {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Archive").field("games", &self.rows.len()).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::{Arc, Archive, Model, Opened, Rules, Shared};

    #[test]
    fn a_stored_archive_in_a_code_page_opens_with_a_warning() {
        let bytes = Shared(Arc::new(b"[White \"Jos\xe9\"]\n\n1. e3-e5 d10-d8\n\n"));
        let mut archive = Archive::new(bytes, Rules::STANDARD);
        let row = &archive.scan(0).rows[0];
        assert_eq!((row.length, &row.fault), (2, &None));
        let opened = archive.game(1, archive.reading, &Model::default()).unwrap();
        assert!(
            matches!(opened, Opened::Game { warnings, .. } if warnings[0].contains("--encoding"))
        );
    }

    #[test]
    fn reading_stops_at_the_limit_and_says_so() {
        let bytes = Shared(Arc::new("[Event \"one\"]\n\n1. e3-e5\n\n".repeat(4)));
        let mut archive = Archive { max_games: 3, ..Archive::new(bytes, Rules::STANDARD) };
        let slice = archive.scan(0);
        assert_eq!((slice.rows.len(), slice.cut), (3, Some("only its first 3 games are read")));
    }
}
