//! The positions of a game so far, which count towards a repetition in its search.

use taka_movegen::{Game, Position};

/// Their hashes, in order.
pub(super) struct History(Vec<u64>);

impl History {
    pub(super) fn of(game: &Game) -> Self {
        let mut hashes: Vec<u64> = game.positions().iter().map(Position::hash).collect();
        hashes.sort_unstable();
        Self(hashes)
    }

    pub(super) fn occurrences(&self, hash: u64) -> usize {
        let first = self.0.partition_point(|&earlier| earlier < hash);
        self.0[first..].iter().take_while(|&&earlier| earlier == hash).count()
    }
}
