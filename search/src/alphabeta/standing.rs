//! What a node's static value says about how much of it to search.

use super::table::{Bound, Entry};
use super::tuning;
use super::worker::Node;
use crate::score::value::Value;

/// The value of a position that is under no threat, before any of its turns is tried.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    /// As the evaluation gave it.
    raw: Value,
    pub(super) value: Value,
}

impl Standing {
    pub(super) fn new(raw: Value, correction: i32) -> Self {
        Self { raw, value: Value::estimate(raw.get() + correction) }
    }

    /// Takes over the value of an earlier search, however shallow, if that rules this one out.
    pub(super) fn refined(self, entry: Option<Entry>) -> Self {
        match entry {
            Some(Entry { value, bound, .. }) if self.is_corrected_by(value, bound) => {
                Self { value, ..self }
            }
            _ => self,
        }
    }

    /// The evaluation's error, if a search's result shows one.
    pub(super) fn error(self, value: Value, bound: Bound) -> Option<i32> {
        self.is_corrected_by(value, bound).then(|| value.get() - self.raw.get())
    }

    fn is_corrected_by(self, value: Value, bound: Bound) -> bool {
        value.plies_to_goal().is_none()
            && match bound {
                Bound::Exact => true,
                Bound::AtLeast => value > self.value,
                Bound::AtMost => value < self.value,
            }
    }

    /// A value at or above beta, if the position is so good that no turn need be tried.
    pub(super) fn cutoff(self, node: &Node) -> Option<Value> {
        let beta = node.window.beta;
        let is_safely_above = self.value - tuning::standing_margin() * node.depth >= beta;
        let may_cut = node.depth <= tuning::standing_depth() && !node.window.is_open();
        (is_safely_above && may_cut && !beta.is_loss())
            .then(|| Value::estimate(self.value.get().midpoint(beta.get())))
    }

    /// Whether the position is so bad that only its first few turns are worth a try.
    pub(super) fn is_futile(self, node: &Node) -> bool {
        let alpha = node.window.alpha;
        let is_far_below = self.value + tuning::futility_margin() * node.depth <= alpha;
        is_far_below && !node.window.is_open() && !alpha.is_win()
    }
}
