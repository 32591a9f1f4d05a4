//! Bulk counting: counts the legal turns by population count, without listing them.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, u64x4};

use super::fans::Fans;
use super::lanes::Lanes;
use super::lines;
use super::pitch::{Pitch, free_pieces};
use super::sink::{Runners, Sink, each_line};
use super::turns::{all_turns, ball_wins, follow_ups};
use crate::board::{Ball, Color, Facing, Square};
use crate::position::Position;
use crate::turn::Turn;

#[inline(always)]
pub(crate) fn count<S: Simd>(simd: S, position: &Position) -> u32 {
    let mut counter = Counter::new(simd);
    all_turns(simd, position, &mut counter);
    counter.total()
}

/// The turns that win a ball that the side to play does not hold.
#[inline(always)]
pub(crate) fn count_wins<S: Simd>(simd: S, position: &Position, ball: Ball) -> u32 {
    let mut counter = Counter::new(simd);
    ball_wins(simd, position, ball, &mut counter);
    counter.total()
}

/// The tackles on an opposing carrier, added up over its four facings. Its facing decides who may
/// tackle, but not what follows.
#[inline(always)]
pub(crate) fn count_tackles<S: Simd>(simd: S, position: &Position, carrier: Square) -> u32 {
    let neighbours = free_pieces(simd, position) & lines::neighbours(carrier);
    if neighbours.is_empty() {
        return 0;
    }
    let (before, mut total) = (Pitch::new(simd, position, carrier), 0);
    for from in neighbours.squares() {
        let mut counter = Counter::new(simd);
        follow_ups(&before, position, Ball::new(carrier, Some(Facing::North)), from, &mut counter);
        let turns = counter.total();
        for facing in Facing::ALL {
            total +=
                turns * u32::from(lines::tackle_zone(before.rules, carrier, facing).contains(from));
        }
    }
    total
}

pub(super) struct Counter<S: Simd> {
    /// Turns that came one at a time.
    scalar: u32,
    singles: u64x4<S>,
    /// Targets that stand for a turn with each facing.
    fours: u64x4<S>,
}

impl<S: Simd> Counter<S> {
    #[inline(always)]
    pub(super) fn new(simd: S) -> Self {
        let zero = u64x4::splat(simd, 0);
        Self { scalar: 0, singles: zero, fours: zero }
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u32 {
        self.scalar + (self.singles + (self.fours << 2)).reduce_sum() as u32
    }

    /// Adds one turn for each target.
    #[inline(always)]
    pub(super) fn add_each(&mut self, targets: Lanes<S>) {
        self.singles += targets.partial_counts();
    }

    #[inline(always)]
    fn fill_every_line(&mut self, runners: &Runners<S>) {
        each_line!(direction => { self.add_each(runners.ends_along(direction)); });
    }
}

impl<S: Simd> Sink<S> for Counter<S> {
    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        match runners.us {
            Color::White => self.fill_every_line(&Runners { us: Color::White, ..runners }),
            Color::Black => self.fill_every_line(&Runners { us: Color::Black, ..runners }),
        }
    }

    #[inline(always)]
    fn goalie_moves(&mut self, from: Square, runners: Runners<S>) {
        let fans = Fans::new(&runners).of(from);
        self.scalar += (fans[0].len() + fans[1].len()) as u32;
        if !(runners.pieces & runners.near_loose_balls).is_empty() {
            for ball in runners.loose_balls.squares() {
                let offset = ball.slot() as isize - from.slot() as isize;
                for fan in fans {
                    let mut offsets = fan.iter();
                    self.scalar -= u32::from(offsets.any(|&own| isize::from(own) == offset));
                }
            }
        }
    }

    #[inline(always)]
    fn these<const COUNT: usize>(&mut self, _: [Turn; COUNT]) {
        self.scalar += COUNT as u32;
    }

    #[inline(always)]
    fn each(&mut self, _: Turn, targets: Lanes<S>) {
        self.add_each(targets);
    }

    #[inline(always)]
    fn each_facing(&mut self, _: Turn, targets: Lanes<S>) {
        self.fours += targets.partial_counts();
    }

    /// A pair of neighbours meets on one square: the collector's, moved to the ball's column.
    /// So the pairs are the products of two sums of three, square by square.
    #[inline(always)]
    fn collects(&mut self, _: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        let (space_ones, space_twos) = Lanes::add(spaces.north(), spaces, spaces.south());
        let (mate_ones, mate_twos) = Lanes::add(collectors.west(), collectors, collectors.east());
        let twos =
            (space_ones & mate_twos).partial_counts() + (space_twos & mate_ones).partial_counts();
        let fours = (space_twos & mate_twos).partial_counts();
        self.fours += (space_ones & mate_ones).partial_counts() + (twos << 1) + (fours << 2);
    }
}
