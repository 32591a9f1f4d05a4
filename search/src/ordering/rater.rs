//! Rates turns by the policy and the history.

use taka_model::policy::Policy;
use taka_movegen::{Position, Turn};

use super::history::History;
use super::logit_cache::LogitCache;

/// It must be replaced when the policy is.
#[derive(Default)]
pub(crate) struct Rater {
    pub(crate) history: History,
    cache: LogitCache,
}

impl Rater {
    /// Lets the listing of a position's turns hide a wait for memory.
    #[inline(always)]
    pub(crate) fn prefetch(&self, position: &Position) {
        self.cache.prefetch(position.hash());
    }

    /// Fills `ratings` with those of a position's [candidates](super::candidates::candidates), which
    /// are the same wherever they are as many.
    #[inline(always)]
    pub(crate) fn rate(
        &mut self,
        policy: &Policy,
        history_weight: i32,
        position: &Position,
        is_threatened: bool,
        turns: &[Turn],
        ratings: &mut [i32],
    ) {
        if !self.cache.recall(position.hash(), ratings) {
            policy.score_into(position, is_threatened, turns, ratings);
            self.cache.keep(position.hash(), ratings);
        }
        self.history.adjust(ratings, position.side_to_play(), turns, history_weight);
    }
}
