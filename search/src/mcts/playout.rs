//! One walk from the root to the edge of the tree, and the reward carried back.

use taka_movegen::Position;

use super::growth::{Grower, Growth};
use super::tree::{Node, Tree};
use super::{reward, tuning};
use crate::common::task::Task;
use crate::common::value::{MAX_PLY, Value};

pub(super) struct Walker<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    grower: Grower<'a>,
    /// The hashes of the positions from the root down.
    line: Vec<u64>,
    pub(super) seldepth: usize,
}

/// Where a playout goes from a node.
enum Way<'a> {
    Down(&'a Node),
    Wider,
    Nowhere,
}

impl<'a> Walker<'a> {
    pub(super) fn new(task: &'a Task<'a>, tree: &'a Tree) -> Self {
        Self { task, tree, grower: Grower::new(task, tree), line: Vec::new(), seldepth: 0 }
    }

    /// Walks to one of the root's turns that is still open. Returns whether there was one.
    pub(super) fn playout(&mut self) -> bool {
        let (root, position) = (self.tree.root(), self.task.position());
        let Way::Down(child) = self.choose(root) else { return false };
        root.begin_visit();
        self.line.clear();
        self.line.push(position.hash());
        self.visit(child, &position.play_unchecked(child.turn()));
        true
    }

    /// Gives the reward of the side that played into `node`.
    fn visit(&mut self, node: &'a Node, position: &Position) -> f32 {
        let mean = node.mean();
        node.begin_visit();
        let reward = if self.task.draws.is_draw_after(&self.line, position) {
            reward::DRAW
        } else {
            self.line.push(position.hash());
            self.seldepth = self.seldepth.max(self.line.len());
            let found = self.explore(node, position).map_or(mean, |theirs| 1.0 - theirs);
            node.proof().map_or(found, reward::from_value)
        };
        node.end_visit(reward);
        reward
    }

    /// Gives the reward of the side to play, unless nothing new could be learnt.
    fn explore(&mut self, node: &'a Node, position: &Position) -> Option<f32> {
        if self.line.len() >= MAX_PLY {
            return None;
        }
        let is_leaf = self.tree.children(node).next().is_none();
        let mut way = self.choose(node);
        if let Way::Wider = way {
            match self.grower.grow(node, position) {
                Growth::Added(best) if is_leaf => return Some(best),
                Growth::NoTurn => return Some(reward::DRAW),
                _ => {
                    way = self.best_child(node).map_or(Way::Nowhere, |(child, _)| Way::Down(child));
                }
            }
        }
        let Way::Down(child) = way else {
            self.settle(node);
            return None;
        };
        let reward = self.visit(child, &position.play_unchecked(child.turn()));
        if child.proof().is_some() {
            self.settle(node);
            // A turn that is proven to lose will not be played, so it says nothing of this node.
            return None;
        }
        Some(reward)
    }

    /// PUCT among the children, and the best turn that is not one yet.
    fn choose(&self, node: &'a Node) -> Way<'a> {
        let best = self.best_child(node);
        let assumed = 1.0 - node.mean() - tuning::unseen_penalty() as f32 / 1000.0;
        let unseen = node.unseen_prior().map(|prior| assumed + curiosity(node) * prior);
        match (best, unseen) {
            (Some((_, appeal)), Some(unseen)) if unseen > appeal => Way::Wider,
            (Some((child, _)), _) => Way::Down(child),
            (None, Some(_)) => Way::Wider,
            (None, None) => Way::Nowhere,
        }
    }

    fn best_child(&self, node: &'a Node) -> Option<(&'a Node, f32)> {
        let curiosity = curiosity(node);
        let open = self.tree.children(node).filter(|child| child.proof().is_none());
        let appeals = open
            .map(|child| (child, child.mean() + curiosity * child.prior() / child.visits() as f32));
        appeals.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// Proves a node by one child that wins, or by all of its turns losing.
    fn settle(&self, node: &Node) {
        let mut is_complete = node.unseen_prior().is_none();
        // Turns that concede at once never become children.
        let mut best = Value::concedes_after(2);
        for child in self.tree.children(node) {
            match child.proof() {
                Some(proof) => best = best.max(proof),
                None => is_complete = false,
            }
        }
        if is_complete || best.is_win() {
            node.prove(-best.delayed(1));
        }
    }
}

fn curiosity(node: &Node) -> f32 {
    tuning::exploration() as f32 / 100.0 * (node.visits() as f32).sqrt()
}
