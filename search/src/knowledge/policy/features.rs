//! The features of a turn: those of its stem, and those of its target.

use taka_movegen::internals::{
    Bitboard, both_balls, effect, faces_any, move_origins, side, tackle_zone,
};
use taka_movegen::{Ball, Facing, Position, Square, Turn, TurnKind};

use super::zones::Zones;
use crate::knowledge::layout::layout;
use crate::knowledge::perspective::{BALL_STATES, HOLDS, OFFSETS, Perspective, ROWS, SLOTS};

layout! {
    /// The number of features.
    FEATURES =
    /// Where a field piece or the goalie leaves from and goes to. Slot 0 is the circle.
    LEAVES[2, SLOTS],
    ARRIVES[2, SLOTS],
    /// The move itself. For an activation, which comes from nowhere, its target again.
    STRIDE[2, OFFSETS],
    /// The same two squares as seen from each ball, by its state and its part of the pitch.
    LEAVES_BY_BALL[2, BALL_STATES, PARTS, OFFSETS],
    ARRIVES_BY_BALL[2, BALL_STATES, PARTS, OFFSETS],
    /// Whether each of the two is no outlet for a carrier, an outlet, or a striker's square.
    OUTLET_CHANGE[3, 3],
    /// Of a turn that plays a ball: under a goal threat, the ball attacked, the kind of turn,
    /// whether the ball ends loose, and whether a piece takes a step with or to it.
    KIND[2, 2, KINDS, 2, 2],
    /// The square that a piece leaves in order to win or collect the ball.
    FETCHER_LEAVES[SLOTS],
    /// The ball that is left alone: its state, its row, and whether an opponent could win it.
    OTHER_BALL[BALL_STATES, ROWS, 2],
    BALL_ARRIVES[HOLDS, SLOTS],
    BALL_TRAVELS[2, PARTS, OFFSETS],
    /// A new carrier's row, and whether it is tacklable, pressed, supported and sees a striker.
    CARRIER[ROWS, 2, 2, 2, 2],
    /// A loose ball's row, and whether it is in range of their pieces and of ours.
    LOOSE_RACE[ROWS, 2, 2],
}

const KINDS: usize = 12;
/// Our end, midfield, their end.
const PARTS: usize = 3;

/// What the features of all of a position's turns have in common.
pub struct Scene<'a> {
    position: &'a Position,
    eyes: Perspective,
    is_threatened: bool,
    /// A lone ball stands in for both.
    balls: [SeenBall; 2],
    zones: Zones,
}

#[derive(Clone, Copy)]
struct SeenBall {
    square: Square,
    state: usize,
    part: usize,
    /// Whether an opponent could win it.
    is_attacked: bool,
}

/// What the turns of one stem have in common.
pub(super) enum Stem {
    Run(RunStem),
    Ball(BallStem),
}

/// For moves, activations and the return: where their parts of each table begin.
pub(super) struct RunStem {
    arrives: usize,
    outlet_change: usize,
    /// For the stride and for each ball, less the target's spread.
    by_offset: [usize; 3],
}

pub(super) struct BallStem {
    /// Less the target's spread.
    travels: usize,
    /// The opponents, once any tackle has been made.
    opponents: Bitboard,
}

impl<'a> Scene<'a> {
    /// The scene of a position, where `is_threatened` tells if the opponent has a goal ready.
    #[inline(always)]
    pub fn new(position: &'a Position, is_threatened: bool) -> Self {
        let eyes = Perspective::of(position.side_to_play());
        let [first, second] = both_balls(position);
        let balls = [SeenBall::new(position, eyes, first), SeenBall::new(position, eyes, second)];
        Self { position, eyes, is_threatened, balls, zones: Zones::new(position) }
    }

    /// Names all the features of one turn.
    #[cfg(any(test, feature = "internals"))]
    #[inline(always)]
    pub fn features(&self, turn: Turn, mut add: impl FnMut(usize)) {
        match self.stem(turn, &mut add) {
            Stem::Run(stem) => self.run(&stem, taka_movegen::internals::target(turn), &mut add),
            Stem::Ball(stem) => {
                let ball = taka_movegen::internals::ball_after(turn);
                self.ball(&stem, ball.square(), ball.facing(), &mut add);
            }
        }
    }

    /// Names the features that a turn shares with the others of its stem.
    #[inline(always)]
    pub(super) fn stem(&self, turn: Turn, add: &mut impl FnMut(usize)) -> Stem {
        let effect = effect(turn);
        match effect.ball {
            None => Stem::Run(self.run_stem(effect.start, add)),
            Some((origin, _)) => Stem::Ball(self.ball_stem(turn, origin, add)),
        }
    }

