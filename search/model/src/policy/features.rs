//! The features of a turn: those of its stem, and those of its target.

use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, tackle_zone};
use taka_movegen::{Ball, Bitboard, Color, Effect, Facing, Position, Square, Turn, TurnKind};

use super::membership::Membership;
use super::tables as table;
use super::zones::{Landing, Zones};
use crate::perspective::{Perspective, ROWS, SEER, holder};
use crate::threat_maps::{Attacks, ThreatMaps};

/// The scene's board is already turned the right way.
pub(super) const VIEW: Perspective = Perspective::of(SEER);

/// A square far from the touchlines and the goals, which cut a tackle zone short.
const MIDFIELD: Square = Square::new(4, 6).unwrap();

/// What the features of all of a position's turns have in common, as the mover sees the board.
pub struct Scene {
    pub(super) mover: Color,
    teammates: Bitboard,
    opponents: Bitboard,
    goalie: Option<Square>,
    is_threatened: bool,
    /// A lone ball stands in for both.
    balls: [SeenBall; 2],
    possession: usize,
    zones: Zones,
    /// For each facing, the neighbours that may tackle a carrier, as a [ring](Bitboard::ring).
    pub(super) tackling: [u8; 4],
    /// The danger from the balls that the opponent claims, and the number of its strikers.
    pub(super) danger: usize,
    their_strikers: usize,
    /// Each square's [duties](ThreatMaps::duties) and [rewards](ThreatMaps::rewards).
    pub(super) duties: Membership,
    pub(super) rewards: Membership,
    /// Each square's [post](Zones::posts), and the bits of its [`Landing`].
    pub(super) posts: Membership,
    pub(super) landings: Membership,
    /// The opponents next to each square.
    rings: Membership,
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
    /// The same, from the start of a hold's weights.
    pub(super) travel: usize,
    /// The opponents after a tackle.
    shifted_opponents: Option<Bitboard>,
}

impl BallStem {
    /// Names the features of the ball's last square that are the same however it is held.
    #[inline(always)]
    pub(super) fn arrival(&self, at: Square, add: &mut impl FnMut(usize)) {
        add(self.by_row[0] + VIEW.advance(at));
        add(self.by_row[1] + VIEW.advance(at));
        add(self.by_other.wrapping_add(VIEW.spread(at)));
    }

    /// The feature of a new carrier that sees no striker. That of one that does is the next.
    #[inline(always)]
    pub(super) fn carrier(&self, row: usize, faced: usize, landing: Landing) -> usize {
        let (pressed, supported) =
            (landing.is_in(Landing::PRESSED), landing.is_in(Landing::SUPPORTED));
        self.carrier + table::CARRIER.offset([0, row, faced, pressed, supported, 0])
    }
}

