//! Beyond the nominal depth, where only a goal threat is played out.

use super::tuning;
use super::worker::{Node, Worker};
use crate::Stopped;
use crate::score::value::Value;

impl Worker<'_> {
    pub(super) fn search_horizon(&mut self, node: &Node) -> Result<Value, Stopped> {
        if node.threat.is_none() || node.depth <= -tuning::horizon_plies() {
            return Ok(self.standing(node.position).value);
        }

        Ok(self.search_turns(node, None, tuning::horizon_defences() as usize)?.0)
    }
}
