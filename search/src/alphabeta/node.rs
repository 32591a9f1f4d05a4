//! The terms in which a node of the search is described.

use taka_movegen::{Position, Threat};

use crate::Stopped;
use crate::value::Value;

/// Depths are counted in hundredths of a ply, so that a turn may cost a part of one.
pub(super) const PLY: i32 = 100;

/// The values between which a node's exact value matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self =
        Self { alpha: Value::concedes_after(0), beta: Value::scores_after(0) };

    /// The null window, which asks only whether the value is above `alpha`.
    pub(super) fn above(alpha: Value) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether this is more than a null window, so that its node is a PV node.
    pub(super) fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }

    /// The same window as the opponent sees it.
    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// A position in which the side to play has no goal at hand, and that is no draw.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    /// The opponent's goal threat, which is this game's check.
    pub(super) threat: Option<&'a Threat>,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
}

impl Node<'_> {
    /// How to search one of its turns to `depth`, with the whole window.
    #[inline(always)]
    pub(super) fn child(&self, depth: i32) -> ChildSearch {
        ChildSearch { window: self.window.flipped(), depth, reduction: 0, ply: self.ply + 1 }
    }
}

/// How the position after a turn is to be searched. Its terms are those of a [`Node`].
#[derive(Clone, Copy)]
pub(super) struct ChildSearch {
    pub(super) window: Window,
    pub(super) depth: i32,
    /// What a late turn loses of that depth. Unless it is zero, the position itself changes it.
    pub(super) reduction: i32,
    pub(super) ply: usize,
}

/// Why a thread leaves a node without its value.
#[derive(Clone, Copy)]
pub(super) enum Interruption {
    Stopped,
    /// Another thread has found the value of the turn at this place among the claims that it holds.
    Overtaken {
        place: u16,
        value: Value,
    },
}

impl From<Stopped> for Interruption {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}
