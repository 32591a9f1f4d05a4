//! Tree reuse: sets up a search's tree, with all that the last one's holds about the new root.

use smallvec::SmallVec;
use taka_movegen::Position;

use super::child::Child;
use super::priors::Priors;
use super::reward;
use super::tree::{Node, Tree};
use crate::task::Task;
use crate::task::evaluation::Evaluator;

/// Nodes copied between two looks at the clock.
const COPIES_BETWEEN_CHECKS: usize = 256;
/// About the nodes that one visit keeps alive: the children of each node on its way down.
const NODES_PER_VISIT: u64 = 128;
/// The thousandths of a tree that reused nodes may fill.
const FULLEST: u32 = 600;

/// The root of a search that has ended.
pub(super) struct LastRoot {
    position: Position,
    plies_played: usize,
    draws: u64,
}

impl LastRoot {
    pub(super) fn of(task: &Task) -> Self {
        Self {
            position: *task.position(),
            plies_played: task.game.turns().len(),
            draws: task.draws.signature(),
        }
    }

    /// The node of `tree` at which the task's game now stands.
    pub(super) fn follow<'a>(&self, tree: &'a Tree, task: &Task) -> Option<&'a Node> {
        let played = task.game.positions().get(self.plies_played..)?;
        if played.first() != Some(&self.position) || self.draws != task.draws.signature() {
            return None;
        }
        played.windows(2).try_fold(tree.root(), |node, step| {
            tree.children(node).find(|child| step[0].play_unchecked(child.turn()) == step[1])
        })
    }
}

/// Gives an empty tree's root a child for each of the task's turns.
pub(super) fn expand_root(tree: &Tree, task: &Task) {
    let mut evaluator = Evaluator::new(task.settings);
    let priors = Priors::new(
        &task.choices.iter().map(|choice| choice.logit).collect::<Vec<_>>(),
        task.tuning.prior_temperature,
    );
    let fill = |place: usize, child: &Node| {
        let choice = task.choices[place];
        let odds = priors.of(choice.logit);
        if let Some(value) = choice.settled {
            child.reset(Some(choice.turn), odds, reward::from_value(value));
            child.prove(value);
        } else {
            let open = Child::new(task, &mut evaluator, task.position(), choice.turn, odds);
            let (prior, reward) = open.map_or((odds, 0.0), |open| (open.prior, open.reward));
            child.reset(Some(choice.turn), prior, reward);
        }
    };
    tree.append(tree.root(), task.choices.len(), fill)
        .expect("the smallest tree holds any root's turns");
    tree.root().set_unseen_prior(None);
}

/// Copies the well-visited part of an old tree into a new one.
pub(super) struct Reuse<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    old_tree: &'a Tree,
    /// A node with fewer visits keeps its mean and loses its children.
    fewest_visits: u32,
    copies_made: usize,
    is_out_of_time: bool,
}

impl<'a> Reuse<'a> {
    /// Copies what lies below `old_root`, for as long as there is time and room.
    pub(super) fn run(task: &'a Task<'a>, tree: &'a Tree, old_tree: &'a Tree, old_root: &Node) {
        let fewest_visits =
            (u64::from(old_root.visits()) * NODES_PER_VISIT / tree.capacity()) as u32;
        let mut reuse =
            Self { task, tree, old_tree, fewest_visits, copies_made: 0, is_out_of_time: false };
        tree.root().inherit(old_root);
        for old in old_tree.children(old_root) {
            if let Some(new) = tree.children(tree.root()).find(|new| new.turn() == old.turn()) {
                new.inherit(old);
                reuse.copy_children(old, new);
            }
        }
    }

    fn copy_children(&mut self, old: &Node, new: &Node) {
        if old.visits() < self.fewest_visits.max(2) || !self.may_copy() {
            return;
        }
        let children: SmallVec<[&Node; 32]> = self.old_tree.children(old).collect();
        let fill = |place: usize, copy: &Node| {
            copy.reset(Some(children[place].turn()), children[place].prior(), 0.0);
            copy.inherit(children[place]);
        };
        let Some(copies) = self.tree.append(new, children.len(), fill) else { return };
        new.set_unseen_prior(old.unseen_prior());
        for (child, copy) in children.into_iter().zip(copies) {
            self.copy_children(child, copy);
        }
    }

    fn may_copy(&mut self) -> bool {
        self.copies_made += 1;
        if self.copies_made.is_multiple_of(COPIES_BETWEEN_CHECKS) {
            self.is_out_of_time = self.task.budget.is_over();
        }
        !self.is_out_of_time && self.tree.fullness() < FULLEST
    }
}
