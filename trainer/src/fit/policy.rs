//! Fits the policy to the turns that the search chose, by softmax regression.

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::{
    IndexedParallelIterator, IntoParallelRefMutIterator, ParallelIterator, ParallelSlice,
};
use taka_model::policy::{FEATURES, LOGIT_SCALE, Scene, WEIGHT_LIMIT};
use taka_movegen::{Score, TurnList};

use super::optimizer::Adagrad;
use crate::data::{Choice, Dataset, Record, Sample};
use crate::files::{quantise, restore};
use crate::progress::{Progress, note};

const FIRST_RATE: f32 = 0.25;
/// Trained weights need less of a push.
const FIRST_RATE_WHEN_RESUMED: f32 = 0.12;
const LAST_RATE: f32 = 0.02;
/// The samples from which a thread learns before it compares notes with the others.
const STINT: usize = 10_000;
/// Turns less likely than this are not worth a step.
const NEGLIGIBLE: f32 = 3e-4;

struct Policy {
    model: Adagrad,
    turns: TurnList,
    /// Each turn's, in the last prediction.
    chances: Vec<f32>,
}

pub(super) fn fit(data: &Dataset, start: Option<&[i16]>, seed: u64) -> anyhow::Result<Vec<i16>> {
    let threads = rayon::current_num_threads();
    let mut policies: Vec<Policy> =
        (0..threads).map(|_| Policy::new(start.unwrap_or_default())).collect();
    let first_rate = if start.is_some() { FIRST_RATE_WHEN_RESUMED } else { FIRST_RATE };
    let progress = Progress::new("policy");
    data.for_each_batch(STINT * threads, seed, |round, done| {
        let rate = first_rate + (LAST_RATE - first_rate) * done;
        let stints = round.par_chunks(round.len().div_ceil(threads));
        policies.par_iter_mut().zip(stints).for_each(|(policy, stint)| {
            let samples = stint.iter().filter_map(Record::sample).zip([false, true].iter().cycle());
            dispatch!(Level::new(), simd => for (sample, &is_mirrored) in samples {
                policy.learn(simd, &if is_mirrored { sample.mirrored() } else { sample }, rate);
            });
        });
        Adagrad::average(
            &mut policies.iter_mut().map(|policy| &mut policy.model).collect::<Vec<_>>(),
        );
        progress.show(done);
    })?;
    drop(progress);
    let policy = &mut policies[0];
    let loss = |sample: &Sample| {
        let chosen = dispatch!(Level::new(), simd => policy.predict(simd, sample).map(|(_, chosen)| chosen))?;
        Some(-policy.chances[chosen].ln())
    };
    note(format_args!("policy: {}", data.losses(loss)));
    let weights = quantise(&policy.model.weights, LOGIT_SCALE as f32);
    Ok(weights.map(|weight| weight.clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)).collect())
}

impl Policy {
    fn new(start: &[i16]) -> Self {
        let mut model = Adagrad::new(FEATURES);
        restore(&mut model.weights, start, LOGIT_SCALE as f32);
        Self { model, turns: TurnList::default(), chances: Vec::new() }
    }

    /// Works out each candidate's chance, and gives the place of the one that was chosen.
    /// A choice in a lost position teaches nothing.
    #[inline(always)]
    fn predict<S: Simd>(&mut self, simd: S, sample: &Sample) -> Option<(Scene, usize)> {
        if matches!(sample.score, Score::GoalIn(..=0)) {
            return None;
        }
        let (position, is_threatened) = (&sample.position, sample.position.threat().is_some());
        position.distinct_turns_into(&mut self.turns);
        if is_threatened {
            self.turns.retain(|turn| !position.play_unchecked(turn).has_goal());
        }
        let chosen = self.turns.iter().position(|&turn| Choice::from(turn) == sample.choice)?;
        let scene = Scene::new(simd, position, is_threatened);
        let (weights, chances) = (&self.model.weights, &mut self.chances);
        chances.clear();
        for turns in self.turns.chunk_by(|&turn, &next| turn.shares_stem(next)) {
            let mut shared = 0.0;
            let stem = scene.stem(turns[0], &mut |feature| shared += weights[feature]);
            for &turn in turns {
                let mut logit = shared;
                scene.target(&stem, turn, &mut |feature| logit += weights[feature]);
                chances.push(logit.exp());
            }
        }
        let total: f32 = self.chances.iter().sum();
        for chance in &mut self.chances {
            *chance /= total;
        }
        Some((scene, chosen))
    }

    #[inline(always)]
    fn learn<S: Simd>(&mut self, simd: S, sample: &Sample, rate: f32) {
        let Some((scene, chosen)) = self.predict(simd, sample) else { return };
        self.chances[chosen] -= 1.0;
        let (model, mut errors) = (&mut self.model, self.chances.as_slice());
        for turns in self.turns.chunk_by(|&turn, &next| turn.shares_stem(next)) {
            let own_errors = errors.split_off(..turns.len()).expect("each turn has its chance");
            if own_errors.iter().all(|error| error.abs() <= NEGLIGIBLE) {
                continue;
            }
            let shared: f32 = own_errors.iter().sum();
            let stem = scene.stem(turns[0], &mut |feature| model.step(feature, shared, rate));
            for (&turn, &error) in turns.iter().zip(own_errors) {
                if error.abs() > NEGLIGIBLE {
                    scene.target(&stem, turn, &mut |feature| model.step(feature, error, rate));
                }
            }
        }
    }
}
