//! The score of a position. It is defined here so that the searches, the protocol and the archives
//! share one type.

use std::cmp::Ordering;
use std::fmt;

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
    // An archive's note that an earlier release serialised has the other spelling.
    #[cfg_attr(feature = "serde", serde(alias = "mate"))]
    GoalIn(i32),
}

impl Score {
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
