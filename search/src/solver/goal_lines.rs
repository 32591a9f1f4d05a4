//! Plays out the line of a proven goal to its shot.
//!
//! A search proves a goal without keeping all of the play. It never tries a turn that concedes at
//! once, and it may be stopped as soon as it has a bound. The rest of the line is rebuilt here, from
//! what the search remembers and otherwise by the solver, and the search's memory is only read.

use std::cmp::Reverse;
use std::time::Duration;

use taka_movegen::{Position, Turn, TurnList};

use super::prover::{Proof, Prover};
use crate::report::Turns;
use crate::task::Task;
use crate::task::budget::Budget;
use crate::value::Value;
use crate::{Control, Limits, Line, Score, Stopped};

/// The solver's nodes for one report, and the more that it gets for each line. A report may come
/// when time is up, so the first must take no more than a few milliseconds.
const NODES_PER_REPORT: u64 = 150_000;
const NODES_PER_LINE: u64 = 5_000;

/// A turn that is proven to force a goal.
#[derive(Clone, Copy)]
pub(crate) struct Attack {
    pub(crate) turn: Turn,
    /// The most plies that the goal takes, this turn and the shot included.
    pub(crate) plies: usize,
}

/// Makes each line that claims a goal run to the shot, and sorts the lines by their scores.
///
/// `recall` gives the attack that the search has proven in a position, if it remembers one. A goal
/// whose line cannot be rebuilt in time is no longer claimed: it gets the highest estimate instead.
pub(crate) fn run_to_shots(
    task: &Task,
    lines: &mut [Line],
    recall: &dyn Fn(&Position) -> Option<Attack>,
) {
    lines.sort_by_key(|line| Reverse(line.score));
    if !lines.iter().any(|line| missing_goal(line).is_some()) {
        return;
    }
    let limits = Limits::nodes(NODES_PER_REPORT + NODES_PER_LINE * lines.len() as u64);
    let control = Control::new();
    let budget = Budget::new(&control, &limits, Duration::ZERO);
    let proof = Proof::new(&budget, &task.draws, task.policy());
    let mut builder = LineBuilder { prover: Prover::new(&proof), recall };
    for (place, line) in lines.iter_mut().enumerate() {
        builder.finish(task.position(), line, place == 0);
    }
    lines.sort_by_key(|line| Reverse(line.score));
}

/// The plies to the goal that a line claims, unless it shows them all.
fn missing_goal(line: &Line) -> Option<usize> {
    let Score::GoalIn(turns) = line.score else { return None };
    let plies = 2 * turns.unsigned_abs() as usize - usize::from(turns > 0);
    (line.turns().len() != plies).then_some(plies)
}

/// Each line that it builds is as long as the longest defence, so its length is a proven bound too.
struct LineBuilder<'a> {
    prover: Prover<'a>,
    recall: &'a dyn Fn(&Position) -> Option<Attack>,
}

impl LineBuilder<'_> {
    fn finish(&mut self, root: &Position, line: &mut Line, is_best: bool) {
        let Some(plies) = missing_goal(line) else { return };
        let (turn, expected) = (line.turn(), &line.turns()[1..]);
        let (next, wins) = (root.play_unchecked(turn), plies % 2 == 1);
        let replies = if wins {
            self.defend(&next, plies - 1, expected)
        } else {
            self.attack(&next, plies - 1, expected)
        };
        let Ok(replies) = replies else {
            line.score = Value::estimate(if wins { i32::MAX } else { i32::MIN }).into();
            return;
        };
        let score = match (wins, is_best) {
            (true, _) => Value::scores_after(replies.len() + 1).into(),
            // The best line's loss is also the position's, where another turn may hold out longer.
            (false, true) => line.score,
            (false, false) => Value::concedes_after(replies.len() + 1).into(),
        };
        *line = Line::new(score, turn, &replies);
    }

    /// The play from a position whose side to play scores within `plies`, by `expected` if any.
    fn attack(
        &mut self,
        position: &Position,
        plies: usize,
        expected: &[Turn],
    ) -> Result<Turns, Stopped> {
        if let Some(shot) = position.goal_turn() {
            return Ok(Turns::from_slice(&[shot]));
        }
        let recalled = || (self.recall)(position).filter(|attack| attack.plies <= plies);
        let Attack { turn, plies } =
            match expected.first().map(|&turn| Attack { turn, plies }).or_else(recalled) {
                Some(attack) => attack,
                None => self.solve(position, plies)?,
            };
        let expected = expected.get(1..).unwrap_or_default();
        let mut line = self.defend(&position.play_unchecked(turn), plies - 1, expected)?;
        line.insert(0, turn);
        Ok(line)
    }

    /// Only a goal in two is tried before the full length, since refuting a longer one costs too much.
    fn solve(&mut self, position: &Position, plies: usize) -> Result<Attack, Stopped> {
        let most_turns = plies.div_ceil(2);
        for turns in [most_turns.min(2), most_turns] {
            if let Some(turn) = self.prover.attack(position, turns as u32)? {
                return Ok(Attack { turn, plies: 2 * turns - 1 });
            }
        }
        Err(Stopped)
    }

    /// The longest play from a position whose side to play concedes within `plies`.
    fn defend(
        &mut self,
        position: &Position,
        plies: usize,
        expected: &[Turn],
    ) -> Result<Turns, Stopped> {
        self.prover.meter.tick()?;
        let mut longest = Turns::new();
        if let Some((&turn, expected)) = expected.split_first() {
            longest = self.defend_by(position, turn, plies, expected)?;
        }
        if longest.len() < plies {
            for (turn, most_plies) in self.defences(position, plies) {
                if longest.len() < most_plies && Some(&turn) != expected.first() {
                    let line = self.defend_by(position, turn, most_plies, &[])?;
                    longest = if line.len() > longest.len() { line } else { longest };
                }
            }
        }
        if longest.is_empty() { Err(Stopped) } else { Ok(longest) }
    }

    fn defend_by(
        &mut self,
        position: &Position,
        turn: Turn,
        plies: usize,
        expected: &[Turn],
    ) -> Result<Turns, Stopped> {
        let mut line = self.attack(&position.play_unchecked(turn), plies - 1, expected)?;
        line.insert(0, turn);
        Ok(line)
    }

    /// Each turn with the most plies for which it can hold out. Those that are known to last
    /// longest come first, and those that only the solver can judge come last.
    fn defences(&self, position: &Position, plies: usize) -> Vec<(Turn, usize)> {
        let mut turns = TurnList::default();
        position.distinct_turns_into(&mut turns);
        let known_plies = |turn| {
            let next = position.play_unchecked(turn);
            if next.has_goal() { Some(2) } else { Some((self.recall)(&next)?.plies + 1) }
        };
        // When every turn concedes at once, any one of them will do.
        let wanted = if plies == 2 { 1 } else { turns.len() };
        let mut defences: Vec<_> =
            turns.iter().take(wanted).map(|&turn| (turn, known_plies(turn))).collect();
        defences.sort_by_key(|&(_, known)| Reverse(known));
        defences
            .into_iter()
            .map(|(turn, known)| (turn, known.unwrap_or(plies).min(plies)))
            .collect()
    }
}
