//! Iterative deepening at the root: the shortest goal, its first turns and its main line.

use std::ops::RangeInclusive;

use taka_movegen::{Position, Turn};

use super::prover::{MAX_TURNS, Prover};
use super::{Progress, Solution, Stopped, Watch};

pub(super) struct Root<'a> {
    pub(super) position: &'a Position,
    pub(super) within: u32,
}

/// How many of the turns that win are to be found.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wanted {
    One,
    All,
}

impl Root<'_> {
    fn lengths(&self) -> RangeInclusive<u32> {
        1..=self.within.min(MAX_TURNS)
    }

    pub(super) fn goal_in(&self, prover: &mut Prover) -> Result<Option<u32>, Stopped> {
        for length in self.lengths() {
            if prover.attack(self.position, length)?.is_some() {
                return Ok(Some(length));
            }
        }
        Ok(None)
    }

    pub(super) fn solution(
        &self,
        prover: &mut Prover,
        watch: Watch,
    ) -> Result<Option<Solution>, Stopped> {
        let found = self.shortest(prover, &self.position.turns(), Wanted::All, watch)?;
        let Some((goal_in, first_turns)) = found else { return Ok(None) };
        let line = self.main_line(prover, first_turns[0], goal_in)?;
        Ok(Some(Solution { goal_in, first_turns, line }))
    }

    /// The length and the line of the shortest goal that one of `turns` forces. If it is stopped
    /// after the proof, the line is that turn alone.
    pub(super) fn shortest_line(
        &self,
        prover: &mut Prover,
        turns: &[Turn],
        watch: Watch,
    ) -> Result<Option<(u32, Vec<Turn>)>, Stopped> {
        let found = self.shortest(prover, turns, Wanted::One, watch)?;
        Ok(found.map(|(goal_in, winner)| {
            (goal_in, self.main_line(prover, winner[0], goal_in).unwrap_or(winner))
        }))
    }

    /// The fewest turns in which any of `turns` force a goal, and those that do, in their order.
    fn shortest(
        &self,
        prover: &mut Prover,
        turns: &[Turn],
        wanted: Wanted,
        watch: Watch,
    ) -> Result<Option<(u32, Vec<Turn>)>, Stopped> {
        for length in self.lengths() {
            let (mut progress, mut winners) =
                (Progress { length, done: 0, total: turns.len() }, Vec::new());
            watch(progress);
            prover.find(self.position, turns, 2 * length - 2, |prover, turn| {
                let wins = prover.wins(self.position, turn, length)?;
                winners.extend(wins.then_some(turn));
                progress.done += 1;
                watch(progress);
                Ok(wins && wanted == Wanted::One)
            })?;
            if !winners.is_empty() {
                let in_order = turns.iter().copied().filter(|turn| winners.contains(turn));
                return Ok(Some((length, in_order.collect())));
            }
        }
        Ok(None)
    }

    /// The play from `first`, which forces a goal in exactly `goal_in` turns. Each side takes the
    /// first of its best turns as the generator lists them, so no heuristic or thread has a say.
    fn main_line(
        &self,
        prover: &mut Prover,
        first: Turn,
        goal_in: u32,
    ) -> Result<Vec<Turn>, Stopped> {
        let (mut line, mut position) = (vec![first], self.position.play_unchecked(first));
        for plies in (1..2 * goal_in - 1).rev() {
            let (turns_left, is_attack) = (plies.div_ceil(2), plies % 2 == 1);
            for turn in position.turns() {
                let next = position.play_unchecked(turn);
                let is_best = if is_attack {
                    prover.wins(&position, turn, turns_left)?
                } else {
                    turns_left == 1 || !prover.scores(&next, turns_left - 1)?
                };
                if is_best {
                    line.push(turn);
                    position = next;
                    break;
                }
            }
        }
        Ok(line)
    }
}
