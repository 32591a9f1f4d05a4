//! Scores a list of turns. The generator lists those of one stem together, so a stem is scored once.

use fearless_simd::Simd;
use taka_movegen::{Square, Turn};

use super::facings::Facings;
use super::features::{BallStem, RunStem, Scene, Stem, ball_after};
use super::targets::{PieceTargets, Targets};
use super::{Policy, Weights};

pub(super) struct Scorer<'a, S: Simd> {
    weights: Weights<'a>,
    scene: &'a Scene,
    targets: Targets,
    facings: Facings<'a, S>,
}

impl<'a, S: Simd> Scorer<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, policy: &'a Policy, scene: &'a Scene) -> Self {
        let weights = Weights(&policy.weights);
        let facings = Facings::new(simd, weights, &policy.by_facing, scene);
        Self { weights, scene, targets: Targets::new(simd, weights, scene), facings }
    }

    #[inline(always)]
    pub(super) fn fill(&self, mut turns: &[Turn], mut logits: &mut [i32]) {
        while !turns.is_empty() {
            let done = self.fill_stem(turns, logits);
            (turns, logits) = (&turns[done..], &mut logits[done..]);
        }
    }

    /// Scores the turns that share the first one's stem, and gives their number.
    #[inline(always)]
    fn fill_stem(&self, turns: &[Turn], logits: &mut [i32]) -> usize {
        let (scene, mut shared) = (self.scene, 0);
        let stem = scene.stem(turns[0], &mut self.weights.adder(&mut shared));
        match &stem {
            Stem::Run(stem) if stem.is_goalie => {
                fill_each(turns, logits, |to| self.goalie_run(stem, shared, to))
            }
            Stem::Run(stem) => {
                fill_moves(scene, self.targets.of_piece(self.weights, stem, shared), turns, logits)
            }
            Stem::Ball(stem) if turns[0].facing_variants().is_none() => {
                fill_each(turns, logits, |to| to.map_or(0, |to| self.loose_ball(stem, shared, to)))
            }
            Stem::Ball(stem) => fill_facings(
                turns,
                logits,
                #[inline(always)]
                |at| self.facings.weigh(scene, stem, shared, scene.seen(at)),
            ),
        }
    }

    #[inline(always)]
    fn goalie_run(&self, stem: &RunStem, mut logit: i32, to: Option<Square>) -> i32 {
        self.scene.run(stem, to.map(|to| self.scene.seen(to)), &mut self.weights.adder(&mut logit));
        logit
    }

    #[inline(always)]
    fn loose_ball(&self, stem: &BallStem, mut logit: i32, to: Square) -> i32 {
        self.scene.ball(stem, self.scene.seen(to), None, &mut self.weights.adder(&mut logit));
        logit
    }
}

/// Most turns pass through this loop, which in a function of its own has the registers to itself.
#[inline(never)]
fn fill_moves(scene: &Scene, piece: PieceTargets, turns: &[Turn], logits: &mut [i32]) -> usize {
    fill_each(turns, logits, |to| to.map_or(0, |to| piece.weigh(scene, scene.seen(to))))
}

/// Scores the turns of a stem one by one, by their targets.
#[inline(always)]
fn fill_each(turns: &[Turn], logits: &mut [i32], logit: impl Fn(Option<Square>) -> i32) -> usize {
    let (first, mut done, logits) = (turns[0], 0, &mut logits[..turns.len()]);
    while let Some(&turn) = turns.get(done)
        && turn.shares_stem(first)
    {
        logits[done] = logit(turn.target());
        done += 1;
    }
    done
}

/// The same for turns that end with a facing, where a target gives the logits of all four.
#[inline(always)]
fn fill_facings(turns: &[Turn], logits: &mut [i32], four_at: impl Fn(Square) -> [i32; 4]) -> usize {
    let (first, mut done, logits) = (turns[0], 0, &mut logits[..turns.len()]);
    while let Some(&turn) = turns.get(done)
        && turn.shares_stem(first)
    {
        let ball = ball_after(turn);
        let four = four_at(ball.square());
        if turns[done..].first_chunk().is_some_and(|next| turn.facing_variants() == Some(*next)) {
            logits[done..][..four.len()].copy_from_slice(&four);
            done += four.len();
        } else {
            logits[done] = ball.facing().map_or(0, |facing| four[facing as usize]);
            done += 1;
        }
    }
    done
}
