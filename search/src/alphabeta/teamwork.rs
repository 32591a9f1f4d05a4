//! What a thread does about the [claims](super::claims) of the others.

use fearless_simd::{Level, dispatch};
use taka_movegen::Turn;

use super::claims::Split;
use super::node::{Node, PLY, Window};
use super::picker::Pick;
use super::worker::Worker;
use crate::Stopped;
use crate::score::value::Value;

/// The least depth of a node that is scouted.
const SCOUT_DEPTH: i32 = 4 * PLY;
/// A scout allows for a value to fall by this many centipawns, since a bound above it is of no use.
const GUESS_MARGIN: i32 = 15;

/// A PV node whose first turn another thread is searching. Two threads gain little on that narrow
/// path, so this one probes the later turns meanwhile, against a guess at the value to come.
pub(super) struct Scout<'a> {
    /// The node, with the guess as its alpha.
    node: Node<'a>,
    split: Split<'a>,
    first: Turn,
}

impl Scout<'_> {
    /// Whether the first turn's value is still to come.
    pub(super) fn is_ahead(&self) -> bool {
        self.split.claim(self.first).is_busy()
    }
}

impl<'a> Worker<'a> {
    /// A turn's value, which another thread may have found already.
    #[inline(always)]
    pub(super) fn search_turn(&mut self, node: &Node, pick: Pick) -> Result<Value, Stopped> {
        let claim = self.split(node).map(|split| split.claim(pick.turn));
        if let Some(claim) = claim {
            if let Some(value) = claim.value(node, self.task.tuning.table_slack) {
                self.frame(node.ply + 1).best_line.clear();
                return Ok(value);
            }
            claim.take();
        }
        let value = self.descend(node, pick)?;
        if let Some(claim) = claim {
            claim.settle(node, value);
        }
        Ok(value)
    }

    /// The node to scout, if it is one. `last_value` is what it was worth in the last iteration.
    #[inline(always)]
    pub(super) fn scout<'b>(
        &self,
        node: &Node<'b>,
        first: Turn,
        last_value: Value,
    ) -> Option<Scout<'b>>
    where
        'a: 'b,
    {
        let split = self.split(node)?;
        let alpha = node.window.alpha.max(last_value - GUESS_MARGIN);
        let window = Window { alpha, ..node.window };
        let scout = Scout { node: Node { window, ..*node }, split, first };
        let is_worth_it = node.depth >= SCOUT_DEPTH && last_value.plies_to_goal().is_none();
        (is_worth_it && window.is_open() && scout.is_ahead()).then_some(scout)
    }

    /// Scouts the first `width` turns of a node below the root.
    #[inline(never)]
    pub(super) fn scout_turns(&mut self, scout: &Scout, width: usize) -> Result<(), Stopped> {
        self.restart_picker(&scout.node, Some(scout.first));
        dispatch!(Level::new(), simd => {
            while scout.is_ahead() && let Some(pick) = self.next_pick(simd, &scout.node, width) {
                self.scout_turn(scout, pick)?;
            }
            Ok(())
        })
    }

    /// Leaves a later turn's bound in its claim, unless some thread has seen to that turn.
    #[inline(always)]
    pub(super) fn scout_turn(&mut self, scout: &Scout, pick: Pick) -> Result<(), Stopped> {
        let (node, claim) = (&scout.node, scout.split.claim(pick.turn));
        let asked = Node { window: Window::above(node.window.alpha), ..*node };
        if pick.rank > 0 && !claim.is_busy() && claim.value(&asked, 0).is_none() {
            claim.take();
            let next = self.play(node, pick);
            claim.settle(&asked, self.probe(node, pick, &next)?);
        }
        Ok(())
    }
}
