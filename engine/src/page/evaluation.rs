//! A score with its expected result, for the evaluation bar and the review's graph.

use serde::Serialize;
use taka_search::{Model, Score};

/// A turn's score, from its player's side, with that player's expected result per mille.
#[derive(Serialize)]
pub(super) struct Evaluation {
    unit: &'static str,
    value: i32,
    chance: u32,
}

impl Evaluation {
    pub(super) fn new(score: Score, model: &Model) -> Self {
        let (unit, value) = match score {
            Score::Cp(value) => ("cp", value),
            Score::GoalIn(value) => ("goal_in", value),
        };
        let [win, draw, _] = model.wdl(score);
        Self { unit, value, chance: win + draw / 2 }
    }
}
