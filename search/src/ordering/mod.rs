//! Move ordering, as alpha-beta, MCTS and the solver share it: which turns to try, and which first.

pub(crate) mod candidates;
pub(crate) mod history;
pub(crate) mod ranking;
