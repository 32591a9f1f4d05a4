//! One thread's depth-first AND/OR search for a forced goal.

use taka_model::policy::Policy;
use taka_movegen::{Position, QUIET_TURN_LIMIT, Turn};

use super::order::Order;
use super::replies::Replies;
use super::table::{Key, Table};
use super::two_turns::TwoTurns;
use crate::Stopped;
use crate::task::budget::{Budget, Meter};
use crate::task::draws::Draws;

const NODES_BETWEEN_CHECKS: u64 = 1024;
/// Beyond this length the answer is unknown. No position that offers a choice gets near it.
pub(super) const MAX_TURNS: u32 = 8 * QUIET_TURN_LIMIT;
/// From a goal in three on, a question takes long enough to be worth careful ordering, an entry in
/// the table, and sharing between threads.
pub(super) const MIN_DEEP_PLIES: u32 = 5;

/// What all the threads of a proof have in common.
pub(super) struct Proof<'a> {
    pub(super) budget: &'a Budget<'a>,
    pub(super) draws: &'a Draws,
    pub(super) policy: &'a Policy,
    pub(super) table: Table,
}

impl<'a> Proof<'a> {
    pub(super) fn new(budget: &'a Budget<'a>, draws: &'a Draws, policy: &'a Policy) -> Self {
        Self { budget, draws, policy, table: Table::new() }
    }
}

pub(super) struct Prover<'a> {
    pub(super) proof: &'a Proof<'a>,
    pub(super) meter: Meter<'a>,
    order: Order,
    two_turns: TwoTurns<'a>,
    /// The killers: for each number of turns left, the attack that last succeeded.
    attacks: Vec<Option<Turn>>,
    /// The defences that left no goal in two: the last of all, and the last after each attack.
    defence: Option<Turn>,
    defences: Replies,
}

impl<'a> Prover<'a> {
    pub(super) fn new(proof: &'a Proof<'a>) -> Self {
        Self {
            proof,
            meter: proof.budget.meter(NODES_BETWEEN_CHECKS),
            order: Order::default(),
            two_turns: TwoTurns::new(proof.draws),
            attacks: vec![None; MAX_TURNS as usize + 1],
            defence: None,
            defences: Replies::new(),
        }
    }

    /// A turn that forces a goal within `turns`, itself counted, in a game that goes on.
    pub(super) fn attack(
        &mut self,
        position: &Position,
        turns: u32,
    ) -> Result<Option<Turn>, Stopped> {
        match (position.goal_turn(), turns) {
            (None, 2) => self.two_turns.setup(&mut self.meter, position),
            (None, 3..) => self.long_attack(position, turns),
            (shot, _) => Ok(shot),
        }
    }

    fn long_attack(&mut self, position: &Position, turns: u32) -> Result<Option<Turn>, Stopped> {
        let killer = self.attacks[turns as usize].filter(|&turn| position.is_legal(turn));
        if let Some(turn) = killer
            && self.wins(position, turn, turns)?
        {
            return Ok(killer);
        }
        let plies = 2 * turns - 2;
        let attacks = self.best_first(position, plies)?.unwrap_or_default();
        let winner = self
            .find(position, &attacks, plies, |prover, turn| prover.wins(position, turn, turns))?;
        if winner.is_some() {
            self.attacks[turns as usize] = winner;
        }
        Ok(winner)
    }

    /// Whether `turn` forces a goal within `turns`, itself counted.
    pub(super) fn wins(
        &mut self,
        position: &Position,
        turn: Turn,
        turns: u32,
    ) -> Result<bool, Stopped> {
        if turn.is_goal() || turns == 1 {
            return Ok(turn.is_goal());
        }
        if turns == 2 {
            return self.two_turns.is_setup(&mut self.meter, position, turn);
        }
        self.meter.tick()?;
        let next = position.play_unchecked(turn);
        if self.proof.draws.is_draw(&next) || next.has_goal() {
            return Ok(false);
        }
        if turns == 3 {
            return self.concedes_in_two(&next, turn);
        }
        self.remembered(&next, 2 * turns - 2, |prover| prover.concedes(&next, turns - 1))
    }

    /// Whether the side to play forces a goal within `turns`.
    pub(super) fn scores(&mut self, position: &Position, turns: u32) -> Result<bool, Stopped> {
        self.meter.tick()?;
        if self.proof.draws.is_draw(position) {
            return Ok(false);
        }
        if turns <= 2 || position.has_goal() {
            return Ok(self.attack(position, turns)?.is_some());
        }
        // A shorter goal is hundreds of times cheaper to look for, so that comes first.
        self.remembered(position, 2 * turns - 1, |prover| {
            Ok(prover.scores(position, turns - 1)? || prover.attack(position, turns)?.is_some())
        })
    }

    /// Whether every turn of the side to play lets the opponent force a goal within `turns`.
    fn concedes(&mut self, position: &Position, turns: u32) -> Result<bool, Stopped> {
        let plies = 2 * turns - 1;
        let Some(defences) = self.best_first(position, plies)? else { return Ok(false) };
        let Some((&best, others)) = defences.split_first() else { return Ok(true) };
        let holds =
            |prover: &mut Self, turn| Ok(!prover.scores(&position.play_unchecked(turn), turns)?);
        // The best defence nearly always holds, so threads share its proof instead of trying others.
        Ok(!holds(self, best)? && self.find(position, others, plies, holds)?.is_none())
    }

    /// As [`concedes`](Self::concedes) for two turns, after `attack`. Here ordering would take
    /// longer than the proof, so the defences that held before are tried first.
    fn concedes_in_two(&mut self, position: &Position, attack: Turn) -> Result<bool, Stopped> {
        let countermove = *self.defences.to(attack.to_bits());
        let killer = self.defence.filter(|&turn| Some(turn) != countermove);
        for turn in [countermove, killer].into_iter().flatten() {
            if position.is_legal(turn) && !self.scores(&position.play_unchecked(turn), 2)? {
                *self.defences.to(attack.to_bits()) = Some(turn);
                return Ok(false);
            }
        }
        let Some(defences) = self.best_first(position, 3)? else { return Ok(false) };
        for turn in defences {
            if !self.scores(&position.play_unchecked(turn), 2)? {
                self.defence = Some(turn);
                *self.defences.to(attack.to_bits()) = Some(turn);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn best_first(
        &mut self,
        position: &Position,
        plies: u32,
    ) -> Result<Option<Vec<Turn>>, Stopped> {
        self.order.best_first(self.proof, &mut self.meter, position, plies)
    }

    /// Whether a goal is forced within `plies`: from the table, or else as `prove` finds.
    fn remembered(
        &mut self,
        position: &Position,
        plies: u32,
        prove: impl FnOnce(&mut Self) -> Result<bool, Stopped>,
    ) -> Result<bool, Stopped> {
        let (table, key) = (&self.proof.table, Key::new(position, plies));
        if let Some(is_goal) = table.is_goal(key) {
            return Ok(is_goal);
        }
        prove(self).inspect(|&is_goal| table.store(key, is_goal))
    }
}
