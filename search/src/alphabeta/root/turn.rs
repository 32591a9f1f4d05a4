//! What is known of one of the root's turns.

use taka_movegen::Turn;

use crate::report::Turns;
use crate::score::value::Value;

pub(super) struct RootTurn {
    pub(super) turn: Turn,
    /// Its value as last found, or its static value if it has none yet.
    pub(super) value: Value,
    /// The play that leads to that value, as far as it is known.
    pub(super) replies: Turns,
    /// Orders the turns: the logit, and after the first iteration also the value found there.
    pub(super) promise: i32,
}

impl RootTurn {
    /// Takes an upper bound into account, so that a turn which has fallen behind does not keep a
    /// shallower and better score. A proven goal stays, since pruning may only have missed it.
    pub(super) fn lower_to(&mut self, bound: Value) {
        if bound < self.value && !self.value.is_win() {
            self.value = bound;
            if bound.is_loss() {
                self.replies.clear();
            }
        }
    }
}
