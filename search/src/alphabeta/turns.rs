//! The search of a node's turns, one after another.

use arrayvec::ArrayVec;
use taka_movegen::Turn;

use super::picker::Pick;
use super::shape::reduction;
use super::tuning;
use super::worker::{Node, Window, Worker};
use crate::Stopped;
use crate::score::value::Value;

/// The failed turns that history remembers against a refutation.
const BLAMED_TURNS: usize = 16;

impl Worker<'_> {
    /// The best value of the node's turns, and its turn if that beat alpha. `first` leads them.
    pub(super) fn search_turns(
        &mut self,
        node: &Node,
        first: Option<Turn>,
        most_turns: usize,
    ) -> Result<(Value, Option<Turn>), Stopped> {
        let (mut window, mut best, mut best_turn) = (node.window, -Value::INFINITE, None);
        let mut failed = ArrayVec::<Turn, BLAMED_TURNS>::new();
        self.restart_picker(node, first);
        while let Some(pick @ Pick { turn, rank, .. }) = self.next_pick(node) {
            let value = self.search_turn(&Node { window, ..*node }, pick)?;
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
            if rank + 1 >= most_turns && !best.is_loss() {
                break;
            }
            failed.try_push(turn).ok();
        }
        if best == -Value::INFINITE {
            best = self.value_without_turns(node.ply);
        }
        Ok((best, best_turn))
    }

    /// Searches the first turn in full, and the others only as far as it takes to dismiss them.
    pub(super) fn search_turn(&mut self, node: &Node, pick: Pick) -> Result<Value, Stopped> {
        let next = node.position.play_unchecked(pick.turn);
        self.memory.frames[node.ply].played = Some(pick.turn);
        let (window, ply) = (node.window, node.ply + 1);
        // Answering a threat costs no depth, as long as the line is not already long.
        let is_extended = node.threat.is_some() && node.depth > 0 && node.ply < self.iteration;
        let depth = node.depth - i32::from(!is_extended);
        if pick.rank > 0 {
            let probe = Window::above(window.alpha).flipped();
            let reduced = depth - reduction(node, pick).min(depth.max(0));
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
        let color = node.position.side_to_play();
        let step = tuning::history_step() * node.depth.max(1);
        self.memory.frames[node.ply].killer = Some(turn);
        if let Some(last) = self.last_turn(node) {
            self.memory.history.set_answer(!color, last, turn);
        }
        self.memory.history.reward(color, turn, 2 * step);
        for &turn in failed {
            self.memory.history.reward(color, turn, -step);
        }
    }
}
