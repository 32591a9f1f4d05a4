//! One thread's means of scoring positions.

use taka_movegen::Position;

use super::accumulators::Accumulators;
use super::classic::Classic;
use super::network::{Network, USUAL_DOUBT};
use crate::hashing::scramble;
use crate::score::value::Value;
use crate::{Evaluation, Model};

/// A static value, and by how many centipawns a short search is likely to differ from it.
#[derive(Clone, Copy)]
pub(crate) struct Assessment {
    pub(crate) value: Value,
    /// What it may fall by.
    pub(crate) risk: u8,
    /// What it may rise by.
    pub(crate) hope: u8,
}

pub(crate) struct Evaluator<'a> {
    evaluation: Evaluation,
    classic: &'a Classic,
    network: &'a Network,
    accumulators: Accumulators,
    blur: i32,
    seed: u64,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(model: &'a Model, evaluation: Evaluation) -> Self {
        let (classic, network) = (&model.0.classic, &model.0.network);
        Self {
            evaluation,
            classic,
            network,
            accumulators: Accumulators::default(),
            blur: 0,
            seed: 0,
        }
    }

    /// Puts each position's score off by up to `blur`, by an amount that the seed decides.
    pub(crate) fn blurred(self, blur: i32, seed: u64) -> Self {
        Self { blur, seed, ..self }
    }

    #[inline(always)]
    pub(crate) fn evaluate(&mut self, position: &Position) -> Value {
        self.assess(position).value
    }

    #[inline(always)]
    pub(crate) fn assess(&mut self, position: &Position) -> Assessment {
        let [cp, risk, hope] = match self.evaluation {
            Evaluation::Network => self.accumulators.evaluate(self.network, position),
            Evaluation::Classic => {
                [self.classic.evaluate(position), USUAL_DOUBT.into(), USUAL_DOUBT.into()]
            }
        };
        let [risk, hope] = [risk, hope].map(|doubt| doubt.clamp(0, u8::MAX.into()) as u8);
        Assessment { value: Value::estimate(cp + self.error(position)), risk, hope }
    }

    #[inline]
    fn error(&self, position: &Position) -> i32 {
        let random = scramble(position.hash() ^ scramble(self.seed)) >> 32;
        ((random * (2 * self.blur as u64 + 1)) >> 32) as i32 - self.blur
    }
}
