//! What a thread does about the [claims](super::claims) of the others.

use super::claims::Claim;
use super::node::{Interruption, Node};
use super::picker::Pick;
use super::worker::Worker;
use crate::value::Value;

impl<'a> Worker<'a> {
    /// A turn's value, which another thread may find first.
    #[inline(always)]
    pub(super) fn search_turn(&mut self, node: &Node, pick: Pick) -> Result<Value, Interruption> {
        let claim = self.split(node).map(|split| split.claim(pick.turn));
        if let Some(claim) = claim {
            if let Some(value) = claim.value(self.task.tuning.table_slack) {
                return Ok(self.adopt(node, value));
            }
            if pick.rank == 0 {
                self.check_held_claims()?;
            }
            claim.take();
            self.held_claims.push(claim);
        }
        let result = self.descend(node, pick);
        match claim {
            Some(claim) => self.give_up(claim, node, result),
            None => result,
        }
    }

    /// Interrupts the search if another thread has found the value of a turn in this one's line.
    fn check_held_claims(&self) -> Result<(), Interruption> {
        self.held_claims.iter().zip(0..).try_for_each(|(claim, place)| {
            let value = claim.value(self.task.tuning.table_slack);
            value.map_or(Ok(()), |value| Err(Interruption::Overtaken { place, value }))
        })
    }

    /// Ends the last claim of the line, however its search went.
    #[inline(always)]
    fn give_up(
        &mut self,
        claim: Claim<'a>,
        node: &Node,
        result: Result<Value, Interruption>,
    ) -> Result<Value, Interruption> {
        self.held_claims.pop();
        match result {
            Ok(value) => claim.settle(value),
            Err(Interruption::Overtaken { place, value })
                if usize::from(place) == self.held_claims.len() =>
            {
                return Ok(self.adopt(node, value));
            }
            Err(_) => claim.release(),
        }
        result
    }

    /// Another thread's value comes without its line.
    #[inline(always)]
    fn adopt(&mut self, node: &Node, value: Value) -> Value {
        self.frame(node.ply + 1).best_line.clear();
        value
    }
}
