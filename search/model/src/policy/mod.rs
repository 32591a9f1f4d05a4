//! The policy: how likely each turn is to be the best, as a sum of a few learned weights.

mod facings;
mod features;
mod membership;
mod scorer;
mod tables;
mod targets;
mod zones;

use fearless_simd::{Level, dispatch};
use taka_movegen::{Position, Turn};

use self::facings::FacingWeights;
pub use self::features::Scene;
use self::scorer::Scorer;
pub use self::tables::FEATURES;
use crate::perspective::SLOTS;

/// The stored weight that multiplies a turn's odds by e.
pub const LOGIT_SCALE: i32 = 256;

/// The largest stored weight. A turn's logit then leaves room in 32 bits for its place in a list.
pub const WEIGHT_LIMIT: i16 = 32 * LOGIT_SCALE as i16;

/// The weights are padded to this length, at which a mask takes the place of a bounds check.
const PADDED: usize = FEATURES.next_power_of_two();

/// The most weights that are taken as one table: one for the spread of each slot.
const MAX_RUN: usize = 2 * SLOTS;

/// The weight of each feature.
pub struct Policy {
    weights: Box<[i16; PADDED + MAX_RUN]>,
    by_facing: FacingWeights,
}

impl Policy {
    pub(crate) fn new(weights: &[i16]) -> Self {
        // The table is built now, so that the first search does not pay for it.
        zones::load();
        let mut padded = weights.to_vec();
        padded.resize(PADDED + MAX_RUN, 0);
        let weights: Box<_> = padded.try_into().expect("the vector has the array's length");
        Self { by_facing: FacingWeights::new(Weights(&weights)), weights }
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
        self.score_into(position, is_threatened, turns, logits);
    }

    /// The same, into a place for each turn.
    pub fn score_into(
        &self,
        position: &Position,
        is_threatened: bool,
        turns: &[Turn],
        logits: &mut [i32],
    ) {
        dispatch!(Level::new(), simd => {
            Scorer::new(simd, self, &Scene::new(simd, position, is_threatened)).fill(turns, logits);
        });
    }
}

/// A policy's weights, as one pointer that can stay in a register.
#[derive(Clone, Copy)]
struct Weights<'a>(&'a [i16; PADDED + MAX_RUN]);

impl<'a> Weights<'a> {
    #[inline(always)]
    fn get(self, feature: usize) -> i32 {
        self.0[feature % PADDED].into()
    }

    /// The weights of some features in a row, at most [`MAX_RUN`].
    #[inline(always)]
    fn run<const LEN: usize>(self, first: usize) -> &'a [i16; LEN] {
        self.0[first % PADDED..].first_chunk().expect("the longest run follows the padding")
    }

    /// Adds the weight of each feature that it is given to `total`.
    #[inline(always)]
    fn adder(self, total: &mut i32) -> impl FnMut(usize) {
        #[inline(always)]
        move |feature| *total += self.get(feature)
    }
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
                    |feature: usize| alone += i32::from(Model::default().policy().weights[feature]);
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
