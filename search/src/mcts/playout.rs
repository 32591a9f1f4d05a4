//! Selection and backpropagation: a playout walks from the root to the edge of the tree, and
//! carries its reward back.
//!
//! Playouts travel together through well-visited nodes, where one more or less changes nothing.
//! That saves choices, and spares the threads most of their writes to the nodes that they share.

use taka_movegen::Position;

use super::growth::{Grower, Growth};
use super::tree::{Node, Tree};
use super::{lines, reward};
use crate::task::Task;
use crate::tuning::{Tuning, hundredths};
use crate::value::{MAX_PLY, Value};

pub(super) struct Walker<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    grower: Grower<'a>,
    /// The hashes of the positions from the root down.
    line: Vec<u64>,
    pub(super) seldepth: usize,
}

/// A node on the way down.
struct Stop<'a, 'b> {
    node: &'a Node,
    position: &'b Position,
    /// The node's mean reward before the playouts under way were counted.
    mean: f32,
}

impl<'a> Walker<'a> {
    pub(super) fn new(task: &'a Task<'a>, tree: &'a Tree) -> Self {
        let line = vec![task.position().hash()];
        Self { task, tree, grower: Grower::new(task, tree), line, seldepth: 0 }
    }

    /// Shares playouts among the root's turns that are still open. Returns whether there were any.
    pub(super) fn play(&mut self, mut playouts: u32) -> bool {
        let (root, position) = (self.tree.root(), self.task.position());
        let mut neglected = lines::neglected(self.task, self.tree);
        while playouts > 0 {
            let favourite = || {
                self.best_child(root)
                    .map(|(child, _)| (child, share(self.task.tuning, child, playouts)))
            };
            let catching_up = neglected.take().map(|child| (child, playouts));
            let Some((child, share)) = catching_up.or_else(favourite) else { return false };
            root.begin_visits(share);
            self.visit(child, &position.play_unchecked(child.turn()), share);
            playouts -= share;
        }
        true
    }

    /// Gives the playouts' mean reward for the side that played into `node`.
    fn visit(&mut self, node: &'a Node, position: &Position, playouts: u32) -> f32 {
        self.tree.prefetch_children(node);
        let mean = node.mean();
        node.begin_visits(playouts);
        let total = if self.task.draws.is_draw_after(&self.line, position) {
            node.set_minimax(reward::DRAW);
            reward::DRAW * playouts as f32
        } else {
            self.line.push(position.hash());
            self.seldepth = self.seldepth.max(self.line.len());
            let total = self.explore_all(&Stop { node, position, mean }, playouts);
            self.line.pop();
            self.back_up_minimax(node);
            total
        };
        node.end_visits(total);
        total / playouts as f32
    }

    /// Gives the playouts' total reward for the side that played into the node.
    fn explore_all(&mut self, stop: &Stop<'a, '_>, mut playouts: u32) -> f32 {
        let mut total = 0.0;
        while playouts > 0 {
            let (spent, theirs) = self.explore(stop, playouts);
            if let Some(proof) = stop.node.proof() {
                return total + reward::from_value(proof) * playouts as f32;
            }
            total += theirs.map_or(stop.mean, |theirs| 1.0 - theirs) * spent as f32;
            playouts -= spent;
        }
        total
    }

    /// Sends some of the playouts one way. Gives their number, and their mean reward for the side
    /// to play, unless nothing new could be learnt.
    fn explore(&mut self, stop: &Stop<'a, '_>, playouts: u32) -> (u32, Option<f32>) {
        let Stop { node, position, .. } = *stop;
        if self.line.len() >= MAX_PLY {
            return (playouts, None);
        }
        let mut best = self.best_child(node);
        if is_worth_widening(self.task.tuning, node, best.map(|(_, score)| score)) {
            let is_leaf = self.tree.children(node).next().is_none();
            match self.grower.grow(node, position) {
                // The best of several static scores flatters the mover, so the leaf's own tempers it.
                Growth::Added(reward) if is_leaf => {
                    return (1, Some(blend(1.0 - stop.mean, reward, self.task.tuning.leaf_trust)));
                }
                Growth::NoTurn => return (playouts, Some(reward::DRAW)),
                _ => best = self.best_child(node),
            }
        }
        let Some((child, _)) = best else {
            self.settle(node);
            return (1, None);
        };
        let share = share(self.task.tuning, child, playouts);
        let reward = self.visit(child, &position.play_unchecked(child.turn()), share);
        self.learn_from(stop, child, reward);
        if child.proof().is_some() {
            self.settle(node);
            // A turn that is proven to lose will not be played, so it says nothing of this node.
            return (share, None);
        }
        (share, Some(reward))
    }

    /// Only a child's first playouts teach the history, or a few busy nodes would be all that it knew.
    fn learn_from(&mut self, stop: &Stop, child: &Node, reward: f32) {
        let Tuning { history_visits, playout_step, .. } = *self.task.tuning;
        if child.visits() <= history_visits as u32 {
            let (color, gain) = (stop.position.side_to_play(), reward - (1.0 - stop.mean));
            self.grower.learn(color, child.turn(), gain, playout_step);
        }
    }

    /// The open child that PUCT favours, and its PUCT score.
    #[inline(always)]
    fn best_child(&self, node: &'a Node) -> Option<(&'a Node, f32)> {
        let (exploration, weight) =
            (exploration(self.task.tuning, node), hundredths(self.task.tuning.minimax_weight));
        let (mut best, mut best_score) = (None, f32::NEG_INFINITY);
        for child in self.open_children(node) {
            let score = child.puct(weight, exploration);
            if score > best_score {
                (best, best_score) = (Some(child), score);
            }
        }
        Some((best?, best_score))
    }

    /// An implicit minimax backup. It goes only part of the way to the best reply's reward, since the
    /// newest scores are the least sure.
    fn back_up_minimax(&self, node: &'a Node) {
        if let Some(best) = Node::best_minimax(self.open_children(node)) {
            node.set_minimax(blend(node.minimax(), 1.0 - best, self.task.tuning.minimax_step));
        }
    }

    #[inline(always)]
    fn open_children(&self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        self.tree.children(node).filter(|child| child.proof().is_none())
    }

    /// The MCTS-Solver rule: a node is proven by one child that wins, or by all of its turns losing.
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

/// Progressive widening: whether the best turn that is no child yet has a higher PUCT score than the best
/// that is. Its reward is taken to be the first play urgency, a little below its parent's.
fn is_worth_widening(tuning: &Tuning, node: &Node, best_score: Option<f32>) -> bool {
    let assumed =
        1.0 - node.q(hundredths(tuning.minimax_weight)) - hundredths(tuning.fpu_reduction) / 10.0;
    let score =
        |prior| assumed + exploration(tuning, node) * prior * hundredths(tuning.unseen_weight);
    node.unseen_prior().is_some_and(|prior| Some(score(prior)) > best_score)
}

/// How many of the playouts go to a child together.
fn share(tuning: &Tuning, child: &Node, playouts: u32) -> u32 {
    playouts.min(1 + child.visits() / tuning.visits_per_batched_playout as u32)
}

/// The factor of a child's prior in PUCT's exploration term.
fn exploration(tuning: &Tuning, node: &Node) -> f32 {
    let growth = tuning.cpuct_growth * node.visits().max(1).ilog2() as i32 / 10;
    hundredths(tuning.cpuct + growth) * (node.visits() as f32).sqrt()
}

/// A reward that has gone `percent` of the way to another.
fn blend(from: f32, to: f32, percent: i32) -> f32 {
    from + (to - from) * hundredths(percent)
}
