//! A position's turns in the policy's order, sorted only as far as they are taken.

use taka_movegen::{Position, Turn};

use crate::model::policy::Policy;

/// A key is a turn's rating, with the turn's place in the list below it.
const PLACE_BITS: u32 = 12;
const LAST_PLACE: i32 = (1 << PLACE_BITS) - 1;
const TAKEN: i32 = i32::MIN;

#[derive(Default)]
pub(crate) struct Ranking {
    keys: Vec<i32>,
}

/// A turn's place in the list that was rated, and its rating.
#[derive(Clone, Copy)]
pub(crate) struct Rated {
    pub(crate) place: usize,
    pub(crate) rating: i32,
}

impl Ranking {
    /// Rates each turn by its logit, as `adjust` leaves it.
    #[inline(always)]
    pub(crate) fn rate(
        &mut self,
        policy: &Policy,
        position: &Position,
        is_threatened: bool,
        turns: &[Turn],
        adjust: impl FnOnce(&mut [i32]),
    ) {
        if turns.is_empty() {
            return self.keys.clear();
        }
        policy.score(position, is_threatened, turns, &mut self.keys);
        adjust(&mut self.keys);
        for (place, key) in self.keys.iter_mut().enumerate() {
            *key = *key << PLACE_BITS | (LAST_PLACE - place as i32);
        }
    }

    /// The best turn not yet taken. Few are ever taken, so a vectorised scan for each beats a sort.
    #[inline(always)]
    pub(crate) fn best(&self) -> Option<Rated> {
        let mut key = TAKEN;
        for &other in &self.keys {
            key = key.max(other);
        }
        let place = (LAST_PLACE - (key & LAST_PLACE)) as usize;
        (key != TAKEN).then_some(Rated { place, rating: key >> PLACE_BITS })
    }

    #[inline(always)]
    pub(crate) fn take_best(&mut self) -> Option<Rated> {
        let best = self.best()?;
        self.take(best.place);
        Some(best)
    }

    pub(crate) fn take(&mut self, place: usize) {
        self.keys[place] = TAKEN;
    }
}
