//! Counts turns without building them.

use fearless_simd::prelude::SimdBase;
use fearless_simd::{Simd, u64x4};

use super::fans::fans;
use super::lanes::Lanes;
use super::sink::{Runners, Sink};
use super::turns::all_turns;
use crate::board::{Color, Direction, Square};
use crate::position::Position;
use crate::rulings::move_range;
use crate::turn::Turn;

#[inline(always)]
pub(crate) fn count<S: Simd>(simd: S, position: &Position) -> u32 {
    let zero = u64x4::splat(simd, 0);
    let mut tally = Tally { scalar: 0, singles: zero, fours: zero };
    all_turns(simd, position, &mut tally);
    tally.scalar + (tally.singles + (tally.fours << 2)).reduce_sum() as u32
}

struct Tally<S: Simd> {
    /// Turns that came one at a time.
    scalar: u32,
    singles: u64x4<S>,
    /// Targets that stand for a turn with each facing.
    fours: u64x4<S>,
}

impl<S: Simd> Tally<S> {
    /// Counts the moves along one line for all pieces at once. No two pieces reach one square
    /// along the same line, since one would have to cross the other.
    #[inline(always)]
    fn fill(&mut self, runners: &Runners<S>, direction: Direction) {
        let mut reached = step(runners.pieces, direction) & runners.open;
        for _ in 1..move_range(runners.rules, runners.us, direction) {
            reached = step(runners.pieces | reached, direction) & runners.open;
        }
        self.singles += (reached - runners.loose_balls).partial_counts();
    }

    /// Spelled out, so that each line's shifts and range are constants.
    #[inline(always)]
    fn fill_every_line(&mut self, runners: &Runners<S>) {
        self.fill(runners, Direction::NorthWest);
        self.fill(runners, Direction::North);
        self.fill(runners, Direction::NorthEast);
        self.fill(runners, Direction::West);
        self.fill(runners, Direction::East);
        self.fill(runners, Direction::SouthWest);
        self.fill(runners, Direction::South);
        self.fill(runners, Direction::SouthEast);
    }
}

#[inline(always)]
fn step<S: Simd>(set: Lanes<S>, direction: Direction) -> Lanes<S> {
    let (east, south) = direction.offset();
    let set = match south {
        -1 => set.north(),
        0 => set,
        _ => set.south(),
    };
    match east {
        -1 => set.west(),
        0 => set,
        _ => set.east(),
    }
}

/// Adds three sets square by square, into a set of ones and a set of twos.
#[inline(always)]
fn add<S: Simd>(first: Lanes<S>, second: Lanes<S>, third: Lanes<S>) -> (Lanes<S>, Lanes<S>) {
    let odd = first ^ second;
    (odd ^ third, (first & second) | (odd & third))
}

impl<S: Simd> Sink<S> for Tally<S> {
    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        match runners.us {
            Color::White => self.fill_every_line(&Runners { us: Color::White, ..runners }),
            Color::Black => self.fill_every_line(&Runners { us: Color::Black, ..runners }),
        }
    }

    #[inline(always)]
    fn goalie_moves(&mut self, from: Square, runners: Runners<S>) {
        let fans = fans(runners.rules, runners.us, from, &runners.open.store());
        self.scalar += u32::from(fans[0].len + fans[1].len);
        if !(runners.pieces & runners.near_loose_balls).is_empty() {
            for ball in runners.loose_balls.squares() {
                let offset = ball.slot() as isize - from.slot() as isize;
                for fan in fans {
                    let mut offsets = fan.offsets.iter().take(fan.len.into());
                    self.scalar -= u32::from(offsets.any(|&own| isize::from(own) == offset));
                }
            }
        }
    }

    #[inline(always)]
    fn one(&mut self, _: Turn) {
        self.scalar += 1;
    }

    #[inline(always)]
    fn each(&mut self, _: Turn, targets: Lanes<S>) {
        self.singles += targets.partial_counts();
    }

    #[inline(always)]
    fn each_facing(&mut self, _: Turn, targets: Lanes<S>) {
        self.fours += targets.partial_counts();
    }

    /// A pair of neighbours meets on one square: the collector's, moved to the ball's column.
    /// So the pairs are the products of two sums of three, square by square.
    #[inline(always)]
    fn collects(&mut self, _: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        let (space_ones, space_twos) = add(spaces.north(), spaces, spaces.south());
        let (mate_ones, mate_twos) = add(collectors.west(), collectors, collectors.east());
        let twos =
            (space_ones & mate_twos).partial_counts() + (space_twos & mate_ones).partial_counts();
        let fours = (space_twos & mate_twos).partial_counts();
        self.fours += (space_ones & mate_ones).partial_counts() + (twos << 1) + (fours << 2);
    }
}
