//! The balls that the attacker could win this turn, and what a tackle would do to the defence.

use fearless_simd::Simd;

use crate::board::Bitboard;
use crate::generate::lanes::Lanes;
use crate::generate::turns::winners_of;
use crate::position::Position;

#[derive(Clone, Copy)]
pub(super) struct Contest<S: Simd> {
    /// The balls that it could pick up or tackle for. A defender there may not stay.
    pub(super) balls: Lanes<S>,
    /// The attacker's advance up to which a tackle could push a defender back.
    pub(super) pushed_to: u8,
}

impl<S: Simd> Contest<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: &Position) -> Self {
        let mut contest = Self { balls: Lanes::empty(simd), pushed_to: 0 };
        for ball in position.balls().filter(|ball| !position.ours.contains(ball.square())) {
            let winners = winners_of(simd, position, ball);
            if !winners.is_empty() {
                contest.balls = contest.balls | Bitboard::of(ball.square());
                if ball.facing().is_some() {
                    let deepest = winners.furthest_advance(position.side_to_play());
                    contest.pushed_to = contest.pushed_to.max(deepest);
                }
            }
        }
        contest
    }
}
