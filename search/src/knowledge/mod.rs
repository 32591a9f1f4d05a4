//! What the engine knows without searching: two evaluations, a policy, and the odds of a score.
#![cfg_attr(not(feature = "internals"), allow(unreachable_pub))]

pub mod classic;
pub mod inputs;
mod layout;
pub mod network;
pub(crate) mod outcomes;
mod perspective;
pub mod policy;
pub mod weights;

use taka_movegen::Position;

use self::network::Accumulators;
use crate::common::value::Value;
use crate::{Evaluation, Score};

/// The score that multiplies the odds of winning by e.
pub const CP_PER_LOGIT: i32 = 200;

/// Reads the weights now, so that the first search does not pay for it.
pub(crate) fn load() {
    network::load();
    policy::load();
}

/// The static score of a position, from the side to play. It sees a goal at hand, and no further.
pub fn evaluate(position: &Position, evaluation: Evaluation) -> Score {
    if position.winner().is_some() {
        Score::GoalIn(0)
    } else if position.has_goal() {
        Score::GoalIn(1)
    } else {
        Evaluator::new(evaluation).evaluate(position).into()
    }
}

/// One thread's means of scoring positions.
pub(crate) struct Evaluator {
    /// `None` for the classic evaluation.
    network: Option<Accumulators>,
    blur: i32,
    seed: u64,
}

impl Evaluator {
    pub(crate) fn new(evaluation: Evaluation) -> Self {
        let network = (evaluation == Evaluation::Network).then(Accumulators::default);
        Self { network, blur: 0, seed: 0 }
    }

    /// Puts each position's score off by up to `blur`, by an amount that the seed decides.
    pub(crate) fn blurred(self, blur: i32, seed: u64) -> Self {
        Self { blur, seed, ..self }
    }

    #[inline]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Value {
        let cp = match &mut self.network {
            Some(network) => network.evaluate(position),
            None => classic::evaluate(position),
        };
        Value::estimate(cp + self.error(position))
    }

    #[inline]
    fn error(&self, position: &Position) -> i32 {
        const SCRAMBLE: u64 = 0x9e37_79b9_7f4a_7c15;
        let random =
            (position.hash() ^ self.seed.wrapping_mul(SCRAMBLE)).wrapping_mul(SCRAMBLE) >> 32;
        ((random * (2 * self.blur as u64 + 1)) >> 32) as i32 - self.blur
    }
}
