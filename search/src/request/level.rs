use std::fmt;

use super::elo::Elo;

/// How well to play, from 1 to 8. Each level below 8 is a point on the scale of [`Elo`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// A level keeps its strength from release to release, so these are measured against the last one.
const STRENGTHS: [u16; 7] = [2_350, 3_000, 3_200, 3_500, 3_800, 4_100, 4_500];

impl Level {
    /// For beginners.
    pub const EASY: Self = Self(1);
    /// For those who know the game.
    pub const MEDIUM: Self = Self(3);
    /// For strong players.
    pub const HARD: Self = Self(6);
    /// Full strength, and the default.
    pub const FULL: Self = Self(8);

    /// The level with this number, from 1 to 8.
    pub const fn new(number: u8) -> Option<Self> {
        if 1 <= number && number <= Self::FULL.0 { Some(Self(number)) } else { None }
    }

    /// The level's number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Its place on the scale, unless it is full strength.
    pub fn elo(self) -> Option<Elo> {
        STRENGTHS.get(usize::from(self.0) - 1).copied().map(Elo)
    }

    /// The most nodes that it searches, unless it is full strength.
    pub fn nodes(self) -> Option<u64> {
        self.elo().map(Elo::nodes)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::FULL
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
