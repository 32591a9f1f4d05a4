//! Move ordering, as alpha-beta, MCTS and the solver share it: which turns to try, and which first.

pub(crate) mod candidates;
mod history;
mod logit_cache;
pub(crate) mod ranking;
pub(crate) mod rater;
