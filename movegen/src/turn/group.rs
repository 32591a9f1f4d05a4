//! Several turns in one SIMD vector, with the accessors of [`Turn`] for all lanes at once.

use fearless_simd::prelude::{Bytes, Select, SimdBase};
use fearless_simd::{Simd, mask32x8, u8x32, u32x8};

use super::{
    FINISH_SHIFT, FROM_SHIFT, Finish, OPENING_SHIFT, Opening, STATE_SHIFT, Turn, VIA_SHIFT,
};
use crate::board::{Bitboard, Square};

/// The turns in a group.
pub(crate) const GROUP: usize = 8;

#[derive(Clone, Copy)]
pub(crate) struct TurnGroup<S: Simd>(u32x8<S>);

/// A square for each turn of a group.
#[derive(Clone, Copy)]
pub(crate) struct SquareGroup<S: Simd>(u32x8<S>);

impl<S: Simd> TurnGroup<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, turns: &[Turn; GROUP]) -> Self {
        let mut bits = [0; GROUP];
        for place in 0..GROUP {
            bits[place] = turns[place].0;
        }
        Self(u32x8::load_array(simd, bits))
    }

    #[inline(always)]
    pub(crate) fn travel(self) -> (SquareGroup<S>, SquareGroup<S>) {
        let (from, via, to) = (self.square(FROM_SHIFT), self.square(VIA_SHIFT), self.square(0));
        let ends_with_arrival = self.finish().simd_le(Finish::Collect as u32);
        (
            SquareGroup(self.win_ball().select(from, via)),
            SquareGroup(ends_with_arrival.select(to, via)),
        )
    }

    #[inline(always)]
    pub(crate) fn play_ball_on(self, square: Square) -> mask32x8<S> {
        let origin = self.win_ball().select(self.square(VIA_SHIFT), self.square(FROM_SHIFT));
        origin.simd_eq(square.slot() as u32) & !(self.0 >> STATE_SHIFT).simd_eq(0)
    }

    #[inline(always)]
    pub(crate) fn tackle(self) -> mask32x8<S> {
        (self.0 >> OPENING_SHIFT).simd_eq(Opening::Tackle as u32)
    }

    #[inline(always)]
    pub(crate) fn score(self) -> mask32x8<S> {
        self.finish().simd_eq(Finish::Shot as u32)
    }

    #[inline(always)]
    fn win_ball(self) -> mask32x8<S> {
        (self.0 >> OPENING_SHIFT).simd_ge(Opening::Pickup as u32)
    }

    #[inline(always)]
    fn finish(self) -> u32x8<S> {
        self.0 >> FINISH_SHIFT & 7
    }

    #[inline(always)]
    fn square(self, shift: u32) -> u32x8<S> {
        self.0 >> shift & u32::from(u8::MAX)
    }
}

impl<S: Simd> SquareGroup<S> {
    #[inline(always)]
    pub(crate) fn equal(self, other: Self) -> mask32x8<S> {
        self.0.simd_eq(other.0)
    }

    #[inline(always)]
    pub(crate) fn are(self, square: Square) -> mask32x8<S> {
        self.0.simd_eq(square.slot() as u32)
    }

    /// Looks up the byte of the set that holds each square, and then its bit.
    #[inline(always)]
    pub(crate) fn are_in(self, set: &Bitboard) -> mask32x8<S> {
        let bytes = u8x32::load_array(self.0.simd, bytemuck::cast(set.0.map(u16::to_le)));
        let each_bit = u8x32::from_fn(self.0.simd, |place| 1 << (place % 8));
        let found = bytes.swizzle_dyn((self.0 >> 3).bitcast::<u8x32<S>>());
        let bits = each_bit.swizzle_dyn_within_blocks((self.0 & 7).bitcast::<u8x32<S>>());
        !((found & bits).bitcast::<u32x8<S>>() & u32::from(u8::MAX)).simd_eq(0)
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::prelude::SimdMask;
    use fearless_simd::{Level, Simd, dispatch};

    use super::{GROUP, Opening, Square, Turn, TurnGroup};
    use crate::Position;

    fn assert_agreement<S: Simd>(simd: S, position: &Position, turns: &[Turn; GROUP]) {
        let (group, ball) = (TurnGroup::new(simd, turns), position.ball_slots()[0].square());
        let ((start, end), mut set) = (group.travel(), position.ours.grown() - position.theirs);
        set.insert(Square::CIRCLE);
        let (starts_in, ends_in) = (start.are_in(&set), end.are_in(&set));
        let (plays_ball, stays) = (group.play_ball_on(ball), start.equal(end));
        let masks = [starts_in, ends_in, stays, plays_ball, group.tackle(), group.score()];
        for (place, turn) in turns.iter().enumerate() {
            let (start, end) = turn.travel();
            let alone = [
                set.contains(start),
                set.contains(end),
                start == end,
                !turn.is_run() && turn.ball_origin() == ball,
                turn.opening() == Opening::Tackle,
                turn.is_goal(),
            ];
            assert_eq!(masks.map(|mask| mask.to_bitmask() >> place & 1 == 1), alone, "{turn:?}");
        }
    }

    #[test]
    fn a_group_answers_as_its_turns_do_one_by_one() {
        for position in Position::random_walk().take(2_000) {
            for group in position.turns().as_chunks().0 {
                dispatch!(Level::new(), simd => assert_agreement(simd, &position, group));
                dispatch!(Level::baseline(), simd => assert_agreement(simd, &position, group));
            }
        }
    }
}
