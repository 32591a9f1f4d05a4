//! The search of one position.
//!
//! A forced goal is never an artefact of pruning: no turn is skipped until one has been found that
//! does not lose, and no shortcut returns a goal that it has not proven.

use taka_movegen::Position;
use taka_movegen::internals::Threat;

use super::shape::width;
use super::table::{Bound, Entry};
use super::tuning;
use super::worker::{Node, Window, Worker};
use crate::Stopped;
use crate::score::value::{MAX_PLY, Value};
use crate::task::draws::may_draw_before;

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
        let standing = node.threat.is_none().then(|| self.standing(node.position));
        // Before the table is asked, since its memory is slow.
        if let Some(value) = standing.and_then(|standing| standing.cutoff(node)) {
            return Ok(value);
        }
        let key = node.position.hash() ^ self.table_salt;
        let entry = self.table.get(key);
        let refined = standing.map(|standing| standing.refined(entry));
        let stored = entry.and_then(|entry| stored_value(node, entry));
        if let Some(value) = stored.or_else(|| refined?.cutoff(node)) {
            return Ok(value);
        }
        let is_futile = refined.is_some_and(|standing| standing.is_futile(node));
        let most_turns =
            if is_futile { tuning::futile_turns() as usize } else { width(node.depth) };
        let (value, turn) =
            self.search_turns(node, entry.and_then(|entry| entry.turn), most_turns)?;
        let bound = match turn {
            None => Bound::AtMost,
            Some(_) if value >= node.window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        if let Some(error) = standing.and_then(|standing| standing.error(value, bound)) {
            self.memory.correction.learn(node.position, error, node.depth);
        }
        let from_here = value.delayed(-(node.ply as i32));
        self.table.put(key, Entry { turn, value: from_here, depth: node.depth as u8, bound });
        Ok(value)
    }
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
