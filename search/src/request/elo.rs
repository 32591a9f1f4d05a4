//! The scale of strength, and what holds the engine back at each point of it.

use std::fmt;
use std::ops::RangeInclusive;

/// A strength, on a scale where random play is 0 and a lead of 200 scores about three points in four.
///
/// Nodes limit the search, so it is the same on any machine. The seed decides what it overlooks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Elo(pub(super) u16);

/// What holds a strength back.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub(crate) nodes: u64,
    /// The most by which a static score is off.
    pub(crate) noise: i32,
    /// The share of its ideas that it notices, in parts of [`WHOLE`](Self::WHOLE).
    pub(crate) sight: u64,
    /// The share of positions in which it looks for a goal at hand, its own or the opponent's.
    pub(crate) alertness: u64,
}

impl Handicap {
    pub(crate) const WHOLE: u64 = 10_000;
}

/// Measured points of the scale, each as Elo, nodes, noise, sight and alertness. A strength between
/// two of them has its numbers on the straight line between theirs.
const ANCHORS: [[i32; 5]; 16] = [
    [100, 60, 200, 0, 0],
    [250, 60, 200, 80, 0],
    [550, 60, 200, 114, 570],
    [700, 60, 200, 140, 1_000],
    [1_050, 60, 200, 200, 3_500],
    [1_550, 60, 200, 320, 10_000],
    [1_900, 60, 200, 570, 10_000],
    [2_250, 60, 200, 1_030, 10_000],
    [2_600, 60, 200, 1_880, 10_000],
    [2_850, 68, 192, 3_050, 10_000],
    [3_150, 80, 180, 4_900, 10_000],
    [3_400, 140, 135, 6_500, 10_000],
    [3_700, 260, 90, 8_000, 10_000],
    [4_000, 520, 50, 9_000, 10_000],
    [4_325, 1_200, 20, 10_000, 10_000],
    [4_500, 1_550, 15, 10_000, 10_000],
];

impl Elo {
    /// The numbers that a strength may have: from a bot that random play beats one game in four, up
    /// to level 7.
    pub const RANGE: RangeInclusive<u16> =
        ANCHORS[0][0] as u16..=ANCHORS[ANCHORS.len() - 1][0] as u16;

    /// The strength with this number, if it is in [`RANGE`](Self::RANGE).
    pub fn new(number: u16) -> Option<Self> {
        Self::RANGE.contains(&number).then_some(Self(number))
    }

    /// The strength's number.
    pub const fn get(self) -> u16 {
        self.0
    }

    /// The most nodes that it searches.
    pub fn nodes(self) -> u64 {
        self.handicap().nodes
    }

    pub(crate) fn handicap(self) -> Handicap {
        let elo = i32::from(self.0);
        let above = ANCHORS.partition_point(|anchor| anchor[0] < elo).max(1);
        let (low, high) = (ANCHORS[above - 1], ANCHORS[above]);
        let between = |column: usize| {
            low[column] + (high[column] - low[column]) * (elo - low[0]) / (high[0] - low[0])
        };
        Handicap {
            nodes: between(1) as u64,
            noise: between(2),
            sight: between(3) as u64,
            alertness: between(4) as u64,
        }
    }
}

/// The weakest.
impl Default for Elo {
    fn default() -> Self {
        Self(*Self::RANGE.start())
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
