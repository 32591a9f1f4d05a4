//! What is known of one of the root's turns.

use taka_movegen::Turn;

use crate::report::Turns;
use crate::value::Value;

#[derive(Clone)]
pub(super) struct RootTurn {
    pub(super) turn: Turn,
    /// Its value as last found, or its static value if it has none yet.
    pub(super) value: Value,
    /// Whether it failed high, so that its true value may be greater.
    pub(super) is_lower_bound: bool,
    /// The play that leads to that value, as far as it is known.
    pub(super) replies: Turns,
    /// Orders the turns: the logit, and after the first iteration also the value found there.
    pub(super) promise: i32,
    /// Whether the line being searched leaves it out, because a better line has its idea.
    pub(super) is_set_aside: bool,
}
