//! The policy: how likely each turn is to be the best, as a sum of a few learned weights.

mod features;
mod zones;

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use taka_movegen::internals::share_stem;
use taka_movegen::{Position, Turn};

pub use self::features::{FEATURES, Scene};
use super::weights::POLICY;

/// The stored weight that multiplies a turn's odds by e.
pub const LOGIT_SCALE: i32 = 256;

/// The weights are padded to this length, at which a mask takes the place of a bounds check.
const PADDED: usize = FEATURES.next_power_of_two();

static WEIGHTS: LazyLock<Vec<i16>> = LazyLock::new(|| {
    let mut weights = POLICY.read(FEATURES);
    weights.resize(PADDED, 0);
    weights
});

pub(super) fn load() {
    LazyLock::force(&WEIGHTS);
    zones::load();
}

/// Replaces `logits` with each turn's, in units of [`LOGIT_SCALE`].
pub(crate) fn score(
    position: &Position,
    is_threatened: bool,
    turns: &[Turn],
    logits: &mut Vec<i32>,
) {
    logits.resize(turns.len(), 0);
    dispatch!(Level::new(), _ => fill(&Scene::new(position, is_threatened), turns, logits));
}

/// The generator lists the turns of one stem together, so that stem is scored once.
#[inline(always)]
fn fill(scene: &Scene, turns: &[Turn], logits: &mut [i32]) {
    let (weights, logits) = (&WEIGHTS[..PADDED], &mut logits[..turns.len()]);
    let mut place = 0;
    while let Some(&first) = turns.get(place) {
        let mut shared = 0;
        let stem = scene.stem(
            first,
            #[inline(always)]
            |feature| shared += i32::from(weights[feature % PADDED]),
        );
        while let Some(&turn) = turns.get(place)
            && share_stem(turn, first)
        {
            let mut total = shared;
            scene.target(
                &stem,
                turn,
                #[inline(always)]
                |feature| total += i32::from(weights[feature % PADDED]),
            );
            logits[place] = total;
            place += 1;
        }
    }
}
