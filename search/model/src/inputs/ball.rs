//! The inputs of one ball's pass through the hidden layer.

use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, neighbours, rows_up_to, tackle_zone};
use taka_movegen::{Ball, Bitboard, Color, Position, Setting};

use super::pieces::{BoardPieces, NearPieces};
use super::tables::MAX_COUNTED;
use super::{NO_INPUT, tables as table};
use crate::perspective::{
    BALL_STATES, COLUMNS, Perspective, SIDES, holder, overlap, square_number,
};
use crate::threat_maps::{Attack, BallThreats, Half, ThreatMaps};

/// The tables that give each pass one input: the same for both balls, and then each ball's own.
const SHARED: usize = 4;
const SINGLES: usize = SHARED + 11;

pub(crate) struct BallInputs<S: Simd> {
    pub(crate) board: BoardPieces,
    pub(crate) near: NearPieces,
    /// A number for the side to play and the ball's square and state. Wherever it is the same, so
    /// is the input of a near piece on a given square.
    pub(crate) key: u16,
    /// One input from each of the other tables. Some may be [`NO_INPUT`].
    pub(crate) singles: [usize; SINGLES],
    pub(crate) landings: Landings<S>,
}

/// The ball's secure landings, and those of them with a shot. Each square has an input.
pub(crate) struct Landings<S: Simd> {
    secure: Half<S>,
    shots: Half<S>,
    color: Color,
    view: Perspective,
}

impl<S: Simd> Landings<S> {
    #[inline(always)]
    pub(crate) fn for_each_input(&self, mut visit: impl FnMut(usize)) {
        let side = usize::from(self.color != self.view.color);
        for (table, set) in [(table::SECURE_LANDING, self.secure), (table::SECURE_SHOT, self.shots)]
        {
            for slot in set.slots(self.color) {
                visit(table.at([side, square_number(self.view.turned(slot))]));
            }
        }
    }
}

/// What the passes of both balls have in common.
pub(crate) struct SharedInputs<'a, S: Simd> {
    position: &'a Position,
    maps: &'a ThreatMaps<S>,
    is_mirrored: bool,
    /// The inputs that name no square.
    singles: [usize; SHARED],
}

impl<'a, S: Simd> SharedInputs<'a, S> {
    #[inline(always)]
    pub(crate) fn new(position: &'a Position, maps: &'a ThreatMaps<S>, is_mirrored: bool) -> Self {
        let (us, rules) = (position.side_to_play(), position.rules());
        let [first, second] = [maps.standing(0), maps.standing(1)];
        let switches = [rules.has(Setting::KicksThree), rules.has(Setting::MovesStraight)];
        let singles = [
            table::RULES.at(switches.map(usize::from)),
            table::STANDING.at([first.min(second), first.max(second)]),
            prospects(0, &maps.attacks[us]),
            prospects(1, &maps.attacks[!us]),
        ];
        Self { position, maps, is_mirrored, singles }
    }

    /// The inputs of the first or the second ball.
    #[inline(always)]
    pub(crate) fn for_ball(&self, number: usize) -> BallInputs<S> {
        let seen = SeenBall::new(self, number);
        let (at, us) = (seen.ball.square(), seen.view.color);
        let board = BoardPieces::new(self.position, seen.view);
        let [rules, standing, ours, theirs] = self.singles;
        let [this_ball, any_ball, other_ball, our_goalie, their_goalie] = seen.placement();
        let ([line, receivers, contest, tackle], [shots, assists]) =
            (seen.possession(), seen.threats());
        #[rustfmt::skip]
        let singles = [
            rules, standing, ours, theirs, this_ball, any_ball, other_ball, our_goalie, their_goalie,
            line, receivers, contest, tackle, shots, assists,
        ];
        BallInputs {
            near: NearPieces::new(&board, at, seen.state),
            board,
            key: ((at.index() * BALL_STATES + seen.state) * SIDES + us as usize) as u16,
            singles,
            landings: seen.landings(),
        }
    }
}

#[inline(always)]
fn prospects<S: Simd>(side: usize, attack: &Attack<S>) -> usize {
    let collectable = attack.collectable();
    let (shots, double_shots) =
        (collectable & attack.secure_shots, collectable & attack.double_shots);
    table::PROSPECTS.capped([side, shots.len(), double_shots.len(), attack.strikers.len()])
}

/// One ball, and the perspective from which its pass sees the board.
struct SeenBall<'a, S: Simd> {
    position: &'a Position,
    maps: &'a ThreatMaps<S>,
    number: usize,
    ball: Ball,
    view: Perspective,
    state: usize,
    /// The side that holds it, or the mover if it is loose.
    owner: Color,
}

