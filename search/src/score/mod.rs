//! Scores: the public form here, and in `value` the form that the searches compute with.

pub(crate) mod value;

use std::cmp::Ordering;
use std::fmt;

use crate::Model;

/// How good a position is for the side to play. A better score compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Score {
    /// An estimate. At +200 the mover expects about three quarters of the point.
    Cp(i32),
    /// A forced goal within this many of the mover's turns. Negative if the mover concedes it, and
    /// zero if it has.
    GoalIn(i32),
}

impl Score {
    /// The chances of a win, a draw and a loss in self-play, in thousandths that sum to 1,000.
    ///
    /// They are the built-in model's. [`Model::wdl`] gives another's.
    pub fn wdl(self) -> [u32; 3] {
        Model::built_in().wdl(self)
    }

    fn rank(self) -> (Ordering, i64) {
        match self {
            Self::Cp(cp) => (Ordering::Equal, cp.into()),
            Self::GoalIn(turns @ 1..) => (Ordering::Greater, -i64::from(turns)),
            Self::GoalIn(turns) => (Ordering::Less, -i64::from(turns)),
        }
    }
}

/// As the protocol writes it: `cp 31` or `mate -2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cp(cp) => write!(f, "cp {cp}"),
            Self::GoalIn(turns) => write!(f, "mate {turns}"),
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
