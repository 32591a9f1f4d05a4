//! The inputs of one ball's pass that describe that ball, and the threats that each side could make.

use fearless_simd::Simd;
use taka_movegen::geometry::{move_origins, neighbours, rows_up_to, tackle_zone};
use taka_movegen::{Color, Position};

use super::basis::{BALL_SETS, Basis};
use super::pieces::SeenBall;
use super::squares::Words;
use super::surroundings::ZONES;
use super::tables::MAX_COUNTED;
use super::{NO_INPUT, tables as table};
use crate::perspective::{SEER, holder, overlap, slot};
use crate::threat_maps::{Attack, BallThreats, Half, ThreatMaps};

/// The tables that give both passes the same input, and those that give each its own.
const SHARED: usize = 3;
const SINGLES: usize = SHARED + 9;

/// The inputs of one ball's pass, but for the pieces of the whole board.
pub(crate) struct BallInputs<'a> {
    pub(crate) basis: Basis<'a>,
    /// One input from each of some tables, or [`NO_INPUT`]. They change so often that adding them
    /// afresh costs less than asking whether they have.
    pub(crate) singles: [usize; SINGLES],
    pub(crate) sets: [Words; BALL_SETS],
}

/// What the passes of both balls have in common.
pub(crate) struct SharedInputs<'a, S: Simd> {
    position: &'a Position,
    balls: &'a [SeenBall; 2],
    maps: &'a ThreatMaps<'a, S>,
    /// The inputs that name no square.
    singles: [usize; SHARED],
}

impl<'a, S: Simd> SharedInputs<'a, S> {
    #[inline(always)]
    pub(crate) fn new(
        position: &'a Position,
        balls: &'a [SeenBall; 2],
        maps: &'a ThreatMaps<'a, S>,
    ) -> Self {
        let us = position.side_to_play();
        let [first, second] = [maps.standing(0), maps.standing(1)];
        let singles = [
            table::STANDING.at([first.min(second), first.max(second)]),
            prospects(0, &maps.attacks[us]),
            prospects(1, &maps.attacks[!us]),
        ];
        Self { position, balls, maps, singles }
    }

    /// The inputs of the first or the second ball.
    #[inline(always)]
    pub(crate) fn for_ball(&self, number: usize) -> BallInputs<'a> {
        let (seen, threats) = (&self.balls[number], &self.maps.balls[number]);
        let [standing, ours, theirs] = self.singles;
        let [other_ball, our_goalie, their_goalie] = self.placement(seen, &self.balls[1 - number]);
        let [line, receivers, contest, tackle] = self.possession(seen, threats);
        let attack = &self.maps.attacks[threats.color];
        let [shots, assists] = threat_counts(self.maps.claims[number], seen, threats, attack);
        #[rustfmt::skip]
        let singles = [
            standing, ours, theirs, other_ball, our_goalie, their_goalie,
            line, receivers, contest, tackle, shots, assists,
        ];
        let (us, zone) =
            (self.position.side_to_play(), ZONES[usize::from(slot(seen.ball.square()))]);
        let near = |color| (self.position.occupied_by(color) & zone).words();
        let (secure, shots) =
            (threats.landings & attack.secure, threats.landings & attack.secure_shots);
        BallInputs {
            basis: Basis { seen, claimant: threats.color, rules: self.position.rules() },
            singles,
            sets: [near(us), near(!us), secure.followed_by(shots)],
        }
    }

    /// Where the other ball and the goalies are.
    #[inline(always)]
    fn placement(&self, seen: &SeenBall, other: &SeenBall) -> [usize; 3] {
        let view = seen.view;
        let of_other = [holder(other.state), view.square(other.ball.square())];
        let goalie = |side, color| {
            let input = |at| table::GOALIE.at([side, view.square(at)]);
            self.position.goalie(color).map_or(NO_INPUT, input)
        };
        let us = self.position.side_to_play();
        [
            if other.ball == seen.ball { NO_INPUT } else { table::ANY_BALL.at(of_other) },
            goalie(0, us),
            goalie(1, !us),
        ]
    }

    /// How safely the ball is held, and where it could be passed.
    #[inline(always)]
    fn possession(&self, seen: &SeenBall, threats: &BallThreats<S>) -> [usize; 4] {
        let (owner, rules) = (seen.owner, self.position.rules());
        let (attack, at) = (&self.maps.attacks[owner], seen.ball.square().seen_by(owner));
        let line = table::OFFSIDE_LINE.at([seen.side(owner), attack.line.into()]);
        let contest = |guards, attackers| {
            let row = usize::from(at.row()) / 2;
            let guards = overlap(guards, attack.pieces, MAX_COUNTED);
            let attackers = overlap(attackers, attack.opponents, MAX_COUNTED);
            (table::CONTEST.at([holder(seen.state), row, guards, attackers]), attackers > 0)
        };
        let Some(facing) = seen.ball.facing() else {
            let (race, _) = contest(move_origins(rules, SEER, at), move_origins(rules, !SEER, at));
            return [line, NO_INPUT, race, NO_INPUT];
        };
        let (contest, is_attacked) =
            contest(neighbours(at), tackle_zone(rules, at, facing.seen_by(owner)));
        // This overlooks the other ball and the opposing goalie.
        let receivers = threats.reach & attack.pieces & rows_up_to(SEER, attack.line.max(at.row()));
        let furthest = receivers.furthest_advance(SEER).into();
        let receivers =
            table::RECEIVERS.capped([seen.side(owner), receivers.len() as usize, furthest]);
        [line, receivers, contest, if is_attacked { self.tackle(seen, !owner) } else { NO_INPUT }]
    }

    #[inline(always)]
    fn tackle(&self, seen: &SeenBall, tackler: Color) -> usize {
        let attack = &self.maps.attacks[tackler];
        let BallThreats { landings, danger, .. } =
            BallThreats::new(self.position.rules(), seen.ball.square(), None, attack);
        table::TACKLE.at([seen.side(tackler), danger, (landings & attack.secure).furthest()])
    }
}

#[inline(always)]
fn prospects<S: Simd>(side: usize, attack: &Attack<S>) -> usize {
    let collectable = attack.collectable();
    let (shots, double_shots) =
        (collectable & attack.secure_shots, collectable & attack.double_shots);
    table::PROSPECTS.capped([side, shots.len(), double_shots.len(), attack.strikers.len()])
}

/// The threats that a ball's claimant could make by playing it.
#[inline(always)]
fn threat_counts<S: Simd>(
    claim: usize,
    seen: &SeenBall,
    &BallThreats { landings, color, .. }: &BallThreats<S>,
    attack: &Attack<S>,
) -> [usize; 2] {
    let count = |set: Half<S>| (landings & set).len();
    let (shots, exposed) = (count(attack.secure_shots), count(attack.shots - attack.secure_shots));
    let furthest = (landings & attack.secure).furthest();
    let (double_assists, assists) = (count(attack.double_assists), count(attack.secure_assists));
    let row = usize::from(seen.ball.square().seen_by(color).row());
    [
        table::SHOTS.capped([claim, count(attack.double_shots), shots, exposed, furthest]),
        table::ASSISTS.capped([claim, double_assists, assists, shots, row / 2]),
    ]
}
