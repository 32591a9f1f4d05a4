//! The two players and the nine pieces.

use std::fmt;
use std::ops::Not;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Player {
    Red,
    Green,
}

impl Not for Player {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Red => Self::Green,
            Self::Green => Self::Red,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Red => "Red",
            Self::Green => "Green",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Color {
    White,
    Red,
    Green,
}

impl Color {
    pub(crate) const ALL: [Self; 3] = [Self::White, Self::Red, Self::Green];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::White => 'W',
            Self::Red => 'R',
            Self::Green => 'G',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Kind {
    Thaum,
    Sciane,
    Paupil,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Thaum, Self::Sciane, Self::Paupil];

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Thaum => 'T',
            Self::Sciane => 'S',
            Self::Paupil => 'P',
        }
    }

    /// The kind that this one pushes.
    pub(crate) fn prey(self) -> Self {
        match self {
            Self::Thaum => Self::Sciane,
            Self::Sciane => Self::Paupil,
            Self::Paupil => Self::Thaum,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    pub(crate) color: Color,
    pub(crate) kind: Kind,
}

impl Piece {
    pub(crate) const COUNT: usize = Color::ALL.len() * Kind::ALL.len();

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let kinds = Kind::ALL.len();
        (0..Self::COUNT)
            .map(move |i| Self { color: Color::ALL[i / kinds], kind: Kind::ALL[i % kinds] })
    }

    /// The piece's place in [`Self::all`].
    pub(crate) fn index(self) -> usize {
        self.color as usize * Kind::ALL.len() + self.kind as usize
    }

    /// `None` for a White piece, which both players may move.
    pub(crate) fn owner(self) -> Option<Player> {
        match self.color {
            Color::White => None,
            Color::Red => Some(Player::Red),
            Color::Green => Some(Player::Green),
        }
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.color.letter(), self.kind.letter())
    }
}
