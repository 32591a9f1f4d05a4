//! The features of a turn: those of its stem, and those of its target.

use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, tackle_zone};
use taka_movegen::{Ball, Bitboard, Effect, Facing, Position, Square, Turn, TurnKind};

use super::membership::Membership;
use super::tables as table;
use super::zones::{Landing, Zones};
use crate::perspective::{Perspective, ROWS, holder};
use crate::threat_maps::ThreatMaps;

/// A square far from the touchlines and the goals, which cut a tackle zone short.
const MIDFIELD: Square = Square::new(4, 6).unwrap();

/// What the features of all of a position's turns have in common.
pub struct Scene<'a> {
    position: &'a Position,
    pub(super) view: Perspective,
    is_threatened: bool,
    /// A lone ball stands in for both.
    balls: [SeenBall; 2],
    possession: usize,
    zones: Zones,
    /// For each facing, the neighbours that may tackle a carrier, as a [ring](Bitboard::ring).
    tackling: [u8; 4],
    /// The danger from the balls that the opponent claims, and the number of its strikers.
    danger: usize,
    their_strikers: usize,
    /// Each square's [duties](ThreatMaps::duties) and [rewards](ThreatMaps::rewards).
    pub(super) duties: Membership,
    rewards: Membership,
    /// Each square's [post](Zones::posts), and the bits of its [`Landing`].
    pub(super) posts: Membership,
    landings: Membership,
}

#[derive(Clone, Copy)]
struct SeenBall {
    square: Square,
    state: usize,
    holder: usize,
    row: usize,
    part: usize,
    /// One if an opponent could win it.
    attack: usize,
    standing: usize,
}

/// What the turns of one stem have in common.
pub enum Stem {
    /// Of turns that leave the balls alone.
    Run(RunStem),
    /// Of turns that play a ball.
    Ball(BallStem),
}

/// For moves, activations and the return: where their parts of each table begin.
pub struct RunStem {
    pub(super) is_goalie: bool,
    pub(super) post_change: usize,
    pub(super) duties: usize,
    /// Less the target's spread.
    pub(super) stride: usize,
}

/// The same for the turns that play a ball.
pub struct BallStem {
    carrier: usize,
    /// Less the target's row.
    by_row: [usize; 2],
    /// Less the target's spread.
    by_other: usize,
    /// The same, and for the first of the holds.
    travels: usize,
    /// The opponents, once any tackle has been made.
    opponents: Bitboard,
}