impl Scene {
    /// The scene of a position, where `is_threatened` tells if the opponent has a goal ready.
    #[inline(always)]
    pub fn new<S: Simd>(simd: S, position: &Position, is_threatened: bool) -> Self {
        let attacks = Attacks::new(simd, position);
        let (us, maps) = (position.side_to_play(), ThreatMaps::new(position, &attacks));
        let ours = &maps.attacks[us];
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
            mover: us,
            teammates: ours.pieces,
            opponents: ours.opponents,
            goalie: position.goalie(us).map(|goalie| goalie.seen_by(us)),
            is_threatened,
            balls,
            possession,
            posts: zones.posts(simd),
            landings: zones.landings(simd),
            rings: Membership::rings(simd, ours.opponents),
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
            None => Stem::Run(self.run_stem(effect.start.map(|start| self.seen(start)), add)),
            Some((origin, after)) => {
                Stem::Ball(self.ball_stem(turn.kind(), &effect, self.seen(origin), after, add))
            }
        }
    }

    /// Names the features of a turn that are not its stem's.
    #[inline(always)]
    pub fn target(&self, stem: &Stem, turn: Turn, add: &mut impl FnMut(usize)) {
        match stem {
            Stem::Run(stem) => self.run(stem, turn.target().map(|to| self.seen(to)), add),
            Stem::Ball(stem) => {
                let ball = ball_after(turn);
                let facing = ball.facing().map(|facing| facing.seen_by(self.mover));
                self.ball(stem, self.seen(ball.square()), facing, add);
            }
        }
    }

    #[inline(always)]
    pub(super) fn seen(&self, square: Square) -> Square {
        square.seen_by(self.mover)
    }

    #[inline(always)]
    fn run_stem(&self, from: Option<Square>, add: &mut impl FnMut(usize)) -> RunStem {
        let is_goalie = from == self.goalie;
        let role = usize::from(is_goalie);
        add(table::LEAVES.at([role, from.map_or(0, |from| VIEW.slot(from))]));
        if let Some(from) = from {
            self.departure(role, from, add);
        }
        let anchor = from.map_or(0, |from| VIEW.anchor(from));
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
            start.wrapping_add(VIEW.anchor(ball.square))
        };
        let [first, second] = &self.balls;
        (table::ARRIVES.at([role, self.possession, 0]), [by_ball(first), by_ball(second)])
    }

    /// Names the features of the square that a run leaves.
    #[inline(always)]
    fn departure(&self, role: usize, from: Square, add: &mut impl FnMut(usize)) {
        let row = VIEW.advance(from);
        for ball in &self.balls {
            let offset = VIEW.offset(ball.square, from);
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
        add(table::LEAVES_RING.at([0, self.teammates.ring(from).into()]));
        add(table::LEAVES_RING.at([1, self.rings.of(from).into()]));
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
        let [first, second] = &self.balls;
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
        let mut shifted_opponents = None;
        if let Some(start) = effect
            .start
            .map(|start| self.seen(start))
            .filter(|&start| start != origin && kind != TurnKind::OneTwo)
        {
            add(table::FETCHER_LEAVES.at([VIEW.slot(start)]));
            add(table::FETCHER_DUTIES.at([self.danger, self.duties.of(start).into()]));
            if kind == TurnKind::Tackle {
                shifted_opponents = Some(self.opponents ^ origin.into() ^ start.into());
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
                .wrapping_add(VIEW.anchor(other.square)),
            travel: table::BALL_TRAVELS
                .offset([0, played.part, 0])
                .wrapping_add(VIEW.anchor(origin)),
            shifted_opponents,
        }
    }

    /// Names the features of the square on which a run ends.
    #[inline(always)]
    pub(super) fn run(&self, stem: &RunStem, to: Option<Square>, add: &mut impl FnMut(usize)) {
        let (arrives, [first, second]) = self.arrival_tables(stem.is_goalie.into());
        let Some(to) = to else { return add(arrives) };
        add(arrives + VIEW.slot(to));
        add(stem.post_change + usize::from(self.posts.of(to)));
        add(stem.duties + usize::from(self.duties.of(to)));
        for table in [stem.stride, first, second] {
            add(table.wrapping_add(VIEW.spread(to)));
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
        let landing = Landing(self.landings.of(at));
        let (row, hold) = (VIEW.advance(at), VIEW.hold(facing));
        let opponents = self.opponents_next_to(stem, at);
        stem.arrival(at, add);
        add(table::BALL_TRAVELS.at([hold, 0, 0]) + stem.travel.wrapping_add(VIEW.spread(at)));
        add(table::BALL_ARRIVES.at([hold, VIEW.slot(at)]));
        add(table::BALL_RING.at([hold, opponents.into()]));
        let Some(facing) = facing else {
            let race =
                [row, landing.is_in(Landing::THEIR_RANGE), landing.is_in(Landing::OUR_RANGE)];
            return add(table::LOOSE_RACE.at(race));
        };
        let faced = usize::from(opponents & self.tackling[facing as usize] != 0);
        add(stem.carrier(row, faced, landing) + landing.is_in(Landing::ASSISTS[facing as usize]));
        add(table::REWARDS.at([self.danger, hold, faced, self.rewards.of(at).into()]));
    }

    /// The [ring](Bitboard::ring) of opponents round the square on which a ball ends.
    #[inline(always)]
    pub(super) fn opponents_next_to(&self, stem: &BallStem, at: Square) -> u8 {
        stem.shifted_opponents.as_ref().map_or(self.rings.of(at), |opponents| opponents.ring(at))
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
        let (us, ball) = (position.side_to_play(), position.ball_pair()[number]);
        let (square, opponents) = (ball.square().seen_by(us), maps.attacks[us].opponents);
        let reach = ball.facing().map_or(move_origins(position.rules(), !SEER, square), |facing| {
            tackle_zone(position.rules(), square, facing.seen_by(us))
        });
        let state = Perspective::of(us).ball_state(position, ball);
        Self {
            square,
            state,
            holder: holder(state),
            row: VIEW.advance(square),
            part: 1 + usize::from(square.is_in_end_of(!SEER))
                - usize::from(square.is_in_end_of(SEER)),
            attack: usize::from(!(reach & opponents).is_empty()),
            standing: maps.standing(number),
        }
    }
}
