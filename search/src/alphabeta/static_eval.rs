//! What a node's static evaluation says of how much search it needs. The swings that the network
//! expects count too, so that a quiet position is trusted sooner than a sharp one.

use taka_model::Assessment;

use super::node::{Node, PLY, Window};
use super::table::{Bound, Entry};
use crate::tuning::{Tuning, percent};
use crate::value::Value;

/// A lead beyond this many centipawns changes a node's depth and width no further.
const MAX_LEAD: i32 = 250;

/// The value of a position that is under no threat, before any of its turns is tried.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    pub(super) assessment: Assessment,
    /// The value after correction history, and perhaps the table, have had their say.
    pub(super) value: Value,
}

impl StaticEval {
    pub(super) fn new(assessment: Assessment, correction: i32) -> Self {
        Self { assessment, value: Value::estimate(i32::from(assessment.cp) + correction) }
    }

    /// The node's value if it needs no search: at the horizon, or far above the window.
    #[inline(always)]
    pub(super) fn shortcut(self, tuning: &Tuning, node: &Node) -> Option<Value> {
        if node.depth <= 0 { Some(self.value) } else { self.reverse_futility(tuning, node) }
    }

    /// Takes the value of a table entry, however shallow, if its bound shows this one to be wrong.
    pub(super) fn refined(self, entry: Option<Entry>) -> Self {
        match entry {
            Some(Entry { value, bound, .. }) if self.is_corrected_by(value, bound) => {
                Self { value, ..self }
            }
            _ => self,
        }
    }

    /// The evaluation's error, if a search's result shows one.
    pub(super) fn error(self, value: Value, bound: Bound) -> Option<i32> {
        self.is_corrected_by(value, bound).then(|| value.get() - i32::from(self.assessment.cp))
    }

    fn is_corrected_by(self, value: Value, bound: Bound) -> bool {
        value.plies_to_goal().is_none()
            && match bound {
                Bound::Exact => true,
                Bound::Lower => value > self.value,
                Bound::Upper => value < self.value,
            }
    }

    /// Reverse futility pruning: a value at or above beta, if the position is so good that no turn
    /// need be tried.
    #[inline(always)]
    fn reverse_futility(self, tuning: &Tuning, node: &Node) -> Option<Value> {
        let beta = node.window.beta;
        let for_a_ply =
            tuning.rfp_margin + percent(self.assessment.downside.into(), tuning.rfp_downside_slope);
        let margin = tuning.rfp_base
            + percent(self.assessment.downside.into(), tuning.rfp_downside)
            + for_a_ply * node.depth / PLY;
        let is_safely_above = self.value - margin.max(0) >= beta;
        let may_cut = node.depth <= tuning.rfp_depth && !node.window.is_open();
        (is_safely_above && may_cut && !beta.is_loss())
            .then(|| Value::estimate(self.value.get().midpoint(beta.get())))
    }

    /// The percentage of its width that a node keeps: more the likelier a turn is to reach beta.
    #[inline(always)]
    pub(super) fn width_share(self, tuning: &Tuning, window: Window) -> i32 {
        100 + percent(self.lead(window), tuning.lmp_by_lead)
            + percent(self.assessment.upside.into(), tuning.lmp_by_upside)
            + percent(self.assessment.downside.into(), tuning.lmp_by_downside)
    }

    /// What to add to the reduction of the late turn that led here: more the better it leaves the
    /// side to play, and less the sharper the position.
    #[inline(always)]
    pub(super) fn reduction(self, tuning: &Tuning, window: Window) -> i32 {
        percent(self.lead(window), tuning.lmr_by_lead) + tuning.lmr_calm
            - percent(self.assessment.downside.into(), tuning.lmr_by_downside)
            - percent(self.assessment.upside.into(), tuning.lmr_by_upside)
    }

    #[inline(always)]
    fn lead(self, window: Window) -> i32 {
        (self.value.get() - window.beta.get()).clamp(-MAX_LEAD, MAX_LEAD)
    }
}
