//! A collection of puzzles in which none comes twice.

use std::collections::HashSet;

use taka_movegen::{Position, Rules};

use super::Puzzle;

/// Puzzles in the order in which they were added, without duplicates.
///
/// Two puzzles are one if their rules are the same and their positions differ only in the counters,
/// by the mirror, or by the colours being swapped.
#[derive(Clone, Debug, Default)]
pub struct PuzzleSet {
    puzzles: Vec<Puzzle>,
    keys: HashSet<(Rules, u64)>,
}

impl PuzzleSet {
    /// Adds a puzzle unless it is a duplicate, and tells whether it was added.
    pub fn insert(&mut self, puzzle: Puzzle) -> bool {
        let is_new = self.keys.insert((puzzle.position().rules(), key(puzzle.position())));
        self.puzzles.extend(is_new.then_some(puzzle));
        is_new
    }

    /// The puzzles, in order.
    pub fn puzzles(&self) -> &[Puzzle] {
        &self.puzzles
    }

    /// Orders the puzzles from easy to hard. Equally hard ones keep their order.
    pub fn sort(&mut self) {
        self.puzzles.sort_by_key(|puzzle| puzzle.effort);
    }
}

impl FromIterator<Puzzle> for PuzzleSet {
    fn from_iter<I: IntoIterator<Item = Puzzle>>(puzzles: I) -> Self {
        let mut set = Self::default();
        for puzzle in puzzles {
            set.insert(puzzle);
        }
        set
    }
}

/// One number for a position and its three reflections.
fn key(position: &Position) -> u64 {
    let of_mirror_pair = |position: &Position| position.hash().min(position.mirrored().hash());
    of_mirror_pair(position).min(of_mirror_pair(&position.colors_swapped()))
}
