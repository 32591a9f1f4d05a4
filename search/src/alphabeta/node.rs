//! The terms in which a node of the search is described.

use taka_movegen::{Position, Threat};

use crate::score::value::Value;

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
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    /// The opponent's goal threat, which is this game's check.
    pub(super) threat: Option<&'a Threat>,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
}
