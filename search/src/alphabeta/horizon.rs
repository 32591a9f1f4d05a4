//! Beyond the nominal depth, where only a goal threat is played out.

use super::tuning;
use super::worker::{Node, Worker};
use crate::Stopped;
use crate::common::value::Value;

/// Threats can answer threats without end, so they are followed only this far.
const MOST_PLIES_BEYOND: i32 = 6;

impl Worker<'_> {
    pub(super) fn search_horizon(&mut self, node: &Node) -> Result<Value, Stopped> {
        if node.threat.is_none() || node.depth <= -MOST_PLIES_BEYOND {
            return Ok(self.evaluator.evaluate(node.position));
        }
        self.restart_picker(node.ply, None);
        Ok(self.search_turns(node, tuning::horizon_defences() as usize)?.0)
    }
}
