//! Several turns in one SIMD vector, with the accessors of [`Turn`] for all lanes at once.

use fearless_simd::prelude::{Select, SimdBase, SimdCombine};
use fearless_simd::{Simd, mask8x32, u8x32};

use super::{FINISH_SHIFT, Finish, OPENING_SHIFT, Opening, STATE_SHIFT, Turn};
use crate::board::{Bitboard, Square};

/// The turns in a group.
pub(crate) const GROUP: usize = 32;

/// A vector for each of a turn's four bytes.
#[derive(Clone, Copy)]
pub(crate) struct TurnGroup<S: Simd> {
    to: u8x32<S>,
    via: u8x32<S>,
    from: u8x32<S>,
    tag: u8x32<S>,
}

/// A square for each turn of a group.
#[derive(Clone, Copy)]
pub(crate) struct SquareGroup<S: Simd>(u8x32<S>);

const fn finish_tag(finish: Finish) -> u8 {
    (finish as u8) << (FINISH_SHIFT - STATE_SHIFT)
}

/// The least tag of an opening, which has the highest bits.
const fn opening_tag(opening: Opening) -> u8 {
    (opening as u8) << (OPENING_SHIFT - STATE_SHIFT)
}

impl<S: Simd> TurnGroup<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, turns: &[Turn; GROUP]) -> Self {
        let mut bits = [0; GROUP];
        for place in 0..GROUP {
            bits[place] = turns[place].0.to_le();
        }
        let [first, last]: [[u8; 64]; 2] = bytemuck::cast(bits);
        let (first, last) =
            (simd.load_four_interleaved_u8x16(&first), simd.load_four_interleaved_u8x16(&last));
        Self {
            to: first[0].combine(last[0]),
            via: first[1].combine(last[1]),
            from: first[2].combine(last[2]),
            tag: first[3].combine(last[3]),
        }
    }

    #[inline(always)]
    pub(crate) fn travel(self) -> (SquareGroup<S>, SquareGroup<S>) {
        let ends_with_arrival = self.finish().simd_le(finish_tag(Finish::Collect));
        (
            SquareGroup(self.win_ball().select(self.from, self.via)),
            SquareGroup(ends_with_arrival.select(self.to, self.via)),
        )
    }

    #[inline(always)]
    pub(crate) fn play_ball_on(self, square: Square) -> mask8x32<S> {
        SquareGroup(self.win_ball().select(self.via, self.from)).are(square) & !self.tag.simd_eq(0)
    }

    #[inline(always)]
    pub(crate) fn tackle(self) -> mask8x32<S> {
        self.tag.simd_ge(opening_tag(Opening::Tackle))
    }

    #[inline(always)]
    pub(crate) fn score(self) -> mask8x32<S> {
        self.finish().simd_eq(finish_tag(Finish::Shot))
    }

    #[inline(always)]
    fn win_ball(self) -> mask8x32<S> {
        self.tag.simd_ge(opening_tag(Opening::Pickup))
    }

    #[inline(always)]
    fn finish(self) -> u8x32<S> {
        self.tag & (opening_tag(Opening::Kick) - finish_tag(Finish::Dribble))
    }
}

impl<S: Simd> SquareGroup<S> {
    #[inline(always)]
    pub(crate) fn equal(self, other: Self) -> mask8x32<S> {
        self.0.simd_eq(other.0)
    }

    #[inline(always)]
    pub(crate) fn are(self, square: Square) -> mask8x32<S> {
        self.0.simd_eq(square.slot() as u8)
    }

    /// Looks up the byte of the set that holds each square, and then its bit.
    #[inline(always)]
    pub(crate) fn are_in(self, set: &Bitboard) -> mask8x32<S> {
        let bytes = u8x32::load_array(self.0.simd, bytemuck::cast(set.0.map(u16::to_le)));
        let each_bit = u8x32::from_fn(self.0.simd, |place| 1 << (place % 8));
        let bits = each_bit.swizzle_dyn_within_blocks(self.0 & 7);
        (bytes.swizzle_dyn(self.0 >> 3) & bits).simd_eq(bits)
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
