//! The sixteen triangles and how they join.

use std::fmt;

/// The triangle in the middle, on which nothing stops.
pub(crate) const SEA: u8 = 7;
pub(crate) const LAST_CELL: u8 = 16;

/// The land that shares an edge with each triangle, from 1 to 16.
const NEIGHBORS: [&[u8]; LAST_CELL as usize] = [
    &[3],
    &[3, 6],
    &[1, 2, 4],
    &[3, 8],
    &[6, 11],
    &[2, 5],
    &[6, 8, 13],
    &[4, 9],
    &[8, 15],
    &[11],
    &[5, 10, 12],
    &[11, 13],
    &[12, 14],
    &[13, 15],
    &[9, 14, 16],
    &[15],
];
const FORESTS: &[u8] = NEIGHBORS[SEA as usize - 1];

/// A triangle on which a piece can stand: any but the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cell(u8);

impl Cell {
    /// The top, left and right corners.
    pub(crate) const CORNERS: [Self; 3] = [Self(1), Self(10), Self(16)];

    pub(crate) fn new(number: u8) -> Option<Self> {
        ((1..=LAST_CELL).contains(&number) && number != SEA).then_some(Self(number))
    }

    /// Whether the two cells share an edge, which a push needs.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.neighbors().contains(&other.0)
    }

    /// The cells one step away: across an edge, or across the sea from forest to forest.
    pub(crate) fn steps(self) -> impl Iterator<Item = Self> {
        let overseas = if FORESTS.contains(&self.0) { FORESTS } else { &[] };
        self.neighbors().iter().chain(overseas).copied().map(Self).filter(move |&to| to != self)
    }

    fn neighbors(self) -> &'static [u8] {
        NEIGHBORS[usize::from(self.0) - 1]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