impl<'a> Scene<'a> {
    /// The scene of a position, where `is_threatened` tells if the opponent has a goal ready.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, position: &'a Position, is_threatened: bool) -> Self {
        let (us, maps) = (position.side_to_play(), ThreatMaps::new(simd, position));
        let view = Perspective::of(us);
        let balls = [SeenBall::new(position, &maps, 0), SeenBall::new(position, &maps, 1)];
        let (low, high) =
            (balls[0].holder.min(balls[1].holder), balls[0].holder.max(balls[1].holder));
        let possession = high * (high + 1) / 2 + low;
        let (zones, mut tackling) = (Zones::new(position, &maps), [0; 4]);
        for facing in Facing::ALL {
            tackling[facing as usize] =
                tackle_zone(position.rules(), MIDFIELD, facing).ring(MIDFIELD);
        }
        Self {
            position,
            view,
            is_threatened,
            balls,
            possession,
            posts: zones.posts(simd),
            landings: zones.landings(simd),
            zones,
            tackling,
            danger: maps.danger_from(!us),
            their_strikers: maps.attacks[!us].strikers.len(),
            duties: Membership::new(simd, &maps.duties(us)),
            rewards: Membership::new(simd, &maps.rewards(us)),
        }
    }

    /// Names the features that a turn shares with the others of its stem.
    #[inline(always)]
    pub fn stem(&self, turn: Turn, add: &mut impl FnMut(usize)) -> Stem {
        let effect = turn.effect();
        match effect.ball {
            None => Stem::Run(self.run_stem(effect.start, add)),
            Some((origin, after)) => {
                Stem::Ball(self.ball_stem(turn.kind(), &effect, origin, after, add))
            }
        }
    }

    /// Names the features of a turn that are not its stem's.
    #[inline(always)]
    pub fn target(&self, stem: &Stem, turn: Turn, add: &mut impl FnMut(usize)) {
        match stem {
            Stem::Run(stem) => self.run(stem, turn.target(), add),
            Stem::Ball(stem) => {
                let ball = ball_after(turn);
                self.ball(stem, ball.square(), ball.facing(), add);
            }
        }
    }

    #[inline(always)]
    fn run_stem(&self, from: Option<Square>, add: &mut impl FnMut(usize)) -> RunStem {
        let (view, is_goalie) = (self.view, from == self.position.goalie(self.view.color));
        let role = usize::from(is_goalie);
        add(table::LEAVES.at([role, from.map_or(0, |from| view.slot(from))]));
        if let Some(from) = from {
            self.departure(role, from, add);
        }
        let anchor = from.map_or(0, |from| view.anchor(from));
        RunStem {
            is_goalie,
            post_change: table::POST_CHANGE
                .at([from.map_or(0, |from| self.posts.of(from).into()), 0]),
            duties: table::TAKES_DUTIES.at([role, self.danger, 0]),
            stride: table::STRIDE.at([role, 0]).wrapping_add(anchor),
        }
    }

    /// Where a role's weights for arriving begin: those by the target's slot, and for each ball
    /// those by its spread.
    #[inline(always)]
    pub(super) fn arrival_tables(&self, role: usize) -> (usize, [usize; 2]) {
        let by_ball = |ball: &SeenBall| {
            let start = table::ARRIVES_BY_BALL.at([role, ball.state, ball.part, 0]);
            start.wrapping_add(self.view.anchor(ball.square))
        };
        let [first, second] = &self.balls;
        (table::ARRIVES.at([role, self.possession, 0]), [by_ball(first), by_ball(second)])
    }

    /// Names the features of the square that a run leaves.
    #[inline(always)]
    fn departure(&self, role: usize, from: Square, add: &mut impl FnMut(usize)) {
        let (view, row) = (self.view, self.view.advance(from));
        for ball in &self.balls {
            let offset = view.offset(ball.square, from);
            add(table::LEAVES_BY_BALL.at([role, ball.state, ball.part, offset]));
        }
        add(table::LEAVES_ROW.at([self.is_threatened.into(), self.possession, row]));
        add(table::LEAVES_BY_LINE.at([self.possession, 0, ROWS + row - self.zones.our_line]));
        add(table::LEAVES_BY_LINE.at([self.possession, 1, ROWS + row - self.zones.their_line]));
        add(table::LEAVES_DUTIES.at([role, self.danger, self.duties.of(from).into()]));
        add(table::LEAVES_STRIKERS.capped([
            self.danger,
            self.their_strikers,
            ROWS + row - self.zones.their_line,
        ]));
        let ring_of = |color| view.ring(self.position.occupied_by(color).ring(from));
        add(table::LEAVES_RING.at([0, ring_of(view.color)]));
        add(table::LEAVES_RING.at([1, ring_of(!view.color)]));
    }

    #[inline(always)]
    fn ball_stem(
        &self,
        kind: TurnKind,
        effect: &Effect,
        origin: Square,
        after: Ball,
        add: &mut impl FnMut(usize),
    ) -> BallStem {
        let (view, [first, second]) = (self.view, &self.balls);
        let (played, other) =
            if first.square == origin { (first, second) } else { (second, first) };
        let (loose, step) = (after.facing().is_none().into(), effect.ends_with_step.into());
        let (attack, row) = (played.attack, played.row);
        add(table::KIND.at([self.is_threatened.into(), attack, kind as usize, loose, step]));
        add(table::KIND_BY_ROW.at([kind as usize, loose, step, row]));
        add(table::PLAYED_BALL.at([
            attack,
            other.attack,
            played.state,
            row,
            other.holder,
            other.part,
        ]));
        add(table::OTHER_BALL.at([other.state, other.row, other.attack]));
        add(table::PLAYED_STANDING.at([played.standing, other.standing]));
        let mut opponents = self.position.occupied_by(!view.color);
        if let Some(start) =
            effect.start.filter(|&start| start != origin && kind != TurnKind::OneTwo)
        {
            add(table::FETCHER_LEAVES.at([view.slot(start)]));
            add(table::FETCHER_DUTIES.at([self.danger, self.duties.of(start).into()]));
            if opponents.contains(origin) {
                opponents = opponents ^ Bitboard::from(origin) ^ Bitboard::from(start);
            }
        }
        BallStem {
            carrier: table::CARRIER.at([manner(kind), 0, 0, 0, 0, 0]),
            by_row: [
                table::BALL_GAINS.at([manner(kind), loose, attack, ROWS - row]),
                table::BALL_BY_LINE.at([loose, played.part, ROWS - self.zones.our_line]),
            ],
            by_other: table::BALL_BY_OTHER
                .at([loose, other.holder, 0])
                .wrapping_add(view.anchor(other.square)),
            travels: table::BALL_TRAVELS.at([0, played.part, 0]).wrapping_add(view.anchor(origin)),
            opponents,
        }
    }

    /// Names the features of the square on which a run ends.
    #[inline(always)]
    pub(super) fn run(&self, stem: &RunStem, to: Option<Square>, add: &mut impl FnMut(usize)) {
        let (arrives, [first, second]) = self.arrival_tables(stem.is_goalie.into());
        let Some(to) = to else { return add(arrives) };
        add(arrives + self.view.slot(to));
        add(stem.post_change + usize::from(self.posts.of(to)));
        add(stem.duties + usize::from(self.duties.of(to)));
        for table in [stem.stride, first, second] {
            add(table.wrapping_add(self.view.spread(to)));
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
        let (view, landing) = (self.view, Landing(self.landings.of(at)));
        let (row, hold, opponents) = (view.advance(at), view.hold(facing), stem.opponents.ring(at));
        add(stem.by_row[0] + row);
        add(stem.by_row[1] + row);
        add(stem.by_other.wrapping_add(view.spread(at)));
        add(stem.travels.wrapping_add(view.spread(at)) + table::BALL_TRAVELS.offset([hold, 0, 0]));
        add(table::BALL_ARRIVES.at([hold, view.slot(at)]));
        add(table::BALL_RING.at([hold, view.ring(opponents)]));
        let Some(facing) = facing else {
            let race =
                [row, landing.is_in(Landing::THEIR_RANGE), landing.is_in(Landing::OUR_RANGE)];
            return add(table::LOOSE_RACE.at(race));
        };
        let (pressed, supported) =
            (landing.is_in(Landing::PRESSED), landing.is_in(Landing::SUPPORTED));
        let faced = usize::from(opponents & self.tackling[facing as usize] != 0);
        let assists = landing.is_in(1 << facing as u8);
        add(stem.carrier + table::CARRIER.offset([0, row, faced, pressed, supported, assists]));
        add(table::REWARDS.at([self.danger, hold, faced, self.rewards.of(at).into()]));
    }
}

