//! Exports games as CSV or JSON Lines, with a row for each position of each game.

mod rows;

use std::collections::HashSet;
use std::io::{self, Write};

use rand::distr::Bernoulli;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_protocol::archive::Note;

use super::{Outline, ReadGame, map_in_order};
pub(crate) use rows::Rows;

/// About what a row takes, by which a game's size is judged.
const ROW_BYTES: usize = 128;

/// How rows are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A header, then comma-separated values.
    #[default]
    Csv,
    /// The same after a byte-order mark, without which Excel does not read a file as UTF-8.
    CsvWithBom,
    /// A JSON object on each line.
    JsonLines,
}

/// Which rows to write, and how.
///
/// A row has a position, the turn played in it, and that turn's score and the game's result, both
/// as the mover sees them.
///
/// ```
/// use taka::archives::{self, Export, Format};
/// use taka_protocol::archive::Reader;
///
/// let archive = Reader::new("1. e3-e5 {[%eval cp 31]} d10-d8 1-0".as_bytes());
/// let games = archives::check(archive).filter_map(|checked| checked.ok()?.game.ok());
/// let mut csv = Vec::new();
/// Export::new(Format::Csv).unique().write(games, &mut csv)?;
/// assert!(String::from_utf8(csv)?.contains(",w,e3-e5,31,,1,search,,1\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Export {
    format: Format,
    unique: bool,
    sample: Option<(Bernoulli, u64)>,
}

impl Export {
    /// Every row, in this format.
    pub fn new(format: Format) -> Self {
        Self { format, ..Self::default() }
    }

    /// Keeps a position only the first time that it comes. This holds 64 bits for each.
    #[must_use]
    pub fn unique(self) -> Self {
        Self { unique: true, ..self }
    }

    /// Keeps each row with this probability, after [`unique`](Self::unique). The same seed keeps
    /// the same rows. `None` unless the probability is from 0 to 1.
    pub fn sample(self, probability: f64, seed: u64) -> Option<Self> {
        Some(Self { sample: Some((Bernoulli::new(probability).ok()?, seed)), ..self })
    }

    /// Writes the rows of `games` to `out`, which had better be buffered.
    ///
    /// # Errors
    ///
    /// A failure to write.
    pub fn write(
        &self,
        games: impl IntoIterator<Item = ReadGame>,
        out: impl Write,
    ) -> io::Result<()> {
        let mut table = self.table(out)?;
        let size = |read: &ReadGame| read.game.turns().len() * ROW_BYTES;
        let rows = |read: ReadGame| {
            self.rows(Outline::from(&read), &read.record.notes().collect::<Vec<_>>())
        };
        map_in_order(games, size, rows, |rows| table.add(&rows))?;
        table.out.flush()
    }

    /// The part of the work on a game that needs no other game.
    pub(crate) fn rows(&self, read: Outline<'_>, notes: &[(usize, Note)]) -> Rows {
        Rows::new(read, notes, self.format)
    }

    pub(crate) fn table<W: Write>(&self, mut out: W) -> io::Result<Table<W>> {
        out.write_all(rows::header(self.format).as_bytes())?;
        let sample = self.sample.map(|(chance, seed)| (chance, ChaCha8Rng::seed_from_u64(seed)));
        Ok(Table { out, seen: self.unique.then(HashSet::new), sample })
    }
}

/// Chooses among the rows as they come, and writes them.
pub(crate) struct Table<W> {
    out: W,
    seen: Option<HashSet<u64>>,
    sample: Option<(Bernoulli, ChaCha8Rng)>,
}

impl<W: Write> Table<W> {
    pub(crate) fn add(&mut self, rows: &Rows) -> io::Result<()> {
        for (hash, head) in rows.heads() {
            if self.seen.as_mut().is_none_or(|seen| seen.insert(hash))
                && self.sample.as_mut().is_none_or(|(chance, random)| random.sample(*chance))
            {
                self.out.write_all(head)?;
                self.out.write_all(rows.tail())?;
            }
        }
        Ok(())
    }
}
