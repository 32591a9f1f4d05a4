//! Scores the four facings of a ball's new carrier at once, from weights that lie side by side.

use std::array::from_fn;

use fearless_simd::prelude::{Select, SimdBase};
use fearless_simd::{Simd, i32x4};
use taka_movegen::{Color, Facing, Square};

use super::features::{BallStem, Scene, VIEW};
use super::zones::Landing;
use super::{Weights, tables as table};
use crate::perspective::{OFFSETS, SLOTS};
use crate::threat_maps::DANGERS;

const FACINGS: usize = Facing::ALL.len();

/// A number for each of [`Facing::ALL`], as the mover sees them.
type Four = [i32; FACINGS];

/// A copy of the tables that depend on the facing, with that as their last index.
pub(super) struct FacingWeights {
    travels: Vec<Four>,
    arrives: Box<[Four; SLOTS]>,
    rings: Box<[Four; table::RINGS]>,
    /// By the danger and the square's rewards, and then by whether the carrier is tacklable.
    rewards: Vec<[[Four; 2]; table::MEMBERSHIPS]>,
}

impl FacingWeights {
    pub(super) fn new(weights: Weights) -> Self {
        let four = |feature: &dyn Fn(usize) -> usize| from_fn(|hold| weights.get(feature(hold)));
        let travel = |place: usize| {
            four(&|hold| table::BALL_TRAVELS.at([hold, place / OFFSETS, place % OFFSETS]))
        };
        let reward = |danger, rewards| {
            from_fn(|faced| four(&|hold| table::REWARDS.at([danger, hold, faced, rewards])))
        };
        Self {
            travels: (0..table::PARTS * OFFSETS).map(travel).collect(),
            arrives: Box::new(from_fn(|slot| four(&|hold| table::BALL_ARRIVES.at([hold, slot])))),
            rings: Box::new(from_fn(|ring| four(&|hold| table::BALL_RING.at([hold, ring])))),
            rewards: (0..DANGERS)
                .map(|danger| from_fn(|rewards| reward(danger, rewards)))
                .collect(),
        }
    }
}

/// Those weights, for one scene.
pub(super) struct Facings<'a, S: Simd> {
    weights: Weights<'a>,
    travels: &'a [Four],
    arrives: &'a [Four; SLOTS],
    rings: &'a [Four; table::RINGS],
    rewards: &'a [[Four; 2]; table::MEMBERSHIPS],
    /// [`Scene::tackling`], in lanes.
    tackling: i32x4<S>,
}

impl<'a, S: Simd> Facings<'a, S> {
    #[inline(always)]
    pub(super) fn new(
        simd: S,
        weights: Weights<'a>,
        own: &'a FacingWeights,
        scene: &Scene,
    ) -> Self {
        Self {
            weights,
            travels: &own.travels,
            arrives: &own.arrives,
            rings: &own.rings,
            rewards: &own.rewards[scene.danger],
            tackling: i32x4::load_array(simd, scene.tackling.map(i32::from)),
        }
    }

    /// For each of [`Facing::ALL`] on the real board, `shared` and the weights that [`Scene::ball`] names.
    #[inline(always)]
    pub(super) fn weigh(&self, scene: &Scene, stem: &BallStem, shared: i32, at: Square) -> Four {
        let simd = self.tackling.simd;
        let load = |four| i32x4::load_array_ref(simd, four);
        let (ring, mut shared) = (scene.opponents_next_to(stem, at), shared);
        stem.arrival(at, &mut |feature| shared += self.weights.get(feature));
        let place = stem.travel.wrapping_add(VIEW.spread(at));
        let either_way = load(&self.travels[place])
            + load(&self.arrives[VIEW.slot(at)])
            + load(&self.rings[usize::from(ring)])
            + shared;
        let [safe, tacklable] = &self.rewards[usize::from(scene.rewards.of(at))];
        let (landing, row) = (Landing(scene.landings.of(at)), VIEW.advance(at));
        let is_safe = (self.tackling & i32::from(ring)).simd_eq(0);
        let logits = either_way
            + is_safe.select(
                load(safe) + self.carrier(stem, row, 0, landing),
                load(tacklable) + self.carrier(stem, row, 1, landing),
            );
        let [north, south, east, west] = logits.to_array();
        let turned = i32x4::load_array(simd, [south, north, east, west]);
        let is_whites = i32x4::splat(simd, scene.mover as i32).simd_eq(Color::White as i32);
        is_whites.select(logits, turned).to_array()
    }

    #[inline(always)]
    fn carrier(&self, stem: &BallStem, row: usize, faced: usize, landing: Landing) -> i32x4<S> {
        let simd = self.tackling.simd;
        let [alone, assisting] = *self.weights.run(stem.carrier(row, faced, landing));
        let assists =
            i32x4::load_array(simd, Landing::ASSISTS.map(i32::from)) & i32::from(landing.0);
        assists
            .simd_eq(0)
            .select(i32x4::splat(simd, alone.into()), i32x4::splat(simd, assisting.into()))
    }
}
