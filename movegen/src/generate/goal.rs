//! Whether the side to play can score this turn. Most positions need one lookup for each ball.
//!
//! The rest is kept [`apart`], or the compiler would prepare for it in every position.

use fearless_simd::Simd;

use super::lanes::{Lanes, apart};
use super::lines::{self, Aim};
use super::pitch::Pitch;
use super::regions::{Regions, continuable};
use super::turns::{winners_of, won_by};
use crate::board::{Ball, Facing, Square};
use crate::position::Position;
use crate::turn::{Finish, Opening, Turn};

/// A turn that scores, if the side to play has one.
#[inline(always)]
pub(crate) fn goal_turn<S: Simd>(simd: S, position: &Position) -> Option<Turn> {
    if position.is_lost() {
        return None;
    }
    for ball in position.ball_slots() {
        let goal = match ball.facing() {
            Some(facing) if position.ours.contains(ball.square()) => {
                carrier_goal(simd, position, ball.square(), facing)
            }
            _ => goal_after_winning(simd, position, ball),
        };
        if goal.is_some() {
            return goal;
        }
    }
    None
}

#[inline(always)]
fn carrier_goal<S: Simd>(
    simd: S,
    position: &Position,
    from: Square,
    facing: Facing,
) -> Option<Turn> {
    let shooting = &Regions::of(position.side_to_play()).shooting;
    let rules = position.rules();
    let [first_lines, last_lines] = lines::rays(from, Aim::facing(rules, facing).lines());
    let in_view = Lanes::load(simd, first_lines) | last_lines;
    let strikers = in_view & &position.ours & shooting & continuable(rules, from);
    if !shooting.contains(from) && strikers.is_empty() {
        return None;
    }
    apart(
        simd,
        #[inline(always)]
        || {
            position.specialised(
                #[inline(always)]
                |position| kicked_goal(position, from, facing, strikers),
            )
        },
    )
}

/// A shot of the carrier on `from`, or a one-two through one of `strikers`.
#[inline(always)]
fn kicked_goal<S: Simd>(
    position: &Position,
    from: Square,
    facing: Facing,
    strikers: Lanes<S>,
) -> Option<Turn> {
    let pitch = Pitch::new(strikers.simd(), position, from);
    let first = pitch.kicks(from, facing);
    if !first.shots.is_empty() {
        return shot(Opening::None, from, from, first.shots);
    }
    for middle in pitch.middles(from, first.passes & strikers).squares() {
        let shots = pitch.second_shots(from, middle);
        if !shots.is_empty() {
            return shot(Opening::Kick, from, middle, shots);
        }
    }
    None
}

/// No goalie jumps within range of a shot, so what it may do after an activation plays no part.
#[inline(always)]
fn goal_after_winning<S: Simd>(simd: S, position: &Position, ball: Ball) -> Option<Turn> {
    let at = ball.square();
    if !Regions::of(position.side_to_play()).shooting.contains(at) {
        return None;
    }
    let winners = winners_of(simd, position, ball);
    if winners.is_empty() {
        return None;
    }
    apart(
        simd,
        #[inline(always)]
        || won_goal(simd, position, ball, winners),
    )
}

#[inline(always)]
fn won_goal<S: Simd>(simd: S, position: &Position, ball: Ball, winners: Lanes<S>) -> Option<Turn> {
    let at = ball.square();
    for from in winners.squares() {
        let (opening, facing, pitch) =
            won_by(&Pitch::new(simd, position, at), position, ball, from);
        let shots = pitch.kicks(at, facing).shots;
        if !shots.is_empty() {
            return shot(opening, from, at, shots);
        }
    }
    None
}

#[inline(always)]
fn shot<S: Simd>(opening: Opening, from: Square, via: Square, shots: Lanes<S>) -> Option<Turn> {
    shots.squares().next().map(|to| Turn::stem(opening, from, via, Finish::Shot).with_target(to))
}
