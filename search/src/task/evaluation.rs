//! The model's static evaluation as a search sees it: below full strength it has noise.

use taka_model::Assessment;
use taka_movegen::Position;

use crate::Settings;
use crate::hashing::scramble;
use crate::value::Value;

pub(crate) struct Evaluator {
    exact: taka_model::Evaluator,
    /// The most by which a score is off, by an amount that the seed and the position decide.
    noise: i32,
    seed: u64,
}

impl Evaluator {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            exact: taka_model::Evaluator::new(&settings.model, settings.evaluation),
            noise: settings.strength().map_or(0, |elo| elo.handicap().noise),
            seed: settings.seed,
        }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Value {
        Value::estimate(self.assess(position).cp.into())
    }

    #[inline(always)]
    pub(crate) fn assess(&mut self, position: &Position) -> Assessment {
        let exact = self.exact.assess(position);
        let random = scramble(position.hash() ^ scramble(self.seed)) >> 32;
        let error = ((random * (2 * self.noise as u64 + 1)) >> 32) as i32 - self.noise;
        Assessment { cp: exact.cp + error as i16, ..exact }
    }
}
