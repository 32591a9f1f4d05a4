//! Futility pruning and reverse futility pruning, which judge a node by its static evaluation.

use super::node::Node;
use super::table::{Bound, Entry};
use super::tuning;
use crate::score::value::Value;

/// The value of a position that is under no threat, before any of its turns is tried.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    /// The value as the evaluation gave it.
    raw: Value,
    /// The value after correction history, and perhaps the table, have had their say.
    pub(super) value: Value,
}

impl StaticEval {
    pub(super) fn new(raw: Value, correction: i32) -> Self {
        Self { raw, value: Value::estimate(raw.get() + correction) }
    }

    /// Takes the value of a table entry, however shallow, if its bound shows this one to be wrong.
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

    /// Reverse futility pruning: a value at or above beta, if the position is so good that no turn
    /// need be tried.
    pub(super) fn reverse_futility(self, node: &Node) -> Option<Value> {
        let beta = node.window.beta;
        let is_safely_above = self.value - tuning::rfp_margin() * node.depth >= beta;
        let may_cut = node.depth <= tuning::rfp_depth() && !node.window.is_open();
        (is_safely_above && may_cut && !beta.is_loss())
            .then(|| Value::estimate(self.value.get().midpoint(beta.get())))
    }

    /// Futility pruning: whether the position is so bad that only its first turns are worth a try.
    pub(super) fn is_futile(self, node: &Node) -> bool {
        let alpha = node.window.alpha;
        let is_far_below = self.value + tuning::futility_margin() * node.depth <= alpha;
        is_far_below && !node.window.is_open() && !alpha.is_win()
    }
}
