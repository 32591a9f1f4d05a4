//! The legal actions of every node of every tree, in one block of memory.

use std::collections::TryReserveError;
use std::ops::Range;

use super::priors::{AllExcluded, softmax};
use crate::learning::action_set::ActionSet;
use crate::learning::{Action, Policy};

/// More than most nodes have, so that the block seldom has to move.
const EDGES_PER_NODE: usize = 256;

/// Two rows side by side. The priors lag behind by the leaves that wait for the network.
#[derive(Default)]
pub(super) struct Edges {
    pub(super) actions: Vec<Action>,
    pub(super) priors: Vec<f32>,
}

impl Edges {
    pub(super) fn with_room(nodes: usize) -> Result<Self, TryReserveError> {
        let (mut edges, count) = (Self::default(), nodes * EDGES_PER_NODE);
        edges.actions.try_reserve_exact(count)?;
        edges.priors.try_reserve_exact(count)?;
        Ok(edges)
    }

    pub(super) fn add(&mut self, legal: &ActionSet) -> Range<usize> {
        let first = self.actions.len();
        legal.list_into(&mut self.actions);
        first..self.actions.len()
    }

    /// Gives the edges that have waited longest their priors.
    pub(super) fn rate(
        &mut self,
        edges: Range<usize>,
        logits: &Policy,
    ) -> Result<&mut [f32], AllExcluded> {
        debug_assert_eq!(self.priors.len(), edges.start);
        self.priors.extend(self.actions[edges.clone()].iter().map(|action| logits[action.index()]));
        let priors = &mut self.priors[edges];
        softmax(priors).map(|()| priors)
    }
}
