//! The policy: how likely each turn is to be the best, as a sum of a few learned weights.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use taka_movegen::internals::{
    Bitboard, Effect, effect, move_origins, offside_line, shooting_squares, side, tackle_zone, view,
};
use taka_movegen::{Ball, Position, Square, Turn};

use super::layout::layout;
use super::perspective::{BALL_STATES, HOLDS, OFFSETS, Perspective, ROWS, SQUARES, overlap, zones};
use super::weights::POLICY;

/// The stored weight that multiplies a turn's odds by e.
pub const LOGIT_SCALE: i32 = 256;

layout! {
    /// The number of features.
    FEATURES =
    /// Where a field piece or the goalie leaves from and goes to. The last place is the circle.
    LEAVES[2, SQUARES + 1],
    ARRIVES[2, SQUARES + 1],
    /// The move itself.
    STRIDE[OFFSETS],
    /// The same two squares as seen from each ball, by its state and its part of the pitch.
    LEAVES_BY_BALL[2, BALL_STATES, PARTS, OFFSETS],
    ARRIVES_BY_BALL[2, BALL_STATES, PARTS, OFFSETS],
    /// The marks of those two squares.
    MARKS_CHANGE[MARKS, MARKS],
    /// Of a turn that plays a ball: under a goal threat, tacklable before, its kind, how it ends.
    KIND[2, 2, KINDS, HOLDS],
    BALL_ARRIVES[HOLDS, SQUARES],
    BALL_ADVANCE[2, ROWS, ROWS],
    /// The square that a piece leaves in order to win or collect the ball.
    FETCHER_LEAVES[SQUARES],
    /// The new carrier's part of the pitch, its tacklers, and the opponents and teammates near it.
    CARRIER_SAFETY[PARTS, 3, 4, 4],
    /// Its row, the teammates on its lines and those of them that could shoot.
    CARRIER_OUTLETS[ROWS, 4, 2],
    /// A loose ball's row, and the opponents and teammates in range of it.
    LOOSE_RACE[ROWS, 3, 3],
    /// The ball that is left alone: its state, its row, and whether an opponent could win it.
    OTHER_BALL[BALL_STATES, ROWS, 2],
}

const KINDS: usize = 12;
/// Our end, midfield, their end.
const PARTS: usize = 3;
/// A square may be on our carrier's line, have a shot, and be offside.
const MARKS: usize = 8;
/// The distance within which a piece counts as near a carrier.
const NEAR: u8 = 2;

static WEIGHTS: LazyLock<Vec<i16>> = LazyLock::new(|| POLICY.read(FEATURES));
static NEARBY: LazyLock<Vec<Bitboard>> =
    LazyLock::new(|| zones(|from, to| from.distance(to) <= NEAR));

pub(super) fn load() {
    LazyLock::force(&WEIGHTS);
    LazyLock::force(&NEARBY);
}

/// Appends each turn's logit, in units of [`LOGIT_SCALE`], to `logits`.
pub(crate) fn score(
    position: &Position,
    is_threatened: bool,
    turns: &[Turn],
    logits: &mut Vec<i32>,
) {
    let (weights, first) = (WEIGHTS.as_slice(), logits.len());
    logits.resize(first + turns.len(), 0);
    dispatch!(Level::new(), _ => {
        let scene = Scene::new(position, is_threatened);
        for (&turn, logit) in turns.iter().zip(&mut logits[first..]) {
            let mut total = 0;
            scene.features(turn, #[inline(always)] |feature| total += i32::from(weights[feature]));
            *logit = total;
        }
    });
}

/// What the features of all of a position's turns have in common.
pub struct Scene<'a> {
    position: &'a Position,
    eyes: Perspective,
    is_threatened: bool,
    balls: ArrayVec<SeenBall, 2>,
    on_our_lines: Bitboard,
    offside_line: usize,
    nearby: &'a [Bitboard],
}

struct SeenBall {
    square: Square,
    state: usize,
    part: usize,
    /// Whether an opponent could win it.
    is_attacked: bool,
}

impl<'a> Scene<'a> {
    /// The scene of a position, where `is_threatened` tells if the opponent has a goal ready.
    #[inline(always)]
    pub fn new(position: &'a Position, is_threatened: bool) -> Self {
        let us = position.side_to_play();
        let eyes = Perspective(us);
        let (mut balls, mut on_our_lines) = (ArrayVec::new(), Bitboard::EMPTY);
        for ball in position.balls() {
            let square = ball.square();
            if let Some(facing) = ball.facing().filter(|_| side(position, us).contains(square)) {
                on_our_lines = on_our_lines | view(square, facing);
            }
            let reach = ball
                .facing()
                .map_or(move_origins(!us, square), |facing| tackle_zone(square, facing));
            let is_attacked = overlap(reach, side(position, !us), 1) > 0;
            balls.push(SeenBall {
                square,
                state: eyes.ball_state(position, ball),
                part: part(eyes, square),
                is_attacked,
            });
        }
        let offside_line = offside_line(position).into();
        Self { position, eyes, is_threatened, balls, on_our_lines, offside_line, nearby: &NEARBY }
    }

