//! Generates every kind of turn, each as a bitboard of targets.

use fearless_simd::Simd;

use super::lanes::Lanes;
use super::lines;
use super::pitch::{Kicks, Pitch, free_pieces, pickers, tacklers};
use super::regions::{Regions, continuable};
use super::sink::{Runners, Sink};
use crate::board::{Ball, Bitboard, Facing, Square};
use crate::position::Position;
use crate::rulings;
use crate::turn::{Finish, Opening, Turn};

/// Hands every legal turn to `sink`.
#[inline(always)]
pub(super) fn all_turns<S: Simd>(simd: S, position: &Position, sink: &mut impl Sink<S>) {
    if position.is_lost() {
        return;
    }
    runs(simd, position, sink);
    for ball in position.ball_slots() {
        match ball.facing() {
            Some(facing) if position.ours.contains(ball.square()) => {
                carrier_turns(simd, position, ball.square(), facing, sink);
            }
            _ if ball == Ball::ABSENT => {}
            _ => ball_wins(simd, position, ball, sink),
        }
    }
}

/// Moves, activations and the return: the turns that leave the balls alone.
#[inline(always)]
fn runs<S: Simd>(simd: S, position: &Position, sink: &mut impl Sink<S>) {
    let (rules, us) = (position.rules(), position.side_to_play());
    let (regions, goalie) = (Regions::of(us), position.our_goalie());
    let occupied = Lanes::load(simd, &position.ours) | &position.theirs;
    let mut runners = Runners {
        rules,
        us,
        pieces: free_pieces(simd, position) - Bitboard::of(goalie),
        open: Lanes::load(simd, &regions.field_piece_squares) - occupied,
        loose_balls: Lanes::empty(simd),
        near_loose_balls: Lanes::empty(simd),
    };
    for ball in position.ball_slots() {
        if ball.facing().is_none() {
            runners.loose_balls = runners.loose_balls | Bitboard::of(ball.square());
            runners.near_loose_balls =
                runners.near_loose_balls | lines::move_origins(rules, us, ball.square());
        }
    }
    sink.field_moves(runners);

    if goalie == Square::CIRCLE {
        let landings = Lanes::load(simd, &regions.activation) - occupied - runners.loose_balls;
        sink.each(Turn::stem(Opening::None, goalie, goalie, Finish::Run), landings);
    } else if position.ball_at(goalie).is_none() {
        let open = Lanes::load(simd, &regions.goalie_squares) - occupied;
        sink.goalie_moves(goalie, Runners { pieces: Lanes::of(simd, goalie), open, ..runners });
        if rulings::may_return_from(rules, us, goalie) {
            sink.these([Turn::goalie_return(us, goalie)]);
        }
    }
}

/// The turns of a piece that starts the turn with a ball.
#[inline(always)]
fn carrier_turns<S: Simd>(
    simd: S,
    position: &Position,
    from: Square,
    facing: Facing,
    sink: &mut impl Sink<S>,
) {
    let pitch = Pitch::new(simd, position, from);
    let stem = |finish| Turn::stem(Opening::None, from, from, finish);
    sink.dribbles(stem(Finish::Dribble), pitch.dribbles(from, from == position.our_goalie()));
    sink.these(facings(stem(Finish::Face).with_target(from), facing, [1, 2, 3]));

    let first = pitch.kicks(from, facing);
    kicks(stem, first, sink);
    sink.collects(from, first.spaces & continuable(pitch.rules, from), pitch.collectors(from));

    if !sink.wants_second_steps() {
        return;
    }
    let mut seen = first;
    for middle in pitch.middles(from, first.passes).squares() {
        let stem = |finish| Turn::stem(Opening::Kick, from, middle, finish);
        let mut second = pitch.second_kicks(from, middle);
        if sink.wants_distinct() {
            let kicker = Bitboard::of(from);
            second.passes = second.passes - seen.passes;
            second.spaces = second.spaces - seen.spaces;
            seen.passes = seen.passes | second.passes;
            seen.spaces = seen.spaces | second.spaces;
            // With any other facing, a pass back to the first kicker is a turn on the spot.
            if !(second.passes & kicker).is_empty() {
                sink.standstill(stem(Finish::Pass).with_target(from).with_facing(facing));
                second.passes = second.passes - kicker;
            }
        }
        kicks(stem, second, sink);
    }
}

