//! The inputs of one ball's pass through the hidden layer.

use arrayvec::ArrayVec;
use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, neighbours, rows_up_to, tackle_zone};
use taka_movegen::{Ball, Bitboard, Color, Position, Setting};

use super::pieces::{BoardPieces, NearPieces};
use super::tables::MAX_COUNTED;
use super::{NO_INPUT, tables as table};
use crate::layout::Block;
use crate::perspective::{
    BALL_STATES, COLUMNS, Perspective, ROWS, SIDES, SQUARES, holder, overlap, slot, square_number,
};
use crate::threat_maps::{Attack, BallThreats, Half, ThreatMaps};

const SHARED: usize = 6;

pub(crate) struct BallInputs {
    pub(crate) board: BoardPieces,
    pub(crate) near: NearPieces,
    /// A number for the side to play and the ball's square and state. Wherever it is the same, so
    /// is the input of a near piece on a given square.
    pub(crate) key: u16,
    /// One input from each of the other tables. Some may be [`NO_INPUT`].
    pub(crate) singles: [usize; 25],
    /// The inputs of the tables that have one for each square of some set.
    pub(crate) squares: ArrayVec<u16, { 3 * SQUARES }>,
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
            back_line(position, 0, &maps.attacks[us]),
            back_line(position, 1, &maps.attacks[!us]),
        ];
        Self { position, maps, is_mirrored, singles }
    }

    /// The inputs of the first or the second ball.
    #[inline(always)]
    pub(crate) fn for_ball(&self, number: usize) -> BallInputs {
        let seen = SeenBall::new(self, number);
        let (at, us) = (seen.ball.square(), seen.view.color);
        let board = BoardPieces::new(self.position, seen.view);
        let mut singles = [NO_INPUT; 25];
        singles[..SHARED].copy_from_slice(&self.singles);
        singles[SHARED..SHARED + 8].copy_from_slice(&seen.placement());
        singles[SHARED + 8..SHARED + 13].copy_from_slice(&seen.possession());
        singles[SHARED + 13..].copy_from_slice(&seen.threats());
        let mut squares = ArrayVec::new();
        seen.list_squares(&mut squares);
        BallInputs {
            near: NearPieces::new(&board, at, seen.state),
            board,
            key: ((at.index() * BALL_STATES + seen.state) * SIDES + us as usize) as u16,
            singles,
            squares,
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

#[inline(always)]
fn back_line<S: Simd>(position: &Position, side: usize, attack: &Attack<S>) -> usize {
    let (defender, depth) = (!attack.color, (ROWS as u8 - 1).saturating_sub(attack.line));
    let behind =
        |depth| (rows_up_to(defender, depth) & position.occupied_by(defender)).len() as usize;
    let (holding, near) = (behind(depth), behind(depth + 1));
    table::BACK_LINE.capped([side, attack.line.into(), holding.saturating_sub(1), near - holding])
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
    fn placement(&self) -> [usize; 8] {
        let Self { position, view, state, number, .. } = *self;
        let (square, other) = (view.square(self.ball.square()), position.ball_pair()[1 - number]);
        let (other_state, other_square) =
            (view.ball_state(position, other), view.square(other.square()));
        let unless_alone = |input| if other == self.ball { NO_INPUT } else { input };
        let goalie = |color| {
            let input = |at| table::GOALIE.at([self.side(color), view.square(at)]);
            position.goalie(color).map_or(NO_INPUT, input)
        };
        let column = square % COLUMNS;
        let [rows, columns] = position.goalie(!self.owner).map_or([0, column], |at| {
            let rows = at.row().abs_diff(self.ball.square().row());
            [1 + usize::from(rows), COLUMNS + view.square(at) % COLUMNS - column]
        });
        [
            table::THIS_BALL.at([state, square]),
            table::ANY_BALL.at([holder(state), square]),
            unless_alone(table::ANY_BALL.at([holder(other_state), other_square])),
            unless_alone(table::OTHER_BALL.at([other_state, other_square])),
            table::STANDING_BESIDE.at([self.maps.standing(number), self.maps.standing(1 - number)]),
            goalie(view.color),
            goalie(!view.color),
            table::GOALIE_BY_BALL.at([self.side(self.owner), rows, columns]),
        ]
    }

    /// How safely the ball is held, and where it could be passed.
    #[inline(always)]
    fn possession(&self) -> [usize; 5] {
        let Self { position, ball, owner, state, .. } = *self;
        let (at, is_held, side) = (ball.square(), ball.facing().is_some(), self.side(owner));
        let [guards, attackers] = contestants(position, ball, owner);
        let receivers = self.receivers();
        let receiving = [side, receivers.len() as usize, receivers.furthest_advance(owner).into()];
        [
            table::OFFSIDE_LINE.at([side, self.maps.attacks[owner].line.into()]),
            if is_held { table::RECEIVERS.capped(receiving) } else { NO_INPUT },
            table::CONTEST.at([
                holder(state),
                usize::from(at.advance(owner)) / 2,
                guards,
                attackers,
            ]),
            table::PRESSURE.at([state, self.view.ring(position.occupied_by(!owner).ring(at))]),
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

    /// The threats that the ball's claimant could make with it.
    #[inline(always)]
    fn threats(&self) -> [usize; 6] {
        let (claim, threats) = (self.maps.claims[self.number], &self.maps.balls[self.number]);
        let (attack, landings, color) =
            (&self.maps.attacks[threats.color], threats.landings, threats.color);
        let count = |set: Half<S>| (landings & set).len();
        let (secure_shots, row) = (count(attack.secure_shots), self.ball.square().advance(color));
        let furthest = (landings & attack.secure).furthest(color);
        let exposed = count(attack.shots - attack.secure_shots);
        let (double_assists, assists) =
            (count(attack.double_assists), count(attack.secure_assists));
        let (targets, setups) = (attack.double_threat_squares(), attack.setups());
        let spaces = threats.kicks - attack.occupied;
        let (unmanned, through) = (
            (spaces - landings) & (attack.range & attack.onside).grown(),
            (spaces & attack.range) - attack.cover,
        );
        [
            table::SHOTS.capped([
                claim,
                count(attack.double_shots),
                secure_shots,
                exposed,
                furthest,
            ]),
            table::ASSISTS.capped([
                claim,
                double_assists,
                assists,
                secure_shots,
                usize::from(row) / 2,
            ]),
            table::FOLLOW_UPS.capped([
                claim,
                count(setups & attack.threats()),
                count(setups & attack.secure),
                targets.len(),
            ]),
            table::RUN_THREATS.capped([
                claim,
                (threats.finishes & attack.range).len(),
                (unmanned & attack.threats()).len(),
                (unmanned & attack.double_threats()).len(),
            ]),
            table::THROUGH_BALLS.capped([
                claim,
                (through & attack.shots).len(),
                (through & attack.two_shots()).len(),
                through.furthest(color),
            ]),
            table::UNMARKED.capped([
                claim,
                count(attack.secure_shots & attack.unblockable()),
                ((landings & attack.secure) - attack.cover.grown()).furthest(color),
            ]),
        ]
    }

    #[inline(always)]
    fn list_squares(&self, list: &mut ArrayVec<u16, { 3 * SQUARES }>) {
        let threats = &self.maps.balls[self.number];
        let attack = &self.maps.attacks[threats.color];
        let mut add = |table: Block<2>, color: Color, slot: u8| {
            list.push(table.at([self.side(color), square_number(self.view.turned(slot))]) as u16);
        };
        for slot in (threats.landings & attack.secure_shots).slots(threats.color) {
            add(table::SECURE_SHOT, threats.color, slot);
        }
        for slot in (threats.landings & attack.secure).slots(threats.color) {
            add(table::SECURE_LANDING, threats.color, slot);
        }
        if self.ball.facing().is_some() {
            for at in self.receivers() {
                add(table::RECEIVER, self.owner, slot(at));
            }
        }
        for color in Color::ALL {
            let attack = &self.maps.attacks[color];
            for slot in attack.strikers.slots(color) {
                add(table::STRIKER, color, slot);
            }
            for slot in (attack.free - attack.onside).slots(color) {
                add(table::OFFSIDE_PIECE, color, slot);
            }
            for slot in attack.double_threat_squares().slots(color) {
                add(table::DOUBLE_THREAT_SQUARE, color, slot);
            }
            for slot in (attack.free - attack.secure).slots(color) {
                add(table::MARKED, color, slot);
            }
        }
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
