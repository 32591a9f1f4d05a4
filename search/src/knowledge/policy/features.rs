//! The features of a turn: those of its stem, and those of its target.

use taka_movegen::internals::{
    Bitboard, ball_after, effect, move_origins, side, tackle_zone, target,
};
use taka_movegen::{Ball, Position, Square, Turn};

use super::zones::Zones;
use crate::knowledge::layout::layout;
use crate::knowledge::perspective::{BALL_STATES, HOLDS, OFFSETS, Perspective, ROWS, SLOTS};

layout! {
    /// The number of features.
    FEATURES =
    /// Where a field piece or the goalie leaves from and goes to. Slot 0 is the circle.
    LEAVES[2, SLOTS],
    ARRIVES[2, SLOTS],
    /// The move itself.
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
pub enum Stem {
    /// A move, an activation or a return.
    Run {
        /// `None` is the circle.
        from: Option<Square>,
        /// One for the goalie.
        role: usize,
        /// What the piece is to a carrier where it stands.
        outlet: usize,
    },
    /// A turn that plays a ball.
    Ball {
        /// Where it finds the ball.
        origin: Square,
        /// That square's part of the pitch.
        part: usize,
        /// The opponents, once any tackle has been made.
        opponents: Bitboard,
    },
}

impl<'a> Scene<'a> {
    /// The scene of a position, where `is_threatened` tells if the opponent has a goal ready.
    #[inline(always)]
    pub fn new(position: &'a Position, is_threatened: bool) -> Self {
        let eyes = Perspective::of(position.side_to_play());
        let mut balls = position.balls();
        let first = balls.next().expect("every position has a ball");
        let second = balls.next().unwrap_or(first);
        let balls = [SeenBall::new(position, eyes, first), SeenBall::new(position, eyes, second)];
        Self { position, eyes, is_threatened, balls, zones: Zones::new(position) }
    }

    /// Names the features that a turn shares with the others of its stem.
    #[inline(always)]
    pub fn stem(&self, turn: Turn, mut add: impl FnMut(usize)) -> Stem {
        let effect = effect(turn);
        let Some((origin, ball)) = effect.ball else { return self.run_stem(effect.start, add) };
        let eyes = self.eyes;
        let [played, other] = if self.balls[0].square == origin {
            self.balls
        } else {
            [self.balls[1], self.balls[0]]
        };
        let (is_loose, takes_step) = (ball.facing().is_none(), effect.ends_with_step);
        add(KIND.at([
            self.is_threatened.into(),
            played.is_attacked.into(),
            turn.kind() as usize,
            is_loose.into(),
            takes_step.into(),
        ]));
        add(OTHER_BALL.at([other.state, eyes.advance(other.square), other.is_attacked.into()]));
        let mut opponents = *side(self.position, !eyes.color);
        if let Some(start) = effect.start
            && start != origin
            && effect.start != effect.end
        {
            add(FETCHER_LEAVES.at([eyes.slot(start)]));
            if opponents.contains(origin) {
                opponents = opponents ^ *Bitboard::of(origin) ^ *Bitboard::of(start);
            }
        }
        Stem::Ball { origin, part: played.part, opponents }
    }

    #[inline(always)]
    fn run_stem(&self, from: Option<Square>, mut add: impl FnMut(usize)) -> Stem {
        let role = usize::from(from == self.position.goalie(self.eyes.color));
        add(LEAVES.at([role, from.map_or(0, |from| self.eyes.slot(from))]));
        if let Some(from) = from {
            for ball in &self.balls {
                add(LEAVES_BY_BALL.at([
                    role,
                    ball.state,
                    ball.part,
                    self.eyes.offset(ball.square, from),
                ]));
            }
        }
        Stem::Run { from, role, outlet: from.map_or(0, |from| self.outlet(from)) }
    }

    /// Names the features that set a turn apart from the others of its stem.
    #[inline(always)]
    pub fn target(&self, stem: &Stem, turn: Turn, mut add: impl FnMut(usize)) {
        let eyes = self.eyes;
        match *stem {
            Stem::Run { from, role, outlet } => {
                let Some(to) = target(turn) else { return add(ARRIVES.at([role, 0])) };
                add(ARRIVES.at([role, eyes.slot(to)]));
                add(STRIDE.at([role, eyes.offset(from.unwrap_or(to), to)]));
                add(OUTLET_CHANGE.at([outlet, self.outlet(to)]));
                for ball in &self.balls {
                    add(ARRIVES_BY_BALL.at([
                        role,
                        ball.state,
                        ball.part,
                        eyes.offset(ball.square, to),
                    ]));
                }
            }
            Stem::Ball { origin, part, ref opponents } => {
                let ball = ball_after(turn);
                add(BALL_ARRIVES.at([eyes.hold(ball.facing()), eyes.slot(ball.square())]));
                add(BALL_TRAVELS.at([
                    ball.facing().is_none().into(),
                    part,
                    eyes.offset(origin, ball.square()),
                ]));
                add(self.landing(ball, opponents));
            }
        }
    }

    #[inline(always)]
    fn outlet(&self, square: Square) -> usize {
        usize::from(self.zones.outlets.contains(square))
            + usize::from(self.zones.strikers.contains(square))
    }

    #[inline(always)]
    fn landing(&self, ball: Ball, opponents: &Bitboard) -> usize {
        let (at, zones) = (ball.square(), &self.zones);
        let (row, is_in) =
            (self.eyes.advance(at), |zone: &Bitboard| usize::from(zone.contains(at)));
        let Some(facing) = ball.facing() else {
            return LOOSE_RACE.at([row, is_in(&zones.their_range), is_in(&zones.our_range)]);
        };
        let is_tacklable = !(*tackle_zone(at, facing) & *opponents).is_empty();
        let assists = &zones.assists[facing as usize];
        CARRIER.at([
            row,
            is_tacklable.into(),
            is_in(&zones.pressed),
            is_in(&zones.supported),
            is_in(assists),
        ])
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