/// Pickups, activations onto a ball and tackles, each with its follow-ups.
#[inline(always)]
pub(super) fn ball_wins<S: Simd>(
    simd: S,
    position: &Position,
    ball: Ball,
    sink: &mut impl Sink<S>,
) {
    let winners = winners_of(simd, position, ball);
    if winners.is_empty() {
        return;
    }
    let before = Pitch::new(simd, position, ball.square());
    for from in winners.squares() {
        follow_ups(&before, position, ball, from, sink);
    }
}

/// The turns in which the piece on `from` wins a ball.
#[inline(always)]
pub(super) fn follow_ups<S: Simd>(
    before: &Pitch<S>,
    position: &Position,
    ball: Ball,
    from: Square,
    sink: &mut impl Sink<S>,
) {
    let (at, (opening, facing, pitch)) = (ball.square(), won_by(before, position, ball, from));
    let stem = |finish| Turn::stem(opening, from, at, finish);
    let may_play_on = sink.wants_second_steps() && !rulings::may_only_turn_after(pitch.rules, from);
    if may_play_on {
        sink.dribbles(stem(Finish::Dribble), pitch.dribbles(at, from == position.our_goalie()));
    }
    sink.these(facings(stem(Finish::Face).with_target(at), facing, [1, 2, 3, 0]));
    if may_play_on {
        kicks(stem, pitch.kicks(at, facing), sink);
    }
}

/// The squares, the circle among them, of our pieces that can win a ball that is not ours.
#[inline(always)]
pub(crate) fn winners_of<S: Simd>(simd: S, position: &Position, ball: Ball) -> Lanes<S> {
    static CIRCLE: Bitboard = {
        let mut circle = Bitboard::EMPTY;
        circle.insert(Square::CIRCLE);
        circle
    };
    if let Some(facing) = ball.facing() {
        return tacklers(simd, position, ball.square(), facing);
    }
    let pickers = pickers(simd, position, ball.square());
    let is_in_jump = Regions::of(position.side_to_play()).activation.contains(ball.square());
    if is_in_jump && position.our_goalie() == Square::CIRCLE { pickers | &CIRCLE } else { pickers }
}

/// How the piece on `from` wins a ball, how it then faces, and the board that it then sees.
#[inline(always)]
pub(super) fn won_by<S: Simd>(
    before: &Pitch<S>,
    position: &Position,
    ball: Ball,
    from: Square,
) -> (Opening, Facing, Pitch<S>) {
    let (us, at) = (before.us, ball.square());
    if ball.facing().is_some() {
        (
            Opening::Tackle,
            rulings::facing_after_tackle(before.rules, us, from, at),
            before.after_tackle(position, from, at),
        )
    } else {
        (Opening::Pickup, rulings::facing_after_pickup(us), before.after_pickup(from, at))
    }
}

/// A turn with some facings, each given by the bits in which it differs from `facing`.
#[inline(always)]
fn facings<const COUNT: usize>(turn: Turn, facing: Facing, changes: [u8; COUNT]) -> [Turn; COUNT] {
    let mut turns = [turn; COUNT];
    for (turn, change) in turns.iter_mut().zip(changes) {
        *turn = turn.with_facing(Facing::from_bits(facing as u8 ^ change));
    }
    turns
}

#[inline(always)]
fn kicks<S: Simd>(stem: impl Fn(Finish) -> Turn, kicks: Kicks<S>, sink: &mut impl Sink<S>) {
    sink.each_facing(stem(Finish::Pass), kicks.passes);
    sink.each(stem(Finish::PassIntoSpace), kicks.spaces);
    if !kicks.shots.is_empty() {
        sink.each(stem(Finish::Shot), kicks.shots);
    }
}
