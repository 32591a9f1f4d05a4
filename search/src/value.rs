//! Scores as the searches compute with them.

use std::ops::{Add, Neg, Sub};

use taka_model::Assessment;

use crate::Score;

/// No line is followed further than this from the root.
pub(crate) const MAX_PLY: usize = 96;

/// An estimate, or a forced goal that is worth more the sooner it comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i32);

impl Value {
    pub(crate) const DRAW: Self = Self(0);
    pub(crate) const INFINITE: Self = Self(Self::GOAL + 1);
    const GOAL: i32 = 30_000;
    const MAX_ESTIMATED: i32 = Assessment::MAX_CP;

    pub(crate) fn estimate(cp: i32) -> Self {
        Self(cp.clamp(-Self::MAX_ESTIMATED, Self::MAX_ESTIMATED))
    }

    /// The mover scores, with the game `plies` longer than at the root.
    pub(crate) const fn scores_after(plies: usize) -> Self {
        Self(Self::GOAL - plies as i32)
    }

    pub(crate) const fn concedes_after(plies: usize) -> Self {
        Self(plies as i32 - Self::GOAL)
    }

    pub(crate) fn is_win(self) -> bool {
        self.0 > Self::MAX_ESTIMATED
    }

    pub(crate) fn is_loss(self) -> bool {
        self.0 < -Self::MAX_ESTIMATED
    }

    /// The plies up to and including a forced goal for either side.
    pub(crate) fn plies_to_goal(self) -> Option<usize> {
        (self.is_win() || self.is_loss()).then(|| (Self::GOAL - self.0.abs()).max(0) as usize)
    }

    /// The same value with its goal, if it has one, counted from `plies` earlier.
    pub(crate) fn delayed(self, plies: i32) -> Self {
        if self.plies_to_goal().is_some() { Self(self.0 - self.0.signum() * plies) } else { self }
    }

    pub(crate) fn get(self) -> i32 {
        self.0
    }

    pub(crate) fn to_bits(self) -> u16 {
        self.0 as u16
    }

    pub(crate) fn from_bits(bits: u16) -> Self {
        Self((bits as i16).into())
    }
}

impl From<Value> for Score {
    fn from(value: Value) -> Self {
        match value.plies_to_goal() {
            Some(plies) => Self::GoalIn(value.0.signum() * plies.div_ceil(2) as i32),
            None => Self::Cp(value.0),
        }
    }
}

impl Neg for Value {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Value {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Value {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}