impl<'a, S: Simd> SeenBall<'a, S> {
    #[inline(always)]
    fn new(
        &SharedInputs { position, maps, is_mirrored, .. }: &SharedInputs<'a, S>,
        number: usize,
    ) -> Self {
        let (us, ball) = (position.side_to_play(), position.ball_pair()[number]);
        let is_east = usize::from(ball.square().column()) >= COLUMNS / 2;
        let view = Perspective::of(us).mirrored_if(is_mirrored && is_east);
        let owner = if position.occupied_by(!us).contains(ball.square()) { !us } else { us };
        Self { position, maps, number, ball, view, state: view.ball_state(position, ball), owner }
    }

    #[inline(always)]
    fn side(&self, color: Color) -> usize {
        usize::from(color != self.view.color)
    }

    /// Where the balls and the goalies are.
    #[inline(always)]
    fn placement(&self) -> [usize; 5] {
        let Self { position, view, state, number, ball, .. } = *self;
        let (square, other) = (view.square(ball.square()), position.ball_pair()[1 - number]);
        let of_other = [holder(view.ball_state(position, other)), view.square(other.square())];
        let goalie = |color| {
            let input = |at| table::GOALIE.at([self.side(color), view.square(at)]);
            position.goalie(color).map_or(NO_INPUT, input)
        };
        [
            table::THIS_BALL.at([state, square]),
            table::ANY_BALL.at([holder(state), square]),
            if other == ball { NO_INPUT } else { table::ANY_BALL.at(of_other) },
            goalie(view.color),
            goalie(!view.color),
        ]
    }

    /// How safely the ball is held, and where it could be passed.
    #[inline(always)]
    fn possession(&self) -> [usize; 4] {
        let Self { position, ball, owner, state, .. } = *self;
        let (at, is_held, side) = (ball.square(), ball.facing().is_some(), self.side(owner));
        let [guards, attackers] = contestants(position, ball, owner);
        let receivers = self.receivers();
        let receiving = [side, receivers.len() as usize, receivers.furthest_advance(owner).into()];
        let row = usize::from(at.advance(owner));
        [
            table::OFFSIDE_LINE.at([side, self.maps.attacks[owner].line.into()]),
            if is_held { table::RECEIVERS.capped(receiving) } else { NO_INPUT },
            table::CONTEST.at([holder(state), row / 2, guards, attackers]),
            if is_held && attackers > 0 { self.tackle() } else { NO_INPUT },
        ]
    }

    /// The teammates that a carrier can pass to. It overlooks the other ball and the opposing goalie.
    #[inline(always)]
    fn receivers(&self) -> Bitboard {
        let (owner, line) = (self.owner, self.maps.attacks[self.owner].line);
        let onside = rows_up_to(owner, line.max(self.ball.square().advance(owner)));
        self.maps.balls[self.number].reach & self.position.occupied_by(owner) & onside
    }

    #[inline(always)]
    fn tackle(&self) -> usize {
        let tacklers = &self.maps.attacks[!self.owner];
        let BallThreats { landings, danger, color, .. } =
            BallThreats::new(self.position, self.ball, tacklers);
        table::TACKLE.at([self.side(color), danger, (landings & tacklers.secure).furthest(color)])
    }

    /// The ball's claim, its claimant's threats with it, and that side's maps.
    #[inline(always)]
    fn claimed(&self) -> (usize, &BallThreats<S>, &Attack<S>) {
        let threats = &self.maps.balls[self.number];
        (self.maps.claims[self.number], threats, &self.maps.attacks[threats.color])
    }

    /// The threats that the ball's claimant could make by playing it.
    #[inline(always)]
    fn threats(&self) -> [usize; 2] {
        let (claim, &BallThreats { landings, color, .. }, attack) = self.claimed();
        let count = |set: Half<S>| (landings & set).len();
        let (shots, exposed) =
            (count(attack.secure_shots), count(attack.shots - attack.secure_shots));
        let furthest = (landings & attack.secure).furthest(color);
        let (double_assists, assists) =
            (count(attack.double_assists), count(attack.secure_assists));
        let row = usize::from(self.ball.square().advance(color));
        [
            table::SHOTS.capped([claim, count(attack.double_shots), shots, exposed, furthest]),
            table::ASSISTS.capped([claim, double_assists, assists, shots, row / 2]),
        ]
    }

    #[inline(always)]
    fn landings(&self) -> Landings<S> {
        let (_, &BallThreats { landings, color, .. }, attack) = self.claimed();
        let (secure, shots) = (landings & attack.secure, landings & attack.secure_shots);
        Landings { secure, shots, color, view: self.view }
    }
}

/// The pieces that are placed to guard or to win a ball: its owner's, and the other side's.
#[inline(always)]
fn contestants(position: &Position, ball: Ball, owner: Color) -> [usize; 2] {
    let (at, rules) = (ball.square(), position.rules());
    let (guards, attackers) = match ball.facing() {
        Some(facing) => (neighbours(at), tackle_zone(rules, at, facing)),
        None => (move_origins(rules, owner, at), move_origins(rules, !owner, at)),
    };
    let count = |zone, color| overlap(zone, position.occupied_by(color), MAX_COUNTED);
    [count(guards, owner), count(attackers, !owner)]
}
