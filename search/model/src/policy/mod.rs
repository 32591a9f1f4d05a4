//! The policy: how likely each turn is to be the best, as a sum of a few learned weights.

mod features;
mod membership;
mod tables;
mod targets;
mod zones;

use fearless_simd::{Level, Simd, dispatch};
use taka_movegen::{Facing, Position, Square, Turn};

pub use self::features::Scene;
use self::features::{BallStem, RunStem, Stem, ball_after};
pub use self::tables::FEATURES;
use self::targets::{Targets, WIDTH};

/// The stored weight that multiplies a turn's odds by e.
pub const LOGIT_SCALE: i32 = 256;

/// The largest stored weight. A turn's logit then leaves room in 32 bits for its place in a list.
pub const WEIGHT_LIMIT: i16 = 32 * LOGIT_SCALE as i16;

/// The weights are padded to this length, at which a mask takes the place of a bounds check.
const PADDED: usize = FEATURES.next_power_of_two();

/// The weight of each feature.
pub struct Policy(Box<[i16; PADDED + WIDTH]>);

impl Policy {
    pub(crate) fn new(weights: &[i16]) -> Self {
        // The table is built now, so that the first search does not pay for it.
        zones::load();
        let mut padded = weights.to_vec();
        padded.resize(PADDED + WIDTH, 0);
        Self(padded.try_into().expect("the vector has the array's length"))
    }

    /// Replaces `logits` with each turn's, in units of [`LOGIT_SCALE`].
    pub fn score(
        &self,
        position: &Position,
        is_threatened: bool,
        turns: &[Turn],
        logits: &mut Vec<i32>,
    ) {
        logits.resize(turns.len(), 0);
        dispatch!(Level::new(), simd => fill(simd, self, &Scene::new(simd, position, is_threatened), turns, logits));
    }

    #[inline(always)]
    fn weight(&self, feature: usize) -> i32 {
        self.0[feature % PADDED].into()
    }

    /// The weights of a row of the board, from the feature of its first slot on.
    #[inline(always)]
    fn row(&self, feature: usize) -> &[i16; WIDTH] {
        self.0[feature % PADDED..].first_chunk().expect("a row's width follows the padding")
    }
}

/// A sum of weights under way.
#[derive(Clone, Copy)]
struct Sum<'a> {
    policy: &'a Policy,
    total: i32,
}

impl Sum<'_> {
    #[inline(always)]
    fn adder(&mut self) -> impl FnMut(usize) {
        #[inline(always)]
        |feature| self.total += self.policy.weight(feature)
    }
}

/// The generator lists the turns of one stem together, so that stem is scored once.
#[inline(always)]
fn fill<S: Simd>(
    simd: S,
    policy: &Policy,
    scene: &Scene,
    mut turns: &[Turn],
    mut logits: &mut [i32],
) {
    let targets = Targets::new(simd, policy, scene);
    while let Some(&first) = turns.first() {
        let mut shared = Sum { policy, total: 0 };
        let stem = scene.stem(first, &mut shared.adder());
        let done = match &stem {
            Stem::Run(stem) if stem.is_goalie => {
                fill_runs(turns, logits, |to| run_logit(scene, stem, shared, to))
            }
            Stem::Run(stem) => fill_runs(turns, logits, |to| {
                shared.total + to.map_or(0, |to| targets.weigh(policy, scene, stem, to))
            }),
            Stem::Ball(stem) => fill_ball_turns(scene, stem, shared, turns, logits),
        };
        (turns, logits) = (&turns[done..], &mut logits[done..]);
    }
}

/// Scores the turns that share the first one's stem, and gives their number.
#[inline(always)]
fn fill_runs(turns: &[Turn], logits: &mut [i32], logit: impl Fn(Option<Square>) -> i32) -> usize {
    let (mut done, logits) = (0, &mut logits[..turns.len()]);
    while let Some(&turn) = turns.get(done)
        && turn.shares_stem(turns[0])
    {
        logits[done] = logit(turn.target());
        done += 1;
    }
    done
}

/// As [`fill_runs`]. A target's four facings are taken at once, since they share most of the work.
#[inline(always)]
fn fill_ball_turns(
    scene: &Scene,
    stem: &BallStem,
    shared: Sum,
    turns: &[Turn],
    logits: &mut [i32],
) -> usize {
    let (mut done, logits) = (0, &mut logits[..turns.len()]);
    while let Some(&turn) = turns.get(done)
        && turn.shares_stem(turns[0])
    {
        let ball = ball_after(turn);
        let at = ball.square();
        if ball.facing().is_none() {
            logits[done] = ball_logit(scene, stem, shared, at, None);
            done += 1;
        } else if turn.facing_variants().is_some_and(|four| turns[done..].starts_with(&four)) {
            let four = &mut logits[done..done + Facing::ALL.len()];
            four[0] = ball_logit(scene, stem, shared, at, Some(Facing::ALL[0]));
            four[1] = ball_logit(scene, stem, shared, at, Some(Facing::ALL[1]));
            four[2] = ball_logit(scene, stem, shared, at, Some(Facing::ALL[2]));
            four[3] = ball_logit(scene, stem, shared, at, Some(Facing::ALL[3]));
            done += four.len();
        } else {
            logits[done] = ball_logit(scene, stem, shared, at, ball.facing());
            done += 1;
        }
    }
    done
}

#[inline(always)]
fn run_logit(scene: &Scene, stem: &RunStem, mut sum: Sum, to: Option<Square>) -> i32 {
    scene.run(stem, to, &mut sum.adder());
    sum.total
}

#[inline(always)]
fn ball_logit(
    scene: &Scene,
    stem: &BallStem,
    mut sum: Sum,
    at: Square,
    facing: Option<Facing>,
) -> i32 {
    scene.ball(stem, at, facing, &mut sum.adder());
    sum.total
}

#[cfg(test)]
mod tests {
    use super::{Level, Position, Scene, dispatch};
    use crate::Model;

    /// The positions of some random games.
    fn positions() -> impl Iterator<Item = Position> {
        (0..1_000).scan(Position::start(), |position, ply| {
            let turns = position.turns();
            *position = match (position.hash() ^ ply).checked_rem(turns.len() as u64) {
                Some(choice) => position.play_unchecked(turns[choice as usize]),
                None => Position::start(),
            };
            Some(*position)
        })
    }

    fn logits(position: &Position) -> Vec<i32> {
        let mut logits = Vec::new();
        Model::default().policy().score(position, false, &position.turns(), &mut logits);
        logits
    }

    #[test]
    fn a_list_is_scored_as_its_turns_are_one_by_one() {
        for position in positions() {
            let scene = dispatch!(Level::new(), simd => Scene::new(simd, &position, false));
            for (&turn, logit) in position.turns().iter().zip(logits(&position)) {
                let mut alone = 0;
                let mut add =
                    |feature: usize| alone += i32::from(Model::default().policy().0[feature]);
                let stem = scene.stem(turn, &mut add);
                scene.target(&stem, turn, &mut add);
                assert_eq!(logit, alone, "{turn:?} in {position}");
            }
        }
    }

    #[test]
    fn the_policy_is_blind_to_colour() {
        for position in positions() {
            let [mut ours, mut swapped] = [&position, &position.colors_swapped()].map(logits);
            ours.sort_unstable();
            swapped.sort_unstable();
            assert_eq!(ours, swapped, "{position}");
        }
    }
}
