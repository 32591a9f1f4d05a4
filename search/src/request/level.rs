use std::fmt;

/// How well to play, from 1 to 8. Below 8 the search is limited by nodes, so a level is the same
/// on any machine, and its scores have noise that the seed decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What holds a level back.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) nodes: u64,
    /// The most by which a static score is off.
    pub(crate) noise: i32,
}

const HANDICAPS: [Handicap; 7] = [
    Handicap { nodes: 60, noise: 2_600 },
    Handicap { nodes: 100, noise: 300 },
    Handicap { nodes: 400, noise: 380 },
    Handicap { nodes: 400, noise: 170 },
    Handicap { nodes: 500, noise: 60 },
    Handicap { nodes: 1_200, noise: 25 },
    Handicap { nodes: 3_200, noise: 10 },
];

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

    /// The most nodes that it searches, unless it is full strength.
    pub fn nodes(self) -> Option<u64> {
        self.handicap().map(|handicap| handicap.nodes)
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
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
