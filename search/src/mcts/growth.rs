//! Expansion: gives nodes their children, a batch at a time, in the policy's order.

use fearless_simd::{Level, Simd, dispatch};
use taka_movegen::{Color, Position, Turn, TurnList};

use super::child::Child;
use super::expansions::{Batch, Expansions};
use super::priors::Priors;
use super::tree::{Node, Tree};
use crate::ordering::candidates::candidates;
use crate::ordering::ranking::{Ranking, Rated};
use crate::ordering::rater::Rater;
use crate::task::Task;
use crate::task::evaluation::Evaluator;
use crate::tuning::hundredths;

pub(super) enum Growth {
    /// The best reward among the new children.
    Added(f32),
    /// The side to play has no legal turn.
    NoTurn,
    /// The turns left all concede a goal, the arena is full, or another thread is at work here.
    Nothing,
}

pub(super) struct Grower<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    evaluator: Evaluator,
    turns: TurnList,
    ranking: Ranking,
    priors: Priors,
    batch: Batch,
    expansions: Expansions,
    rater: Rater,
}

impl<'a> Grower<'a> {
    pub(super) fn new(task: &'a Task<'a>, tree: &'a Tree) -> Self {
        let (turns, ranking, priors, batch, expansions, rater) = Default::default();
        Self {
            task,
            tree,
            evaluator: Evaluator::new(task.settings),
            turns,
            ranking,
            priors,
            batch,
            expansions,
            rater,
        }
    }

    pub(super) fn grow(&mut self, node: &Node, position: &Position) -> Growth {
        let grow = || {
            if node.unseen_prior().is_some() {
                self.add_batch(node, position)
            } else {
                Growth::Nothing
            }
        };
        node.exclusively(grow).unwrap_or(Growth::Nothing)
    }

    /// Tells the history by how much a turn's reward was above its parent's. A `step` is what a
    /// whole point is worth there.
    #[inline(always)]
    pub(super) fn learn(&mut self, color: Color, turn: Turn, gain: f32, step: i32) {
        let par = hundredths(self.task.tuning.gain_allowance) / 10.0;
        self.rater.history.reward(color, turn, ((gain + par) * step as f32) as i32);
    }

    fn add_batch(&mut self, node: &Node, position: &Position) -> Growth {
        let is_first = self.tree.children(node).next().is_none();
        if !(is_first && self.expansions.recall(position, &mut self.batch)) {
            if !dispatch!(Level::new(), simd => self.make_batch(simd, node, position)) {
                return Growth::NoTurn;
            }
            if is_first {
                self.expansions.keep(position, &self.batch);
            }
        }
        let children = &self.batch.children;
        let fill = |place: usize, node: &Node| {
            let Child { turn, prior, reward } = children[place];
            node.reset(Some(turn), prior, reward);
        };
        if self.tree.append(node, children.len(), fill).is_none() {
            return Growth::Nothing;
        }
        node.set_unseen_prior(self.batch.unseen_prior);
        children
            .iter()
            .map(|child| child.reward)
            .reduce(f32::max)
            .map_or(Growth::Nothing, Growth::Added)
    }

    /// Returns whether the position has any legal turn.
    #[inline(always)]
    fn make_batch<S: Simd>(&mut self, simd: S, node: &Node, position: &Position) -> bool {
        self.rater.prefetch(position);
        let threat = position.threat();
        if !candidates(position, threat.as_ref(), &self.task.draws, &mut self.turns) {
            return false;
        }
        let (policy, tuning, turns) = (self.task.policy(), self.task.tuning, &self.turns);
        self.ranking.refill(
            simd,
            turns.len(),
            #[inline(always)]
            |ratings| {
                let weight = tuning.prior_history_weight;
                self.rater.rate(policy, weight, position, threat.is_some(), turns, ratings);
                self.priors = Priors::new(ratings, tuning.prior_temperature);
            },
        );
        self.fill_batch(simd, node, position);
        self.batch.unseen_prior = self.ranking.best(simd).map(|best| self.priors.of(best.rating));
        true
    }

    /// The most likely turns that are no children yet and do not concede a goal.
    #[inline(always)]
    fn fill_batch<S: Simd>(&mut self, simd: S, node: &Node, position: &Position) {
        let mut children = 0;
        for child in self.tree.children(node) {
            if let Some(place) = place_of(child.turn(), &self.turns) {
                self.ranking.take(place);
            }
            children += 1;
        }
        let tuning = self.task.tuning;
        let wanted = if children == 0 {
            tuning.first_batch as usize
        } else {
            (children * tuning.widening as usize / 100).max(tuning.later_batch as usize)
        };
        self.batch.children.clear();
        while self.batch.children.len() < wanted
            && let Some(Rated { place, rating }) = self.ranking.take_best(simd)
        {
            let turn = self.turns[place];
            let odds = self.priors.of(rating);
            let child = Child::new(self.task, &mut self.evaluator, position, turn, odds);
            let gain = child.map_or(0.0, |child| child.reward) - (1.0 - node.minimax());
            self.learn(position.side_to_play(), turn, gain, tuning.static_step);
            self.batch.children.extend(child);
        }
    }
}

/// Looks at every turn, because a loop with no early exit is vectorised.
#[inline(always)]
fn place_of(wanted: Turn, turns: &[Turn]) -> Option<usize> {
    let mut found = 0;
    for (number, &turn) in (1_u32..).zip(turns) {
        found |= if turn == wanted { number } else { 0 };
    }
    found.checked_sub(1).map(|place| place as usize)
}
