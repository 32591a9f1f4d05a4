//! What the network's three outputs are fitted to.

use taka_model::CP_PER_LOGIT;
use taka_model::network::OUTPUTS;
use taka_movegen::Score;

use crate::data::Sample;
use crate::fit::sigmoid;

/// How much a position under a threat counts. The searches seldom stop in one.
const THREATENED_WEIGHT: f32 = 0.4;
/// How much the downside and the upside count beside the score.
const SWING_WEIGHT: f32 = 0.08;
/// For those two, in logits: the score that stands for a goal, the change that is too small to be a
/// surprise, and the most that one surprise counts.
const DECIDED: f32 = 4.0;
const NO_SURPRISE: f32 = 0.25;
const MAX_SURPRISE: f32 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Objective {
    /// The share of the target that is a finished game's result.
    pub(super) result_share: f32,
}

impl Objective {
    /// The square of the predicted result's error.
    pub(super) fn loss(self, sample: &Sample, [score, ..]: [f32; OUTPUTS]) -> f32 {
        (sigmoid(score) - self.target(sample)).powi(2)
    }

    /// The slopes of the score's cross-entropy, and of the other outputs' squared errors.
    #[inline(always)]
    pub(super) fn slopes(
        self,
        sample: &Sample,
        [score, downside, upside]: [f32; OUTPUTS],
    ) -> [f32; OUTPUTS] {
        let error = sigmoid(score) - self.target(sample);
        if sample.position.threat().is_some() {
            return [THREATENED_WEIGHT * error, 0.0, 0.0];
        }
        let searched = match sample.score {
            Score::Cp(cp) => (cp as f32 / CP_PER_LOGIT as f32).clamp(-DECIDED, DECIDED),
            Score::GoalIn(1..) => DECIDED,
            Score::GoalIn(_) => -DECIDED,
        };
        let gain = searched - score.clamp(-DECIDED, DECIDED);
        let surprise = |change: f32| (change - NO_SURPRISE).clamp(0.0, MAX_SURPRISE);
        [
            error,
            SWING_WEIGHT * (downside - surprise(-gain)),
            SWING_WEIGHT * (upside - surprise(gain)),
        ]
    }

    #[inline(always)]
    fn target(self, sample: &Sample) -> f32 {
        let expected = sample.expectation;
        sample.result.map_or(expected, |result| expected + self.result_share * (result - expected))
    }
}
