//! The eight directions in which pieces move and balls are kicked.

use super::{Facing, Square};

/// One of the eight lines from a square, in the order of the neighbours that they lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    NorthWest,
    North,
    NorthEast,
    West,
    East,
    SouthWest,
    South,
    SouthEast,
}

impl Direction {
    pub(crate) const ALL: [Self; 8] = [
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
        Self::West,
        Self::East,
        Self::SouthWest,
        Self::South,
        Self::SouthEast,
    ];

    /// Columns to the east and rows to the south of one step this way.
    #[inline]
    pub(crate) const fn offset(self) -> (i8, i8) {
        const OFFSETS: [(i8, i8); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        OFFSETS[self as usize]
    }

    /// Whether the line follows a row or a column.
    #[inline]
    pub(crate) const fn is_straight(self) -> bool {
        matches!(self, Self::North | Self::West | Self::East | Self::South)
    }

    /// The line that leads the other way.
    pub(crate) const fn reversed(self) -> Self {
        Self::ALL[Self::ALL.len() - 1 - self as usize]
    }

    /// Positive if the line leads ahead of `facing`, zero if sideways, negative if behind.
    #[inline]
    pub(crate) const fn progress(self, facing: Facing) -> i8 {
        let ((east, south), (ahead_east, ahead_south)) = (self.offset(), facing.offset());
        east * ahead_east + south * ahead_south
    }

    /// The line that leads from one square to another, and the number of steps along it.
    #[inline]
    #[expect(clippy::needless_bitwise_bool, reason = "a replay could foresee no branch here")]
    pub(crate) const fn between(from: Square, to: Square) -> Option<(Self, u8)> {
        let east = to.column() as i8 - from.column() as i8;
        let south = to.row() as i8 - from.row() as i8;
        if (from.slot() == to.slot()) | ((east != 0) & (south != 0) & (east.abs() != south.abs())) {
            return None;
        }
        let in_block = (3 * (south.signum() + 1) + east.signum() + 1) as usize;
        let past_centre = (in_block > Self::ALL.len() / 2) as usize;
        Some((Self::ALL[in_block - past_centre], from.distance(to)))
    }
}