    #[inline(always)]
    fn run_stem(&self, from: Option<Square>, add: &mut impl FnMut(usize)) -> RunStem {
        let (eyes, [first, second]) = (self.eyes, &self.balls);
        let role = usize::from(from == self.position.goalie(eyes.color));
        add(LEAVES.at([role, from.map_or(0, |from| eyes.slot(from))]));
        if let Some(from) = from {
            for ball in &self.balls {
                add(LEAVES_BY_BALL.at([
                    role,
                    ball.state,
                    ball.part,
                    eyes.offset(ball.square, from),
                ]));
            }
        }
        let by_ball = |ball: &SeenBall| {
            ARRIVES_BY_BALL
                .at([role, ball.state, ball.part, 0])
                .wrapping_add(eyes.anchor(ball.square))
        };
        let stride = STRIDE.at([role, 0]).wrapping_add(from.map_or(0, |from| eyes.anchor(from)));
        RunStem {
            arrives: ARRIVES.at([role, 0]),
            outlet_change: OUTLET_CHANGE.at([from.map_or(0, |from| self.outlet(from)), 0]),
            by_offset: [stride, by_ball(first), by_ball(second)],
        }
    }

    #[inline(always)]
    fn ball_stem(&self, turn: Turn, origin: Square, add: &mut impl FnMut(usize)) -> BallStem {
        let (eyes, effect, [first, second]) = (self.eyes, effect(turn), &self.balls);
        let (played, other) =
            if first.square == origin { (first, second) } else { (second, first) };
        let is_loose = usize::from(effect.ball.is_some_and(|(_, ball)| ball.facing().is_none()));
        let (threat, attack) = (self.is_threatened.into(), played.is_attacked.into());
        add(KIND.at([
            threat,
            attack,
            turn.kind() as usize,
            is_loose,
            effect.ends_with_step.into(),
        ]));
        add(OTHER_BALL.at([other.state, eyes.advance(other.square), other.is_attacked.into()]));
        let mut opponents = *side(self.position, !eyes.color);
        if let Some(start) = effect.start
            && start != origin
            && turn.kind() != TurnKind::OneTwo
        {
            add(FETCHER_LEAVES.at([eyes.slot(start)]));
            if opponents.contains(origin) {
                opponents = opponents ^ *Bitboard::of(origin) ^ *Bitboard::of(start);
            }
        }
        let travels = BALL_TRAVELS.at([is_loose, played.part, 0]).wrapping_add(eyes.anchor(origin));
        BallStem { travels, opponents }
    }

    /// Names the features of the square on which a run ends.
    #[inline(always)]
    pub(super) fn run(&self, stem: &RunStem, to: Option<Square>, add: &mut impl FnMut(usize)) {
        let Some(to) = to else { return add(stem.arrives) };
        add(stem.arrives + self.eyes.slot(to));
        add(stem.outlet_change + self.outlet(to));
        for table in &stem.by_offset {
            add(table.wrapping_add(self.eyes.spread(to)));
        }
    }

    #[inline(always)]
    fn outlet(&self, square: Square) -> usize {
        if self.zones.outlets.contains(square) {
            1 + usize::from(self.zones.strikers.contains(square))
        } else {
            0
        }
    }

    /// Names the features of where and how a turn leaves its ball.
    #[inline(always)]
    pub(super) fn ball(
        &self,
        stem: &BallStem,
        at: Square,
        facing: Option<Facing>,
        add: &mut impl FnMut(usize),
    ) {
        let (eyes, zones) = (self.eyes, &self.zones);
        add(stem.travels.wrapping_add(eyes.spread(at)));
        add(BALL_ARRIVES.at([eyes.hold(facing), eyes.slot(at)]));
        let (row, is_in) = (eyes.advance(at), |zone: &Bitboard| usize::from(zone.contains(at)));
        let Some(facing) = facing else {
            return add(LOOSE_RACE.at([row, is_in(&zones.their_range), is_in(&zones.our_range)]));
        };
        let is_faced = faces_any(at, facing, &stem.opponents).into();
        let assists = is_in(&zones.assists[facing as usize]);
        add(CARRIER.at([row, is_faced, is_in(&zones.pressed), is_in(&zones.supported), assists]));
    }
}

impl SeenBall {
    #[inline(always)]
    fn new(position: &Position, eyes: Perspective, ball: Ball) -> Self {
        let (square, them) = (ball.square(), !eyes.color);
        let reach =
            ball.facing().map_or(move_origins(them, square), |facing| tackle_zone(square, facing));
        Self {
            square,
            state: eyes.ball_state(position, ball),
            part: 1 + usize::from(square.is_in_end_of(them))
                - usize::from(square.is_in_end_of(eyes.color)),
            is_attacked: !(*reach & *side(position, them)).is_empty(),
        }
    }
}
