//! What a new node starts with: its prior, and its static reward.

use taka_movegen::{Position, Turn};

use super::reward;
use crate::task::Task;
use crate::task::evaluation::Evaluator;
use crate::tuning::{hundredths, percent};
use crate::value::Value;

#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) turn: Turn,
    pub(super) prior: f32,
    pub(super) reward: f32,
}

impl Child {
    /// The child for a turn with these odds, or `None` if that turn concedes a goal.
    #[inline(always)]
    pub(super) fn new(
        task: &Task,
        evaluator: &mut Evaluator,
        parent: &Position,
        turn: Turn,
        odds: f32,
    ) -> Option<Self> {
        let position = parent.play_unchecked(turn);
        if task.draws.is_draw(&position) {
            return Some(Self { turn, prior: odds, reward: reward::DRAW });
        }
        if position.has_goal() {
            return None;
        }
        let (tuning, assessment) = (task.tuning, evaluator.assess(&position));
        let share = tuning.calm_prior
            + percent(assessment.downside.into(), tuning.prior_by_downside)
            + percent(assessment.upside.into(), tuning.prior_by_upside);
        let reward = reward::from_value(-Value::estimate(assessment.cp.into()));
        Some(Self { turn, prior: (odds * hundredths(share)).min(1.0), reward })
    }
}
