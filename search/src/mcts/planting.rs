//! Sets up a search's tree, with all that the last one's tree holds about the new root.

use std::collections::VecDeque;

use taka_movegen::Position;

use super::growth::{Grower, softmax};
use super::reward;
use super::tree::{Node, Tree};
use crate::common::task::Task;

/// Nodes copied between two looks at the clock.
const COPIES_BETWEEN_CHECKS: usize = 256;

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
pub(super) fn plant(tree: &Tree, task: &Task) {
    let (mut grower, mut priors) = (Grower::new(task, tree), Vec::new());
    softmax(&task.choices.iter().map(|choice| choice.logit).collect::<Vec<_>>(), &mut priors);
    let fill = |place: usize, child: &Node| {
        let choice = task.choices[place];
        let first_reward = || grower.first_reward(&task.position().play_unchecked(choice.turn));
        let reward = choice.settled.map(reward::from_value).or_else(first_reward);
        child.reset(Some(choice.turn), priors[place], reward.unwrap_or(0.0));
        if let Some(value) = choice.settled {
            child.prove(value);
        }
    };
    tree.append(tree.root(), task.choices.len(), fill)
        .expect("the smallest tree holds any root's turns");
    tree.root().set_unseen_prior(None);
}

/// Copies what lies below `old_root`, nearest first, for as long as there is time and room.
pub(super) fn graft(tree: &Tree, task: &Task, old_tree: &Tree, old_root: &Node) {
    let mut waiting = VecDeque::new();
    for old in old_tree.children(old_root) {
        if let Some(new) = tree.children(tree.root()).find(|new| new.turn() == old.turn()) {
            new.inherit(old);
            waiting.push_back((old, new));
        }
    }
    tree.root().inherit(old_root);
    let (mut children, mut nodes_done) = (Vec::new(), 0);
    while let Some((old, new)) = waiting.pop_front() {
        nodes_done += 1;
        if nodes_done % COPIES_BETWEEN_CHECKS == 0
            && (task.budget.is_over() || task.budget.is_past_target(25))
        {
            return;
        }
        children.clear();
        children.extend(old_tree.children(old));
        let fill = |place: usize, copy: &Node| {
            let child: &Node = children[place];
            copy.reset(Some(child.turn()), child.prior(), 0.0);
            copy.inherit(child);
        };
        let Some(copies) = tree.append(new, children.len(), fill) else { return };
        new.set_unseen_prior(old.unseen_prior());
        let pairs = children.iter().copied().zip(copies);
        waiting.extend(pairs.filter(|(child, _)| old_tree.children(child).next().is_some()));
    }
}