/// The ball as a turn that plays one leaves it.
#[inline(always)]
pub(super) fn ball_after(turn: Turn) -> Ball {
    turn.effect().ball.expect("the turn plays a ball").1
}

#[inline(always)]
fn manner(kind: TurnKind) -> usize {
    match kind {
        TurnKind::Dribble | TurnKind::Face => 0,
        TurnKind::Collect => 1,
        TurnKind::Tackle | TurnKind::Pickup | TurnKind::Activation => 2,
        _ => 3,
    }
}

impl SeenBall {
    #[inline(always)]
    fn new<S: Simd>(position: &Position, maps: &ThreatMaps<S>, number: usize) -> Self {
        let (view, ball) = (Perspective::of(position.side_to_play()), position.ball_pair()[number]);
        let (square, them) = (ball.square(), !view.color);
        let reach = ball.facing().map_or(move_origins(position.rules(), them, square), |facing| {
            tackle_zone(position.rules(), square, facing)
        });
        let state = view.ball_state(position, ball);
        Self {
            square,
            state,
            holder: holder(state),
            row: view.advance(square),
            part: 1 + usize::from(square.is_in_end_of(them))
                - usize::from(square.is_in_end_of(view.color)),
            attack: usize::from(!(reach & position.occupied_by(them)).is_empty()),
            standing: maps.standing(number),
        }
    }
}
