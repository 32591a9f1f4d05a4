//! What the tree leaves to PUCT or to Gumbel search.

use super::node::Node;

/// One of a node's actions.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    /// By its place among the children.
    Child(usize),
    /// By its place among the edges.
    Untried(usize),
}

/// What comes of a search whose root is not proven.
pub(super) struct Conclusion {
    pub(super) pick: Pick,
    /// Each child's weight in the policy.
    pub(super) weights: Vec<f32>,
    /// Turns an untried action's prior into its weight.
    pub(super) untried_factor: f32,
}

/// Chooses for one tree. It is asked only about nodes that are not proven, and never picks a child
/// that is proven to lose.
pub(super) trait Strategy: Send {
    /// Draws the noise, once the root's priors are known.
    fn begin(&mut self, priors: &mut [f32]);

    fn pick(&self, node: &Node) -> Pick;

    fn pick_at_root(&mut self, root: &Node) -> Pick {
        self.pick(root)
    }

    fn conclude(&mut self, root: &Node) -> Conclusion;
}
