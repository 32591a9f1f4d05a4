//! The four ways that a ball carrier can face.

use std::fmt::{self, Write};

use super::Color;

/// The way that a carrier looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Facing {
    /// Towards row 1.
    #[cfg_attr(feature = "serde", serde(rename = "n"))]
    North,
    /// Towards row 14.
    #[cfg_attr(feature = "serde", serde(rename = "s"))]
    South,
    /// Towards column j.
    #[cfg_attr(feature = "serde", serde(rename = "e"))]
    East,
    /// Towards column a.
    #[cfg_attr(feature = "serde", serde(rename = "w"))]
    West,
}

impl Facing {
    /// All four facings.
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];

    /// The facing's letter: `n`, `s`, `e` or `w`.
    pub const fn letter(self) -> char {
        match self {
            Self::North => 'n',
            Self::South => 's',
            Self::East => 'e',
            Self::West => 'w',
        }
    }

    /// The facing with this letter, in either case.
    #[inline]
    pub fn from_letter(letter: char) -> Option<Self> {
        // A bit for each facing, since a branch for each could not be predicted.
        let bit = |facing: Self| u8::from(facing.letter() == letter.to_ascii_lowercase());
        let matches = Self::ALL.into_iter().rev().fold(0, |bits, facing| bits << 1 | bit(facing));
        Self::ALL.get(matches.trailing_zeros() as usize).copied()
    }

    /// The facing with east and west exchanged.
    #[inline]
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::West => Self::East,
            unchanged => unchanged,
        }
    }

    /// The facing on the board [as a side sees it](super::Square::seen_by).
    #[inline(always)]
    #[must_use]
    pub const fn seen_by(self, color: Color) -> Self {
        let is_along_a_column = matches!(self, Self::North | Self::South);
        Self::from_bits(self as u8 ^ (color as u8 & is_along_a_column as u8))
    }

    /// The facing in the lowest two bits of `bits`.
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::North,
            1 => Self::South,
            2 => Self::East,
            _ => Self::West,
        }
    }

    /// Columns to the east and rows to the south of one step this way.
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (0, -1),
            Self::South => (0, 1),
            Self::East => (1, 0),
            Self::West => (-1, 0),
        }
    }
}

impl fmt::Display for Facing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
