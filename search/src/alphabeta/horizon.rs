//! Beyond the nominal depth: only goal threats and the answers to them.

use super::tuning;
use super::worker::{Node, Window, Worker};
use crate::Stopped;
use crate::common::value::Value;

/// Threats can answer threats without end, so they are followed only this far.
const MOST_PLIES_BEYOND: i32 = 6;

impl Worker<'_> {
    pub(super) fn search_horizon(&mut self, node: &Node) -> Result<Value, Stopped> {
        if node.threat.is_some() && node.depth > -MOST_PLIES_BEYOND {
            self.restart_picker(node.ply, None);
            return Ok(self.search_turns(node, tuning::horizon_defences() as usize)?.0);
        }
        let standing = self.evaluator.evaluate(node.position);
        let may_threaten = tuning::horizon_threats() > 0
            && node.depth > -tuning::horizon_threat_plies()
            && node.threat.is_none();
        if standing >= node.window.beta || !may_threaten || !is_attacking(node) {
            return Ok(standing);
        }
        self.search_threats(node, standing)
    }

    /// The better of standing still and the few most promising threats.
    fn search_threats(&mut self, node: &Node, standing: Value) -> Result<Value, Stopped> {
        let memory = &mut *self.memory;
        memory.frames[node.ply].picker.restart_with_threats(node.position, &memory.history);
        let mut best = standing;
        for _ in 0..tuning::horizon_threats() {
            let Some(turn) = self.next_turn(node) else { break };
            let window = Window { alpha: node.window.alpha.max(best), ..node.window };
            let value = self.search_turn(&Node { window, ..*node }, turn, 0)?;
            if value > window.alpha {
                self.extend_best_line(node.ply, turn);
            }
            best = best.max(value);
            if best >= window.beta {
                break;
            }
        }
        Ok(best)
    }
}

/// Whether a ball that the opponent does not hold is in the opponent's end.
fn is_attacking(node: &Node) -> bool {
    let them = !node.position.side_to_play();
    let theirs = taka_movegen::internals::side(node.position, them);
    node.position
        .balls()
        .any(|ball| ball.square().is_in_end_of(them) && !theirs.contains(ball.square()))
}
