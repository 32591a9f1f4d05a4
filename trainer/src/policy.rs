//! Fits the policy to the turns that the search chose, by softmax regression.

use fearless_simd::{Level, dispatch};
use taka_movegen::TurnList;
use taka_movegen::internals::{Threat, distinct_turns};
use taka_protocol::archive::Eval;
use taka_search::internals::policy::{FEATURES, LOGIT_SCALE, Scene};

use crate::optimizer::{Adagrad, quantise};
use crate::samples::{Sample, Samples};

const FIRST_RATE: f32 = 0.25;
const LAST_RATE: f32 = 0.02;
/// Turns less likely than this are not worth a step.
const NEGLIGIBLE: f32 = 3e-4;

struct Policy {
    model: Adagrad,
    turns: TurnList,
    chances: Vec<f32>,
}

pub(crate) fn fit(samples: &Samples) -> Vec<i16> {
    let mut policy =
        Policy { model: Adagrad::new(FEATURES), turns: TurnList::default(), chances: Vec::new() };
    for (done, sample) in samples.training.iter().enumerate() {
        let progress = done as f32 / samples.training.len() as f32;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress;
        dispatch!(Level::new(), _ => policy.learn(sample, rate));
    }
    let loss =
        |sample: &Sample| policy.predict(sample).map(|(_, chosen)| -policy.chances[chosen].ln());
    eprintln!("policy: {}", samples.losses(loss));
    quantise(&policy.model.weights, LOGIT_SCALE as f32).collect()
}

impl Policy {
    /// Works out each candidate's chance, and gives the place of the one that was chosen.
    /// A choice in a lost position teaches nothing.
    #[inline(always)]
    fn predict<'a>(&mut self, sample: &'a Sample) -> Option<(Scene<'a>, usize)> {
        if matches!(sample.eval, Eval::Mate(..=0)) {
            return None;
        }
        let (position, is_threatened) =
            (&sample.position, Threat::against(&sample.position).is_some());
        distinct_turns(position, &mut self.turns);
        if is_threatened {
            self.turns.retain(|turn| !position.play_unchecked(turn).has_goal());
        }
        let chosen = self
            .turns
            .iter()
            .position(|&turn| position.play_unchecked(turn).hash() == sample.chosen)?;
        let scene = Scene::new(position, is_threatened);
        self.chances.clear();
        for &turn in &self.turns {
            let mut logit = 0.0;
            scene.features(turn, |feature| logit += self.model.weights[feature]);
            self.chances.push(logit.exp());
        }
        let total: f32 = self.chances.iter().sum();
        for chance in &mut self.chances {
            *chance /= total;
        }
        Some((scene, chosen))
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample, rate: f32) {
        let Some((scene, chosen)) = self.predict(sample) else { return };
        self.chances[chosen] -= 1.0;
        for (&turn, &error) in self.turns.iter().zip(&self.chances) {
            if error.abs() > NEGLIGIBLE {
                scene.features(turn, |feature| self.model.step(feature, error, rate));
            }
        }
    }
}
