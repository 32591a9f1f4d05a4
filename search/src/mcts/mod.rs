//! Monte Carlo tree search: PUCT on the policy and the evaluation, with goals proven on the way.

mod child;
mod expansions;
mod growth;
mod lines;
mod playout;
mod priors;
mod reward;
mod runner;
mod tree;
mod tree_reuse;

use std::mem;

use taka_movegen::Turn;

use self::runner::{Pause, Runner};
use self::tree::{Node, Tree};
use self::tree_reuse::{LastRoot, Reuse};
use crate::allocation::allocate;
use crate::task::Task;
use crate::{Report, SettingsError};

pub(crate) struct Mcts {
    tree: Tree,
    /// The other half of the memory, into which the next search copies what it can reuse.
    spare: Tree,
    last_root: Option<LastRoot>,
}

impl Mcts {
    pub(crate) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        let half = || allocate::<Node>(megabytes, 2).map(Tree::new);
        Ok(Self { tree: half()?, spare: half()?, last_root: None })
    }

    pub(crate) fn clear(&mut self) {
        self.last_root = None;
    }

    pub(crate) fn run(&mut self, task: &Task, on_report: &mut dyn FnMut(&Report)) -> Report {
        let mut depth = 0;
        loop {
            // A search that has filled its tree goes on as a new one would: with the best of it.
            self.set_up_root(task);
            let mut main = Runner::new(task, &self.tree, depth);
            if main.lead_threads(on_report) == Pause::Done {
                return main.report();
            }
            depth = main.depth;
        }
    }

    /// A node is made with one visit, which is no playout.
    pub(crate) fn root_visits(&self) -> Vec<(Turn, u32)> {
        let children = self.last_root.iter().flat_map(|_| self.tree.children(self.tree.root()));
        children.map(|child| (child.turn(), child.visits() - 1)).collect()
    }

    fn set_up_root(&mut self, task: &Task) {
        mem::swap(&mut self.tree, &mut self.spare);
        self.tree.clear();
        tree_reuse::expand_root(&self.tree, task);
        let last_root = self.last_root.replace(LastRoot::of(task));
        if let Some(old_root) = last_root.and_then(|last| last.follow(&self.spare, task)) {
            Reuse::run(task, &self.tree, &self.spare, old_root);
        }
    }
}
