//! The root's best lines, as its caller is told them.

use std::iter;

use taka_movegen::Position;

use super::{Root, RootTurn};
use crate::alphabeta::table::Bound;
use crate::alphabeta::worker::Worker;
use crate::report::Turns;
use crate::solver::goal_lines::{Attack, run_to_shots};
use crate::task::draws::may_draw_before;
use crate::{Line, Report};

impl Root<'_> {
    pub(in crate::alphabeta) fn report(&self) -> Report {
        let mut lines: Vec<Line> = self.lines().iter().map(|root| self.line_of(root)).collect();
        let Worker { task, shared, meter, seldepth, .. } = &self.worker;
        run_to_shots(task, &mut lines, &|position| self.proven_attack(position));
        task.report(self.finished_depth, *seldepth, meter.nodes(), shared.table.fullness(), lines)
    }

    /// A bound is no score. If the search was stopped before a turn that failed high had its value,
    /// the last whole iteration's stands.
    fn line_of(&self, root: &RootTurn) -> Line {
        match self.whole.first().filter(|_| root.is_lower_bound) {
            None => self.exact_line(root),
            Some(whole) if whole.turn == root.turn => self.exact_line(whole),
            Some(whole) => Line::overtaking(whole.value.into(), root.turn, root.value.into()),
        }
    }

    fn exact_line(&self, root: &RootTurn) -> Line {
        if self.worker.shared.claims.is_some() && root.value.plies_to_goal().is_none() {
            Line::new(root.value.into(), root.turn, &self.completed(root)[1..])
        } else {
            Line::new(root.value.into(), root.turn, &root.replies)
        }
    }

    /// A turn and its replies, carried on by the table's turns. A line breaks off wherever another
    /// thread found the value.
    fn completed(&self, root: &RootTurn) -> Turns {
        let Worker { task, shared, iteration, .. } = &self.worker;
        let mut turns: Turns = iter::once(root.turn).chain(root.replies.iter().copied()).collect();
        let (mut position, mut before) = (*task.position(), Vec::new());
        for ply in 0..*iteration {
            if ply == turns.len() && !task.draws.is_draw_after(&before, &position) {
                let entry = shared.table.get(self.worker.key(&position));
                turns.extend(entry.and_then(|entry| entry.turn));
            }
            let Some(&turn) = turns.get(ply).filter(|turn| !turn.is_goal()) else { break };
            before.push(position.hash());
            position = position.play_unchecked(turn);
        }
        turns
    }

    fn proven_attack(&self, position: &Position) -> Option<Attack> {
        let entry = self.worker.shared.table.get(self.worker.key(position))?;
        let attack = Attack { turn: entry.turn?, plies: entry.value.plies_to_goal()? };
        let is_proven = entry.value.is_win() && entry.bound != Bound::Upper;
        (is_proven && !may_draw_before(position, attack.plies)).then_some(attack)
    }
}