    /// Names the features of one turn.
    #[inline(always)]
    pub fn features(&self, turn: Turn, mut add: impl FnMut(usize)) {
        let effect = effect(turn);
        match effect.ball {
            None => self.run_features(effect, &mut add),
            Some((origin, ball)) => {
                self.ball_features(turn, origin, ball, &mut add);
                self.landing_features(effect, ball, &mut add);
            }
        }
    }

    #[inline(always)]
    fn run_features(&self, Effect { start, end, .. }: Effect, add: &mut impl FnMut(usize)) {
        let eyes = self.eyes;
        let role = usize::from(start == self.position.goalie(eyes.0));
        for (square, anywhere, by_ball) in
            [(start, LEAVES, LEAVES_BY_BALL), (end, ARRIVES, ARRIVES_BY_BALL)]
        {
            let Some(square) = square else {
                add(anywhere.at([role, SQUARES]));
                continue;
            };
            add(anywhere.at([role, eyes.square(square)]));
            for ball in &self.balls {
                add(by_ball.at([role, ball.state, ball.part, eyes.offset(ball.square, square)]));
            }
        }
        if let (Some(start), Some(end)) = (start, end) {
            add(STRIDE.at([eyes.offset(start, end)]));
            add(MARKS_CHANGE.at([self.marks(start), self.marks(end)]));
        }
    }

    #[inline(always)]
    fn marks(&self, square: Square) -> usize {
        usize::from(self.on_our_lines.contains(square))
            | usize::from(shooting_squares(self.eyes.0).contains(square)) << 1
            | usize::from(self.eyes.advance(square) > self.offside_line) << 2
    }

    #[inline(always)]
    fn ball_features(&self, turn: Turn, origin: Square, ball: Ball, add: &mut impl FnMut(usize)) {
        let (eyes, at) = (self.eyes, ball.square());
        let (hold, is_loose) = (eyes.hold(ball.facing()), usize::from(ball.facing().is_none()));
        add(BALL_ARRIVES.at([hold, eyes.square(at)]));
        add(BALL_ADVANCE.at([is_loose, eyes.advance(origin), eyes.advance(at)]));
        for seen in &self.balls {
            if seen.square == origin {
                add(KIND.at([
                    self.is_threatened.into(),
                    seen.is_attacked.into(),
                    turn.kind() as usize,
                    hold,
                ]));
            } else {
                add(OTHER_BALL.at([
                    seen.state,
                    eyes.advance(seen.square),
                    seen.is_attacked.into(),
                ]));
            }
        }
    }

    #[inline(always)]
    fn landing_features(&self, effect: Effect, ball: Ball, add: &mut impl FnMut(usize)) {
        let (eyes, us, at) = (self.eyes, self.eyes.0, ball.square());
        let (mut ours, mut theirs) = (*side(self.position, us), *side(self.position, !us));
        if let (Some(start), Some((origin, _))) = (effect.start, effect.ball)
            && effect.start != effect.end
        {
            ours = ours - *Bitboard::of(start);
            if theirs.contains(origin) {
                theirs = theirs ^ *Bitboard::of(origin) ^ *Bitboard::of(start);
            }
            if start != origin {
                add(FETCHER_LEAVES.at([eyes.square(start)]));
            }
        }
        let Some(facing) = ball.facing() else {
            let in_range = |color, pieces| overlap(move_origins(color, at), pieces, 2);
            return add(LOOSE_RACE.at([
                eyes.advance(at),
                in_range(!us, &theirs),
                in_range(us, &ours),
            ]));
        };
        let (near, outlets) = (&self.nearby[at.index()], view(at, facing) & ours);
        let tacklers = overlap(tackle_zone(at, facing), &theirs, 2);
        add(CARRIER_SAFETY.at([
            part(eyes, at),
            tacklers,
            overlap(near, &theirs, 3),
            overlap(near, &ours, 3),
        ]));
        let strikers = overlap(&outlets, shooting_squares(us), 1);
        add(CARRIER_OUTLETS.at([eyes.advance(at), overlap(&outlets, &outlets, 3), strikers]));
    }
}

#[inline(always)]
fn part(eyes: Perspective, square: Square) -> usize {
    1 + usize::from(square.is_in_end_of(!eyes.0)) - usize::from(square.is_in_end_of(eyes.0))
}
