//! Parallel search in the manner of ABDADA: all threads make the same proof over one table, and
//! each puts off the turns that another is at work on.

use std::iter;

use taka_movegen::{Position, Turn};

use super::prover::{MIN_DEEP_PLIES, Proof, Prover};
use super::table::Key;
use super::{Stopped, Watch};
use crate::task::helpers::Helpers;

/// Gives what `work` gives on this thread. The helpers do it too, but only to fill the table.
pub(super) fn on_all_threads<T>(
    proof: &Proof,
    helpers: &Helpers,
    watch: Watch,
    work: impl Fn(&mut Prover, Watch) -> T + Sync,
) -> T {
    let help = || drop(work(&mut Prover::new(proof), &mut |_| {}));
    helpers.assist(iter::repeat(help), || {
        let answer = work(&mut Prover::new(proof), watch);
        proof.budget.finish();
        answer
    })
}

impl Prover<'_> {
    /// One of `turns` that passes `test`, which asks about a goal within `plies` after the turn.
    pub(super) fn find(
        &mut self,
        position: &Position,
        turns: &[Turn],
        plies: u32,
        mut test: impl FnMut(&mut Self, Turn) -> Result<bool, Stopped>,
    ) -> Result<Option<Turn>, Stopped> {
        let (table, mut untried) = (&self.proof.table, turns.iter().copied());
        let mut put_off: Vec<(Turn, Key)> = Vec::new();
        loop {
            // An answer that another thread has found may end this search, so it is taken at once.
            let answered = put_off.iter().position(|&(_, key)| table.is_goal(key).is_some());
            let mut claim = None;
            let turn = if let Some(place) = answered {
                put_off.swap_remove(place).0
            } else if let Some(turn) = untried.next() {
                if plies >= MIN_DEEP_PLIES {
                    let key = Key::new(&position.play_unchecked(turn), plies);
                    claim = table.claim(key);
                    if claim.is_none() {
                        put_off.push((turn, key));
                        continue;
                    }
                }
                turn
            } else if let Some((turn, _)) = put_off.pop() {
                turn
            } else {
                return Ok(None);
            };
            if test(self, turn)? {
                return Ok(Some(turn));
            }
            drop(claim);
        }
    }
}
