//! The searched positions of some archives, with whole games held out.

use std::path::PathBuf;

use anyhow::ensure;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Eval, GameRecord, GameResult};
use taka_search::internals::CP_PER_LOGIT;

use super::optimizer::sigmoid;
use crate::archives;

/// One game in this many of a file is never trained on. Positions of one game are too alike to be split.
const HELD_OUT_ONE_IN: usize = 32;
/// A loss is measured on no more positions than this.
const MOST_MEASURED: usize = 100_000;
/// The share of an expectation that comes from the next turn's, whose search saw a ply further:
/// the λ of TD(λ).
const HINDSIGHT: f32 = 0.7;

/// A searched position in which the mover has no goal at hand.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    pub(super) position: Position,
    /// The hash of the position that the search chose to go to, and of its mirror image.
    chosen: [u64; 2],
    pub(super) eval: Eval,
    /// The mover's expected result, as this search and those after it saw it.
    pub(super) expectation: f32,
    /// The mover's, if the game was played out: 1, 0.5 or 0.
    pub(super) result: Option<f32>,
}

impl Sample {
    pub(super) fn chosen(&self) -> u64 {
        self.chosen[0]
    }

    pub(super) fn mirrored(&self) -> Self {
        let [chosen, its_image] = self.chosen;
        Self { position: self.position.mirrored(), chosen: [its_image, chosen], ..*self }
    }
}

#[derive(Default)]
pub(super) struct Samples {
    /// Shuffled, and half of them mirrored.
    pub(super) training: Vec<Sample>,
    pub(super) held_out: Vec<Sample>,
    games: usize,
}

impl Samples {
    pub(super) fn read(files: &[PathBuf], seed: u64) -> anyhow::Result<Self> {
        let mut samples = Self::default();
        for of_file in archives::gather(files, Self::add_game)? {
            samples.training.extend(of_file.training);
            samples.held_out.extend(of_file.held_out);
            samples.games += of_file.games;
        }
        let (games, training, held_out) =
            (samples.games, samples.training.len(), samples.held_out.len());
        ensure!(
            training > 0 && held_out > 0,
            "too few games with scores: play more with `selfplay --evals`"
        );
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        samples.training.shuffle(&mut random);
        samples.held_out.shuffle(&mut random);
        for sample in samples.training.iter_mut().filter(|_| random.random()) {
            *sample = sample.mirrored();
        }
        eprintln!("{games} games: {training} positions to train on, {held_out} held out");
        Ok(samples)
    }

    fn add_game(&mut self, place: usize, record: &GameRecord, game: &Game) {
        self.games += 1;
        let samples = if place.is_multiple_of(HELD_OUT_ONE_IN) {
            &mut self.held_out
        } else {
            &mut self.training
        };
        let mut later = None;
        for (turn, step) in record.line.turns.iter().zip(game.positions().windows(2)).rev() {
            let (position, next) = (step[0], step[1]);
            later = turn.eval().map(|eval| expectation(eval, later));
            if let (Some(eval), Some(expectation)) = (turn.eval(), later)
                && !position.has_goal()
            {
                let result = match record.result() {
                    GameResult::Win(winner) => {
                        Some(f32::from(u8::from(winner == position.side_to_play())))
                    }
                    GameResult::Draw => Some(0.5),
                    GameResult::Unfinished => None,
                };
                let chosen = [next.hash(), next.mirrored().hash()];
                samples.push(Sample { position, chosen, eval, expectation, result });
            }
        }
    }

    /// A model's mean loss on trained positions and on held-out ones. A gap is overfitting.
    pub(super) fn losses(&self, mut loss: impl FnMut(&Sample) -> Option<f32>) -> String {
        let [trained, held_out] = [&self.training, &self.held_out].map(|samples| {
            let losses = samples.iter().take(MOST_MEASURED).filter_map(&mut loss);
            let (total, count) = losses
                .fold((0.0, 0.0), |(total, count), loss| (total + f64::from(loss), count + 1.0));
            total / count
        });
        format!("loss {trained:.5} trained, {held_out:.5} held out")
    }
}

/// The mover's expected result, where `later` is the opponent's at the next turn.
fn expectation(eval: Eval, later: Option<f32>) -> f32 {
    match eval {
        Eval::Cp(cp) => {
            let own = sigmoid(cp as f32 / CP_PER_LOGIT as f32);
            later.map_or(own, |later| own + HINDSIGHT * (1.0 - later - own))
        }
        Eval::Mate(turns) => f32::from(u8::from(turns > 0)),
    }
}
