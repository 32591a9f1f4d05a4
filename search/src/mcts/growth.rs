//! Gives nodes their children, a batch at a time, in the policy's order.

use taka_movegen::internals::Threat;
use taka_movegen::{Position, Turn, TurnList};

use super::tree::{Node, Tree};
use super::{reward, tuning};
use crate::common::candidates::candidates;
use crate::common::task::Task;
use crate::knowledge::Evaluator;
use crate::knowledge::policy::{self, LOGIT_SCALE};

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
    logits: Vec<i32>,
    priors: Vec<f32>,
    batch: Vec<Child>,
}

struct Child {
    turn: Turn,
    prior: f32,
    reward: f32,
}

impl<'a> Grower<'a> {
    pub(super) fn new(task: &'a Task<'a>, tree: &'a Tree) -> Self {
        let (turns, logits, priors, batch) = Default::default();
        Self { task, tree, evaluator: task.evaluator(), turns, logits, priors, batch }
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

    fn add_batch(&mut self, node: &Node, position: &Position) -> Growth {
        let threat = Threat::against(position);
        if !candidates(position, threat.as_ref(), &self.task.draws, &mut self.turns) {
            return Growth::NoTurn;
        }
        policy::score(position, threat.is_some(), &self.turns, &mut self.logits);
        softmax(&self.logits, &mut self.priors);
        self.fill_batch(node, position);

        let fill = |place: usize, node: &Node| {
            let Child { turn, prior, reward } = self.batch[place];
            node.reset(Some(turn), prior, reward);
        };
        if self.tree.append(node, self.batch.len(), fill).is_none() {
            return Growth::Nothing;
        }
        node.set_unseen_prior(self.most_likely().map(|place| self.priors[place]));
        self.batch
            .iter()
            .map(|child| child.reward)
            .reduce(f32::max)
            .map_or(Growth::Nothing, Growth::Added)
    }

    /// The most likely turns that are no children yet and do not concede a goal.
    fn fill_batch(&mut self, node: &Node, position: &Position) {
        let mut wanted = 0;
        for child in self.tree.children(node) {
            if let Some(place) = self.turns.iter().position(|&turn| turn == child.turn()) {
                self.logits[place] = TAKEN;
            }
            wanted += 1;
        }
        self.batch.clear();
        while self.batch.len() < wanted.max(tuning::first_batch() as usize)
            && let Some(place) = self.most_likely()
        {
            self.logits[place] = TAKEN;
            let turn = self.turns[place];
            if let Some(reward) = self.first_reward(&position.play_unchecked(turn)) {
                self.batch.push(Child { turn, prior: self.priors[place], reward });
            }
        }
    }

    fn most_likely(&self) -> Option<usize> {
        let best = self.logits.iter().copied().max().filter(|&logit| logit != TAKEN)?;
        self.logits.iter().position(|&logit| logit == best)
    }

    /// The static reward for having played into `position`, or `None` if that concedes a goal.
    pub(super) fn first_reward(&mut self, position: &Position) -> Option<f32> {
        if self.task.draws.is_draw(position) {
            return Some(reward::DRAW);
        }
        (!position.has_goal()).then(|| reward::from_value(-self.evaluator.evaluate(position)))
    }
}

const TAKEN: i32 = i32::MIN;

pub(super) fn softmax(logits: &[i32], priors: &mut Vec<f32>) {
    let best = logits.iter().copied().max().unwrap_or(0);
    let scale = 100.0 / (LOGIT_SCALE * tuning::prior_temperature()) as f32;
    priors.clear();
    priors.extend(logits.iter().map(|&logit| reward::decay((logit - best) as f32 * scale)));
    let share = 1.0 / priors.iter().sum::<f32>();
    for prior in priors {
        *prior *= share;
    }
}
