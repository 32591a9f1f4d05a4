//! Move ordering for the solver. It decides the time that a proof takes, and never its result.

use std::cmp::Reverse;

use taka_movegen::{Position, Turn, TurnList};

use super::prover::{MIN_DEEP_PLIES, Proof};
use crate::Stopped;
use crate::ordering::candidates::candidates;
use crate::task::budget::Meter;

/// More than any two logits differ by.
const THREAT_BONUS: i32 = 1 << 24;

#[derive(Default)]
pub(super) struct Order {
    list: Box<TurnList>,
    logits: Vec<i32>,
}

impl Order {
    /// The turns that are not sure to leave a threat standing, or `None` if no turn is legal.
    ///
    /// They come in the policy's order. If many `plies` are to follow, those that make a threat come
    /// first: a threat leaves the opponent a dozen turns to be searched instead of hundreds.
    pub(super) fn best_first(
        &mut self,
        proof: &Proof,
        meter: &mut Meter,
        position: &Position,
        plies: u32,
    ) -> Result<Option<Vec<Turn>>, Stopped> {
        let threat = position.threat();
        if !candidates(position, threat.as_ref(), proof.draws, &mut self.list) {
            return Ok(None);
        }
        proof.policy.score(position, threat.is_some(), &self.list, &mut self.logits);
        let mut rated = Vec::with_capacity(self.list.len());
        for (&turn, &logit) in self.list.iter().zip(&self.logits) {
            meter.tick()?;
            let threatens =
                plies >= MIN_DEEP_PLIES && position.play_unchecked(turn).threat().is_some();
            rated.push((logit + i32::from(threatens) * THREAT_BONUS, turn));
        }
        rated.sort_unstable_by_key(|&(rating, _)| Reverse(rating));
        Ok(Some(rated.into_iter().map(|(_, turn)| turn).collect()))
    }
}
