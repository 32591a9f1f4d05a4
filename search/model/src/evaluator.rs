//! The static evaluation, with the state that one thread keeps from position to position.

use taka_movegen::Position;

use crate::Model;
use crate::network::Accumulators;

/// The downside and the upside of the classic evaluation, which does not tell them: about their mean.
const USUAL_SWING: i32 = 45;

/// The way to score a position without searching it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Evaluation {
    /// A network trained on self-play.
    #[default]
    Network,
    /// A weighted sum of hand-made terms.
    Classic,
}

/// A static score, and by how many centipawns a short search is expected to differ from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The score for the side to play, no further from zero than [`Self::MAX_CP`].
    pub cp: i16,
    /// What it may fall by.
    pub downside: u8,
    /// What it may rise by.
    pub upside: u8,
}

impl Assessment {
    /// The largest static score.
    pub const MAX_CP: i32 = 20_000;
}

/// Scores positions. It is quickest when each is much like the last.
pub struct Evaluator {
    model: Model,
    evaluation: Evaluation,
    accumulators: Accumulators,
}

impl Evaluator {
    /// An evaluator that has seen no position yet.
    pub fn new(model: &Model, evaluation: Evaluation) -> Self {
        Self { model: model.clone(), evaluation, accumulators: Accumulators::new(&model.0.network) }
    }

    /// Assesses a position as if neither side had a goal at hand.
    #[inline]
    pub fn assess(&mut self, position: &Position) -> Assessment {
        let [cp, downside, upside] = match self.evaluation {
            Evaluation::Network => self.accumulators.evaluate(&self.model.0.network, position),
            Evaluation::Classic => {
                [self.model.0.classic.evaluate(position), USUAL_SWING, USUAL_SWING]
            }
        };
        let [downside, upside] =
            [downside, upside].map(|swing| swing.clamp(0, u8::MAX.into()) as u8);
        Assessment {
            cp: cp.clamp(-Assessment::MAX_CP, Assessment::MAX_CP) as i16,
            downside,
            upside,
        }
    }
}
