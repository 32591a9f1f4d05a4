//! Reads the action, the policy and the value off a root whose search is over.

use super::edges::Edges;
use super::node::{Child, Node, Outcome};
use super::strategy::{Conclusion, Pick};
use crate::learning::Action;
use crate::learning::advice::best;

pub(super) struct Verdict {
    pub(super) action: Action,
    pub(super) weights: Vec<(Action, f32)>,
    pub(super) value: f32,
}

impl Verdict {
    /// Some actions that all have this outcome.
    pub(super) fn even(actions: &[Action], outcome: Outcome) -> Self {
        let weights = actions.iter().map(|&action| (action, 1.0)).collect();
        Self { action: actions[0], weights, value: outcome.value() }
    }

    /// The children with the root's outcome, by their visits: of losses, the hardest to prove leads.
    pub(super) fn proven(root: &Node, edges: &Edges, outcome: Outcome) -> Self {
        let actions = &edges.actions[root.edges.clone()];
        let as_good = root.children.iter().filter(|child| child.outcome() == Some(outcome));
        let visits = |child: &Child| (actions[usize::from(child.edge)], child.visits as f32);
        let weights: Vec<_> = as_good.map(visits).collect();
        match best(weights.iter().copied()) {
            Some(action) => Self { action, weights, value: outcome.value() },
            // Every action gives a goal away.
            None => Self::even(actions, outcome),
        }
    }

    /// The strategy's policy, and the mean Q under it.
    pub(super) fn estimated(root: &Node, edges: &Edges, conclusion: Conclusion) -> Self {
        let actions = &edges.actions[root.edges.clone()];
        let priors = &edges.priors[root.edges.clone()];
        let action_of = |child: &Child| actions[usize::from(child.edge)];
        let untried = priors.iter().map(|prior| prior * conclusion.untried_factor);
        let mut total: f32 = untried.clone().sum();
        let mut expected = total * root.mixed_value();
        let mut weights: Vec<_> = actions.iter().copied().zip(untried).collect();
        for (child, weight) in root.children.iter().zip(conclusion.weights) {
            (total, expected) = (total + weight, expected + weight * child.q);
            weights.push((action_of(child), weight));
        }
        let action = match conclusion.pick {
            Pick::Child(place) => action_of(&root.children[place]),
            Pick::Untried(edge) => actions[edge],
        };
        Self { action, weights, value: expected / total }
    }
}
