//! A position's turns in the policy's order, sorted only as far as they are taken.

use fearless_simd::prelude::{Select, SimdBase};
use fearless_simd::{Simd, i32x16};

/// A key is a turn's rating, with the turn's place in the list below it.
const PLACE_BITS: u32 = 12;
const LAST_PLACE: i32 = (1 << PLACE_BITS) - 1;
const TAKEN: i32 = i32::MIN;
const LANES: usize = 16;

#[derive(Default)]
pub(crate) struct Ranking {
    /// Filled up to whole vectors with keys that count as taken.
    keys: Vec<i32>,
}

/// A turn's place in the list that was rated, and its rating.
#[derive(Clone, Copy)]
pub(crate) struct Rated {
    pub(crate) place: usize,
    pub(crate) rating: i32,
}

impl Ranking {
    /// Ranks so many turns by the ratings that `rate` fills in.
    #[inline(always)]
    pub(crate) fn refill<S: Simd>(&mut self, simd: S, turns: usize, rate: impl FnOnce(&mut [i32])) {
        self.keys.resize(turns.next_multiple_of(LANES), 0);
        if turns > 0 {
            rate(&mut self.keys[..turns]);
        }
        let mut places = i32x16::from_fn(simd, |lane| lane as i32);
        for keys in self.keys.as_chunks_mut().0 {
            let packed = i32x16::load_array_ref(simd, keys) << PLACE_BITS | (LAST_PLACE - places);
            let is_turn = places.simd_lt(turns as i32);
            *keys = is_turn.select(packed, i32x16::splat(simd, TAKEN)).to_array();
            places += LANES as i32;
        }
    }

    /// The best turn not yet taken. Few are ever taken, so a vectorised scan for each beats a sort.
    #[inline(always)]
    pub(crate) fn best<S: Simd>(&self, simd: S) -> Option<Rated> {
        let mut best = i32x16::splat(simd, TAKEN);
        for keys in self.keys.as_chunks().0 {
            best = best.max(i32x16::load_array_ref(simd, keys));
        }
        let key = best.reduce_max();
        let place = (LAST_PLACE - (key & LAST_PLACE)) as usize;
        (key != TAKEN).then_some(Rated { place, rating: key >> PLACE_BITS })
    }

    #[inline(always)]
    pub(crate) fn take_best<S: Simd>(&mut self, simd: S) -> Option<Rated> {
        let best = self.best(simd)?;
        self.take(best.place);
        Some(best)
    }

    pub(crate) fn take(&mut self, place: usize) {
        self.keys[place] = TAKEN;
    }
}
