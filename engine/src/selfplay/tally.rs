//! Counts the wins, draws and turns of a run's games.

use std::fmt;

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{GameRecord, GameResult};

/// Counts of the games in an archive.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that each side won.
    pub wins: ByColor<u64>,
    /// The games that the rules drew.
    pub draws: u64,
    /// The games that were cut off.
    pub unfinished: u64,
    /// The turns of all games.
    pub plies: u64,
}

impl Tally {
    /// Counts one more game.
    pub fn add(&mut self, record: &GameRecord) {
        match record.result() {
            GameResult::Win(winner) => self.wins[winner] += 1,
            GameResult::Draw => self.draws += 1,
            GameResult::Unfinished => self.unfinished += 1,
        }
        self.plies += record.line.turns.len() as u64;
    }

    /// How many games were counted.
    pub fn games(&self) -> u64 {
        self.wins.white + self.wins.black + self.draws + self.unfinished
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for color in Color::ALL {
            write!(f, "{color} won {}, ", self.wins[color])?;
        }
        write!(f, "{} drawn, {} unfinished", self.draws, self.unfinished)
    }
}
