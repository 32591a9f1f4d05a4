//! The searched positions of some archives, with whole games held out.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Eval, GameRecord, GameResult, Reader};
use taka_search::internals::CP_PER_LOGIT;

use crate::optimizer::sigmoid;

/// One game in this many of a file is never trained on. Positions of one game are too alike to be split.
const HELD_OUT_ONE_IN: usize = 32;

/// A searched position in which the mover has no goal at hand.
#[derive(Clone, Copy)]
pub(crate) struct Sample {
    pub(crate) position: Position,
    /// The hash of the position that the search chose to go to.
    pub(crate) chosen: u64,
    pub(crate) eval: Eval,
    /// The mover's: 1, 0.5 or 0.
    pub(crate) result: f32,
}

impl Sample {
    /// The mover's expected result, as the search saw it.
    pub(crate) fn expectation(&self) -> f32 {
        match self.eval {
            Eval::Cp(cp) => sigmoid(cp as f32 / CP_PER_LOGIT as f32),
            Eval::Mate(turns) => f32::from(u8::from(turns > 0)),
        }
    }
}

#[derive(Default)]
pub(crate) struct Samples {
    /// Shuffled, and with each position's mirror image.
    pub(crate) training: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
    games: usize,
}

impl Samples {
    pub(crate) fn read(files: &[PathBuf], seed: u64) -> anyhow::Result<Self> {
        let mut samples = Self::default();
        for file in files {
            samples.read_file(file).with_context(|| file.display().to_string())?;
        }
        ensure!(
            !samples.training.is_empty() && !samples.held_out.is_empty(),
            "too few games with scores: play more with `selfplay --evals`"
        );
        samples.training.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let (games, training, held_out) =
            (samples.games, samples.training.len() / 2, samples.held_out.len());
        eprintln!("{games} games: {training} positions to train on, {held_out} held out");
        Ok(samples)
    }

    fn read_file(&mut self, file: &Path) -> anyhow::Result<()> {
        for (place, entry) in Reader::new(File::open(file)?).enumerate() {
            let entry = entry?;
            // A run that is still being written may end in half a game.
            if entry.is_closed() {
                let (record, game) = entry.replay()?;
                self.add_game(&record, &game, place.is_multiple_of(HELD_OUT_ONE_IN));
            }
        }
        Ok(())
    }

    fn add_game(&mut self, record: &GameRecord, game: &Game, is_held_out: bool) {
        self.games += 1;
        for (turn, step) in record.line.turns.iter().zip(game.positions().windows(2)) {
            let (position, next) = (step[0], step[1]);
            let Some(eval) = turn.eval().filter(|_| !position.has_goal()) else { continue };
            let result = match record.result() {
                GameResult::Win(winner) => f32::from(u8::from(winner == position.side_to_play())),
                _ => 0.5,
            };
            let sample = Sample { position, chosen: next.hash(), eval, result };
            if is_held_out {
                self.held_out.push(sample);
            } else {
                let mirrored = Sample {
                    position: position.mirrored(),
                    chosen: next.mirrored().hash(),
                    ..sample
                };
                self.training.extend([sample, mirrored]);
            }
        }
    }

    /// A model's mean loss on trained positions and on held-out ones. A gap is overfitting.
    pub(crate) fn losses(&self, mut loss: impl FnMut(&Sample) -> Option<f32>) -> String {
        let [trained, held_out] = [&self.training, &self.held_out].map(|samples| {
            let losses = samples.iter().take(self.held_out.len()).filter_map(&mut loss);
            let (total, count) = losses
                .fold((0.0, 0.0), |(total, count), loss| (total + f64::from(loss), count + 1.0));
            total / count
        });
        format!("loss {trained:.5} trained, {held_out:.5} held out")
    }
}
