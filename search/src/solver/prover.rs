//! An exhaustive search for a forced goal. The policy orders its turns and never drops one.

use taka_movegen::{Position, QUIET_TURN_LIMIT, Turn, TurnList};

use crate::Stopped;
use crate::hashing::scramble;
use crate::ordering::candidates::candidates;
use crate::task::budget::{Budget, Meter};
use crate::task::draws::Draws;
use taka_model::policy::Policy;

const NODES_BETWEEN_CHECKS: u64 = 1024;
const VERDICTS: usize = 1 << 14;
/// Beyond this length the answer is unknown. No position that offers a choice gets near it.
pub(super) const MOST_TURNS: u32 = 8 * QUIET_TURN_LIMIT;

/// A verdict is its key, with this bit set if the side to play forces the goal.
const SCORES: u64 = 1;

pub(super) struct Prover<'a> {
    draws: &'a Draws,
    policy: &'a Policy,
    pub(super) meter: Meter<'a>,
    /// The transposition table.
    verdicts: Vec<u64>,
    /// The killers: for each number of turns left, the attack and the defence that last succeeded.
    attacks: Vec<Option<Turn>>,
    defences: Vec<Option<Turn>>,
    list: Box<TurnList>,
}

impl<'a> Prover<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, draws: &'a Draws, policy: &'a Policy) -> Self {
        let killers = vec![None; MOST_TURNS as usize + 1];
        Self {
            draws,
            policy,
            meter: budget.meter(NODES_BETWEEN_CHECKS),
            verdicts: vec![0; VERDICTS],
            attacks: killers.clone(),
            defences: killers,
            list: Box::default(),
        }
    }

    /// Whether `turn` forces a goal within `turns`, itself counted.
    pub(super) fn wins(
        &mut self,
        position: &Position,
        turn: Turn,
        turns: u32,
    ) -> Result<bool, Stopped> {
        Ok(turn.is_goal()
            || (turns > 1 && self.concedes(&position.play_unchecked(turn), turns - 1)?))
    }

    /// Whether the side to play forces a goal within `turns`.
    pub(super) fn scores(&mut self, position: &Position, turns: u32) -> Result<bool, Stopped> {
        self.meter.tick()?;
        if self.draws.is_draw(position) {
            return Ok(false);
        }
        let has_goal = position.has_goal();
        if has_goal || turns == 1 {
            return Ok(has_goal);
        }
        let key = verdict_key(position, turns);
        let place = key as usize % VERDICTS;
        if self.verdicts[place] | SCORES != key | SCORES {
            let scores = self.winning_attack(position, turns)?.is_some();
            self.verdicts[place] = key & !SCORES | u64::from(scores);
        }
        Ok(self.verdicts[place] & SCORES != 0)
    }

    /// A turn that forces a goal within `turns`, if there is one.
    pub(super) fn winning_attack(
        &mut self,
        position: &Position,
        turns: u32,
    ) -> Result<Option<Turn>, Stopped> {
        let killer = self.attacks[turns as usize].filter(|&turn| position.is_legal(turn));
        if let Some(turn) = killer
            && self.wins(position, turn, turns)?
        {
            return Ok(killer);
        }
        for turn in self.ordered_turns(position, turns > 2).unwrap_or_default() {
            if self.wins(position, turn, turns)? {
                self.attacks[turns as usize] = Some(turn);
                return Ok(Some(turn));
            }
        }
        Ok(None)
    }

    /// Whether every turn of the side to play lets the opponent force a goal within `turns`.
    fn concedes(&mut self, position: &Position, turns: u32) -> Result<bool, Stopped> {
        self.meter.tick()?;
        if self.draws.is_draw(position) || position.has_goal() {
            return Ok(false);
        }
        let killer = self.defences[turns as usize].filter(|&turn| position.is_legal(turn));
        if let Some(turn) = killer
            && !self.scores(&position.play_unchecked(turn), turns)?
        {
            return Ok(false);
        }
        let Some(defences) = self.ordered_turns(position, turns > 1) else { return Ok(false) };
        for turn in defences {
            if !self.scores(&position.play_unchecked(turn), turns)? {
                self.defences[turns as usize] = Some(turn);
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The turns that do not leave a threat standing, or `None` if no turn is legal.
    fn ordered_turns(&mut self, position: &Position, is_worth_sorting: bool) -> Option<Vec<Turn>> {
        let threat = position.threat();
        if !candidates(position, threat.as_ref(), self.draws, &mut self.list) {
            return None;
        }
        if !is_worth_sorting {
            return Some(self.list.to_vec());
        }
        let mut logits = Vec::new();
        self.policy.score(position, threat.is_some(), &self.list, &mut logits);
        let mut rated: Vec<(i32, Turn)> =
            logits.into_iter().zip(self.list.iter().copied()).collect();
        rated.sort_by_key(|&(logit, _)| -logit);
        Some(rated.into_iter().map(|(_, turn)| turn).collect())
    }
}

/// The count of quiet turns is part of the key only where the draw is within reach.
fn verdict_key(position: &Position, turns: u32) -> u64 {
    let until_draw = (QUIET_TURN_LIMIT - position.quiet_turns()).min(2 * turns);
    position.hash() ^ scramble(u64::from(turns) << u32::BITS | u64::from(until_draw))
}
