//! The search of one position.
//!
//! A forced goal is never an artefact of pruning: no turn is skipped until one has been found that
//! does not lose, and no shortcut returns a goal that it has not proven.

use arrayvec::ArrayVec;
use taka_movegen::internals::Threat;
use taka_movegen::{Position, Turn};

use super::shape::{reduction, width};
use super::table::{Bound, Entry};
use super::tuning;
use super::worker::{Node, Window, Worker};
use crate::Stopped;
use crate::common::draws::may_draw_before;
use crate::common::value::{MAX_PLY, Value};

/// The failed turns that history remembers against a refutation.
const BLAMED_TURNS: usize = 16;

impl Worker<'_> {
    /// The value of `position` to its side to play: exact inside the window, a bound outside it.
    pub(super) fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Value, Stopped> {
        self.meter.tick()?;
        self.enter(position, ply);
        if let Some(value) = self.settled_value(position, window, ply) {
            return Ok(value);
        }
        let threat = Threat::against(position);
        let node = Node { position, threat: threat.as_ref(), window, depth, ply };
        if depth <= 0 { self.search_horizon(&node) } else { self.search_interior(&node) }
    }

    /// The value of a position that needs no search.
    fn settled_value(&mut self, position: &Position, window: Window, ply: usize) -> Option<Value> {
        if self.task.draws.is_draw_after(&self.line[..ply], position) {
            return Some(Value::DRAW);
        }
        if let Some(goal) = position.goal_turn() {
            self.memory.frames[ply].best_line.push(goal);
            return Some(Value::scores_after(ply + 1));
        }
        let (worst, best) = (Value::concedes_after(ply + 2), Value::scores_after(ply + 3));
        if best <= window.alpha {
            Some(best)
        } else if worst >= window.beta {
            Some(worst)
        } else {
            (ply == MAX_PLY).then(|| self.evaluator.evaluate(position))
        }
    }

    fn search_interior(&mut self, node: &Node) -> Result<Value, Stopped> {
        let key = node.position.hash() ^ self.table_salt;
        let entry = self.table.get(key);
        if let Some(value) = entry.and_then(|entry| stored_value(node, entry)) {
            return Ok(value);
        }
        let mut most_turns = width(node);
        if node.threat.is_none() && !node.window.is_open() {
            let standing = self.evaluator.evaluate(node.position);
            if let Some(value) = cutoff_by_standing(node, standing) {
                return Ok(value);
            }
            if standing + tuning::futility_margin() * node.depth <= node.window.alpha
                && !node.window.alpha.is_win()
            {
                most_turns = tuning::futile_turns() as usize;
            }
        }
        self.restart_picker(node.ply, entry.and_then(|entry| entry.turn));
        let (value, turn) = self.search_turns(node, most_turns)?;
        let bound = match turn {
            None => Bound::AtMost,
            Some(_) if value >= node.window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        let stored = value.delayed(-(node.ply as i32));
        self.table.put(key, Entry { turn, value: stored, depth: node.depth as u8, bound });
        Ok(value)
    }

    /// The best value of the picker's turns, and its turn if that beat alpha.
    pub(super) fn search_turns(
        &mut self,
        node: &Node,
        most_turns: usize,
    ) -> Result<(Value, Option<Turn>), Stopped> {
        let (mut window, mut best, mut best_turn) = (node.window, -Value::INFINITE, None);
        let (mut rank, mut failed) = (0, ArrayVec::<Turn, BLAMED_TURNS>::new());
        while (rank < most_turns || best.is_loss())
            && let Some(turn) = self.next_turn(node)
        {
            let value = self.search_turn(&Node { window, ..*node }, turn, rank)?;
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_turn) = (value, Some(turn));
                if node.window.is_open() {
                    self.extend_best_line(node.ply, turn);
                }
            }
            if value >= window.beta {
                self.remember_refutation(node, turn, &failed);
                break;
            }
            failed.try_push(turn).ok();
            rank += 1;
        }
        if best == -Value::INFINITE {
            best = self.value_without_turns(node.ply);
        }
        Ok((best, best_turn))
    }

    /// Searches the first turn in full, and the others only as far as it takes to dismiss them.
    pub(super) fn search_turn(
        &mut self,
        node: &Node,
        turn: Turn,
        rank: usize,
    ) -> Result<Value, Stopped> {
        let next = node.position.play_unchecked(turn);
        let (window, ply) = (node.window, node.ply + 1);
        // Answering a threat costs no depth, as long as the line is not already very long.
        let is_extended = node.threat.is_some() && node.depth > 0 && node.ply < 2 * self.iteration;
        let depth = node.depth - i32::from(!is_extended);
        if rank > 0 {
            let (probe, reduced) = (
                Window::above(window.alpha).flipped(),
                depth - reduction(node, rank).min(depth.max(0)),
            );
            let mut value = -self.search(&next, probe, reduced, ply)?;
            if value > window.alpha && reduced < depth {
                value = -self.search(&next, probe, depth, ply)?;
            }
            if value <= window.alpha || !window.is_open() {
                return Ok(value);
            }
        }
        Ok(-self.search(&next, window.flipped(), depth, ply)?)
    }

    fn remember_refutation(&mut self, node: &Node, turn: Turn, failed: &[Turn]) {
        let (color, step) =
            (node.position.side_to_play(), tuning::history_step() * node.depth.max(1));
        self.memory.frames[node.ply].killer = Some(turn);
        self.memory.history.reward(color, turn, 2 * step);
        for &turn in failed {
            self.memory.history.reward(color, turn, -step);
        }
    }
}

/// A value at or above beta, if the position is so good that no turn need be tried.
fn cutoff_by_standing(node: &Node, standing: Value) -> Option<Value> {
    let beta = node.window.beta;
    let is_safely_above = standing - tuning::standing_margin() * node.depth >= beta;
    (is_safely_above && node.depth <= tuning::standing_depth() && !beta.is_loss())
        .then(|| Value::estimate(standing.get().midpoint(beta.get())))
}

/// An entry's value, if it answers the node's question.
fn stored_value(node: &Node, entry: Entry) -> Option<Value> {
    let value = entry.value.delayed(node.ply as i32);
    let is_trusted = match entry.value.plies_to_goal() {
        Some(plies) if may_draw_before(node.position, plies) => false,
        // A proven goal holds at any depth.
        Some(_) if value.is_win() && value >= node.window.beta => true,
        Some(_) if value.is_loss() && value <= node.window.alpha => true,
        _ => i32::from(entry.depth) >= node.depth,
    };
    let answers = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => value >= node.window.beta,
        Bound::AtMost => value <= node.window.alpha,
    };
    (is_trusted && answers && !node.window.is_open()).then_some(value)
}
