//! A tree's nodes. Each has an edge for every legal action, and a child for those that were tried.

use std::ops::{Neg, Range};

use taka_movegen::Position;

use super::priors::{TRIED, likeliest};
use crate::learning::choice::Choice;
use crate::learning::encoding::Actions;

/// A result that is certain.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Outcome {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Outcome {
    pub(super) fn value(self) -> f32 {
        f32::from(self as i8)
    }
}

impl Neg for Outcome {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }
}

/// A point of a game at which someone acts.
#[derive(Clone)]
pub(super) struct State {
    /// Where the turn begins.
    pub(super) position: Position,
    /// The actions since then.
    pub(super) taken: Actions,
    /// Whether the position has stood before.
    pub(super) is_repeat: bool,
}

impl State {
    pub(super) fn choice(&self) -> Choice {
        let mut choice = Choice::new(&self.position);
        for &action in &self.taken {
            choice.take(action).expect("a state's actions are legal");
        }
        choice
    }

    /// Whether the action that leads here was the other player's.
    pub(super) fn begins_turn(&self) -> bool {
        self.taken.is_empty()
    }
}

/// Where an action that was tried leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subtree {
    /// To the tree's node with this index.
    Open(u32),
    Proven(Outcome),
}

/// An action that was tried. Its numbers are for the player who took it.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) edge: u16,
    pub(super) prior: f32,
    pub(super) visits: u32,
    /// The mean of the visits' values, until it is proven.
    pub(super) q: f32,
    pub(super) subtree: Subtree,
}

/// An action that was not tried.
#[derive(Clone, Copy)]
pub(super) struct Untried {
    pub(super) edge: usize,
    pub(super) prior: f32,
}

/// Its numbers are for the player who acts in it.
pub(super) struct Node {
    pub(super) state: State,
    /// Its part of the search's edges.
    pub(super) edges: Range<usize>,
    pub(super) children: Vec<Child>,
    /// The untried actions differ only in their priors, so none but the likeliest can be picked.
    pub(super) likeliest_untried: Option<Untried>,
    /// The sum of their priors.
    pub(super) untried_mass: f32,
    /// The network's value.
    pub(super) estimate: f32,
    /// The children's visits, and the sum of their values.
    pub(super) visits: u32,
    pub(super) total: f64,
    pub(super) outcome: Option<Outcome>,
}

impl Node {
    /// A leaf that waits for the network.
    pub(super) fn new(state: State) -> Self {
        Self {
            state,
            edges: 0..0,
            children: Vec::new(),
            likeliest_untried: None,
            untried_mass: 1.0,
            estimate: 0.0,
            visits: 0,
            total: 0.0,
            outcome: None,
        }
    }

    /// The children that are not proven to lose, each after its place.
    pub(super) fn live_children(&self) -> impl Iterator<Item = (usize, &Child)> {
        self.children.iter().enumerate().filter(|(_, child)| !child.is_lost())
    }

    /// The mean of the network's value and of all the visits'.
    pub(super) fn mean(&self) -> f32 {
        (self.estimate + self.total as f32) / (self.visits + 1) as f32
    }

    /// The network's value, mixed with the children's Q as the priors weigh them.
    pub(super) fn mixed_value(&self) -> f32 {
        let add = |(sum, mass), child: &Child| (sum + child.prior * child.q, mass + child.prior);
        let (sum, mass): (f32, f32) = self.children.iter().fold((0.0, f32::MIN_POSITIVE), add);
        (self.estimate + self.visits as f32 * (sum / mass)) / (self.visits + 1) as f32
    }

    /// Marks one of the node's edges as tried, and gives its prior.
    pub(super) fn try_edge(&mut self, edge: usize, priors: &mut [f32]) -> f32 {
        let prior = std::mem::replace(&mut priors[edge], TRIED);
        self.likeliest_untried = likeliest(priors);
        // Rounding may leave less than the one untried prior that is known.
        self.untried_mass =
            self.likeliest_untried.map_or(0.0, |next| next.prior.max(self.untried_mass - prior));
        prior
    }

    /// Counts a visit to a child, with the child's outcome if that is now certain.
    pub(super) fn record(&mut self, place: usize, value: f32, outcome: Option<Outcome>) {
        let child = &mut self.children[place];
        (self.visits, self.total) = (self.visits + 1, self.total + f64::from(value));
        child.visits += 1;
        child.q += (value - child.q) / child.visits as f32;
        if let Some(outcome) = outcome {
            (child.q, child.subtree) = (outcome.value(), Subtree::Proven(outcome));
            self.outcome = if outcome == Outcome::Win { Some(outcome) } else { self.best_of_all() };
        }
    }

    /// The best outcome, if every action's is certain. Those that were dropped lose.
    pub(super) fn best_of_all(&self) -> Option<Outcome> {
        let none_untried = self.likeliest_untried.is_none().then_some(Outcome::Loss)?;
        self.children.iter().try_fold(none_untried, |best, child| Some(best.max(child.outcome()?)))
    }
}

impl Child {
    pub(super) fn outcome(&self) -> Option<Outcome> {
        match self.subtree {
            Subtree::Open(_) => None,
            Subtree::Proven(outcome) => Some(outcome),
        }
    }

    pub(super) fn is_lost(&self) -> bool {
        self.subtree == Subtree::Proven(Outcome::Loss)
    }
}
