//! What a thread does about the [claims](super::claims) of the others.

use fearless_simd::{Level, dispatch};
use taka_movegen::Turn;

use super::claims::Split;
use super::late_turns::Width;
use super::node::{Node, PLY, Window};
use super::picker::Pick;
use super::worker::Worker;
use crate::Stopped;
use crate::value::Value;

/// The least depth of a node on which a thread speculates.
const SPECULATION_DEPTH: i32 = 4 * PLY;
/// Speculation allows for a value to fall by this many centipawns, since a bound above it is of no use.
const GUESS_MARGIN: i32 = 15;

/// A PV node whose first turn another thread is searching. Two threads gain little on that narrow
/// path, so this one probes the later turns meanwhile, against a guess at the value to come.
pub(super) struct Speculation<'a> {
    /// The node, with the guess as its alpha.
    node: Node<'a>,
    split: Split<'a>,
    first: Turn,
}

impl Speculation<'_> {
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

    /// The node to speculate on, if it is one. `last_value` is what it was worth in the last iteration.
    #[inline(always)]
    pub(super) fn speculation<'b>(
        &self,
        node: &Node<'b>,
        first: Turn,
        last_value: Value,
    ) -> Option<Speculation<'b>>
    where
        'a: 'b,
    {
        let split = self.split(node)?;
        let alpha = node.window.alpha.max(last_value - GUESS_MARGIN);
        let window = Window { alpha, ..node.window };
        let speculation = Speculation { node: Node { window, ..*node }, split, first };
        let is_worth_it = node.depth >= SPECULATION_DEPTH && last_value.plies_to_goal().is_none();
        (is_worth_it && window.is_open() && speculation.is_ahead()).then_some(speculation)
    }

    /// Speculates on the turns of a node below the root.
    #[inline(never)]
    pub(super) fn speculate(
        &mut self,
        speculation: &Speculation,
        width: Width,
    ) -> Result<(), Stopped> {
        self.restart_picker(&speculation.node, Some(speculation.first));
        dispatch!(Level::new(), simd => {
            while speculation.is_ahead() && let Some(pick) = self.next_pick(simd, &speculation.node, width) {
                self.speculate_on(speculation, pick)?;
            }
            Ok(())
        })
    }

    /// Leaves a later turn's bound in its claim, unless some thread has seen to that turn.
    #[inline(always)]
    pub(super) fn speculate_on(
        &mut self,
        speculation: &Speculation,
        pick: Pick,
    ) -> Result<(), Stopped> {
        let (node, claim) = (&speculation.node, speculation.split.claim(pick.turn));
        let asked = Node { window: Window::above(node.window.alpha), ..*node };
        if pick.rank > 0 && !claim.is_busy() && claim.value(&asked, 0).is_none() {
            claim.take();
            let next = self.play(node, pick);
            claim.settle(&asked, self.probe(node, pick, &next)?);
        }
        Ok(())
    }
}
