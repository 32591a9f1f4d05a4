//! Perft: counts the sequences of legal turns of a given length.

mod leaves;
mod replies;
mod table;

use std::sync::atomic::{AtomicBool, Ordering};

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};

use self::leaves::leaves_after;
pub use self::table::PerftTableError;
use self::table::Table;
use crate::position::Position;
use crate::turn::Turn;

/// What a perft does with its last ply. Every method gives the same count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PerftMethod {
    /// Counts its turns in bulk.
    #[default]
    Count,
    /// Writes them out as a list.
    List,
    /// Plays each one, and keeps the hash up.
    Play,
}

/// The number of sequences of `depth` turns, counted on this thread.
///
/// ```
/// use taka_movegen::{Position, perft};
///
/// assert_eq!(perft(&Position::start(), 2), 168_614);
/// ```
pub fn perft(position: &Position, depth: u32) -> u128 {
    match depth {
        0 => 1,
        1 => position.count_turns().into(),
        2 => last_two_plies(PerftMethod::Count, position),
        _ => children(position)
            .iter()
            .map(|&turn| perft(&position.play_unchecked(turn), depth - 1))
            .sum(),
    }
}

/// Kept off the stack, which a deep perft would otherwise fill with lists.
#[inline(never)]
fn children(position: &Position) -> Vec<Turn> {
    position.turns().to_vec()
}

/// A perft that runs on the current `rayon` pool, can be stopped, and may keep a hash table.
#[derive(Debug)]
pub struct Perft {
    method: PerftMethod,
    table: Option<Table>,
}

impl Perft {
    /// The deepest perft that programs should offer. No machine finishes one of half this depth.
    pub const MAX_DEPTH: u32 = 32;

    /// A perft with no hash table.
    pub fn new(method: PerftMethod) -> Self {
        Self { method, table: None }
    }

    /// Adds a table that is kept from run to run. It tells positions apart by a 64-bit hash.
    ///
    /// # Errors
    /// If the memory cannot be allocated.
    pub fn with_table(self, megabytes: usize) -> Result<Self, PerftTableError> {
        Ok(Self { table: Some(Table::new(megabytes)?), ..self })
    }

    /// The number of sequences of `depth` turns, or `None` once `stop` is set.
    pub fn run(&self, position: &Position, depth: u32, stop: &AtomicBool) -> Option<u128> {
        if stop.load(Ordering::Relaxed) {
            return None;
        }
        if depth < 2 {
            return Some(perft(position, depth));
        }
        let Some(table) = &self.table else { return self.expand(position, depth, stop) };
        table.get(position, depth).or_else(|| {
            self.expand(position, depth, stop).inspect(|&count| table.put(position, depth, count))
        })
    }

    fn expand(&self, position: &Position, depth: u32, stop: &AtomicBool) -> Option<u128> {
        if depth == 2 {
            return Some(last_two_plies(self.method, position));
        }
        children(position)
            .par_iter()
            .with_max_len(1)
            .map(|&turn| self.run(&position.play_unchecked(turn), depth - 1, stop))
            .try_reduce(|| 0, |left, right| Some(left + right))
    }
}

#[inline(never)]
fn last_two_plies(method: PerftMethod, position: &Position) -> u128 {
    leaves_after(method, position, &position.turns()).into()
}
