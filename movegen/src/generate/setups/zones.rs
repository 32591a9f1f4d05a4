//! The squares that a turn must touch to leave a goal in spite of a parry.
//!
//! A goal is scored either with the ball that the turn has played, and then depends on where that
//! ball ends, or with a ball that it has left alone, and then on a piece that arrives or leaves.

use fearless_simd::Simd;

use super::contest::Contest;
use super::parry::{Goalie, Parry};
use super::shots::{Danger, Shots, flight, rays};
use crate::board::{Ball, Bitboard, Color, Direction, Facing, Square, each};
use crate::generate::lanes::Lanes;
use crate::generate::lines::{self, Aim, LineSet};
use crate::generate::pitch::free_pieces;
use crate::generate::regions::{Regions, continuable};
use crate::position::Position;
use crate::rules::{Rules, Switch};
use crate::rulings;

/// No piece up to this advance can move to a square to shoot from.
const TOO_FAR_TO_PICK_UP: u8 = 5;

pub(super) struct Zones<S: Simd> {
    /// Where a ball could be carried to, with each facing.
    pub(super) carried: [Lanes<S>; Facing::ALL.len()],
    /// Where a ball could be left loose.
    pub(super) loose: Lanes<S>,
    /// Where a run could end.
    pub(super) arrivals: Lanes<S>,
    /// Where a piece that leaves could open a line.
    pub(super) departures: Bitboard,
    /// Where playing a ball could make a threat of the other, by leaving or by freeing its carrier.
    pub(super) ball_origins: Bitboard,
}

impl<S: Simd> Zones<S> {
    #[inline(always)]
    pub(super) fn whole_board(simd: S) -> Self {
        let board = *Regions::of(Color::White).advanced_up_to(Square::ROWS);
        let all = Lanes::load(simd, &board);
        Self {
            carried: [all; Facing::ALL.len()],
            loose: all,
            arrivals: all,
            departures: board,
            ball_origins: board,
        }
    }

    /// Where a ball could be carried to with some facing.
    #[inline(always)]
    pub(super) fn carried_at_all(&self) -> Lanes<S> {
        let [north, south, east, west] = self.carried;
        north | south | east | west
    }

    /// `None` if the parry itself might give a goal away.
    #[inline(always)]
    pub(super) fn against(
        position: &Position,
        contest: Contest<S>,
        parry: &Parry<S>,
    ) -> Option<Self> {
        let (simd, shots) = (contest.balls.simd(), Shots::after(position, contest, parry));
        let helpers = contest.balls | &position.ours;
        let (rules, us) = (position.rules(), position.side_to_play());
        let attack = Attack { simd, position, rules, us, parry, shots, helpers };
        let (mut arrivals, mut paths) = (Danger::none(simd), Lanes::empty(simd));
        for ball in position.balls() {
            let (danger, path) = attack.standing(ball)?;
            (arrivals, paths) = (arrivals + danger, paths | path);
        }
        // There is no goal now, so each threat that is in place is foiled by a piece on its path.
        // Unless that is the runner, it stays foiled until that piece leaves or is tackled.
        if !(paths & parry.runner).is_empty() {
            return None;
        }
        let [north, south, east, west] = attack.carried();
        Some(Self {
            carried: [
                attack.unsaved(north),
                attack.unsaved(south),
                attack.unsaved(east),
                attack.unsaved(west),
            ],
            loose: attack.unsaved(attack.loose()),
            arrivals: attack.unsaved(arrivals),
            departures: paths.store(),
            ball_origins: (paths | arrivals.any).store(),
        })
    }
}

struct Attack<'a, S: Simd> {
    simd: S,
    position: &'a Position,
    rules: Rules,
    us: Color,
    parry: &'a Parry<S>,
    shots: Shots<S>,
    /// Where a free piece of ours could stand after a turn that plays a ball.
    helpers: Lanes<S>,
}

impl<S: Simd> Attack<'_, S> {
    /// A turn that makes one threat is saved, unless it is grave or ends in the goalie's way.
    #[inline(always)]
    fn unsaved(&self, danger: Danger<S>) -> Lanes<S> {
        match self.parry.goalie {
            Goalie::Chooses(reach) => danger.grave | (danger.any & reach),
            Goalie::Stays(_) => danger.any,
        }
    }

    /// For a ball that is left alone: where a free piece of ours would make a threat of it, and the
    /// paths of the threats that are in place. `None` if the parry could put one of those onside.
    #[inline(always)]
    fn standing(&self, ball: Ball) -> Option<(Danger<S>, Lanes<S>)> {
        let (simd, at) = (self.simd, ball.square());
        let free = free_pieces(simd, self.position);
        let mut paths = Lanes::empty(simd);
        let Some(facing) = ball.facing().filter(|_| self.position.ours.contains(at)) else {
            let winners = self.winners(ball);
            for winner in (winners.any & free).squares() {
                paths = paths | Lanes::between(simd, winner, at) | flight(simd, self.us, at);
            }
            return Some((winners, paths));
        };
        if self.shots.facing[facing as usize].any.store().contains(at) {
            paths = flight(simd, self.us, at);
        }
        let strikers = self.strikers(at, facing);
        for striker in (strikers.any & free).squares() {
            if striker.advance(self.us) > self.parry.old_offside_line.max(at.advance(self.us)) {
                return None;
            }
            paths = paths | Lanes::between(simd, at, striker) | flight(simd, self.us, striker);
        }
        Some((strikers, paths))
    }

    /// Where a piece could win a ball and shoot.
    #[inline(always)]
    fn winners(&self, ball: Ball) -> Danger<S> {
        let (simd, at) = (self.simd, ball.square());
        let mut winners = Danger::none(simd);
        if !self.shots.all_round.any.store().contains(at) {
            return winners;
        }
        let Some(facing) = ball.facing() else {
            let pickers = Lanes::load(simd, lines::move_origins(self.rules, self.us, at));
            return self.after_pickup().spread(at, pickers);
        };
        for from in *lines::tackle_zone(self.rules, at, facing) {
            let facing = rulings::facing_after_tackle(self.rules, self.us, from, at);
            winners =
                winners + self.shots.facing[facing as usize].spread(at, Lanes::of(simd, from));
        }
        winners
    }

    /// Where a piece could take a carrier's pass and shoot.
    #[inline(always)]
    fn strikers(&self, carrier: Square, facing: Facing) -> Danger<S> {
        let blocked = self.shots.blockers.store().ring(carrier);
        let open = Aim::facing(self.rules, facing).lines() & !blocked;
        let mut strikers = Danger::none(self.simd);
        for (to_kicker, shots) in self.second_kicks() {
            strikers = strikers + (shots & rays(self.simd, carrier, open & reversed(to_kicker)));
        }
        let line = self.parry.offside_line.max(carrier.advance(self.us));
        let onside = Lanes::load(self.simd, Regions::of(self.us).advanced_up_to(line));
        strikers & (onside & continuable(self.rules, carrier))
    }

    /// Where a carrier could shoot or play a one-two, with each facing.
    #[inline(always)]
    fn carried(&self) -> [Danger<S>; Facing::ALL.len()] {
        let mut carried = self.shots.facing;
        for striker in (self.helpers & self.shots.all_round.any).squares() {
            let (mut any, mut grave) = (0, 0);
            for (to_kicker, shots) in self.second_kicks() {
                any |= to_kicker * LineSet::from(shots.any.store().contains(striker));
                grave |= to_kicker * LineSet::from(shots.grave.store().contains(striker));
            }
            let kickers = self.kickers(striker);
            for facing in Facing::ALL {
                let seen = reversed(Aim::facing(self.rules, facing).lines());
                let one_twos = Danger {
                    any: rays(self.simd, striker, any & seen),
                    grave: rays(self.simd, striker, grave & seen),
                };
                carried[facing as usize] = carried[facing as usize] + (one_twos & kickers);
            }
        }
        carried
    }

    /// Where a pass to `striker` finds it onside, and may be continued.
    #[inline(always)]
    fn kickers(&self, striker: Square) -> Lanes<S> {
        let in_range = Lanes::load(self.simd, continuable(self.rules, striker));
        let advance = striker.advance(self.us);
        if advance <= self.parry.offside_line {
            return in_range;
        }
        in_range - Regions::of(self.us).advanced_up_to(advance - 1)
    }

    /// Where a loose ball could be picked up and shot.
    #[inline(always)]
    fn loose(&self) -> Danger<S> {
        let mut reach = Lanes::empty(self.simd);
        for picker in
            (self.helpers - Regions::of(self.us).advanced_up_to(TOO_FAR_TO_PICK_UP)).squares()
        {
            // A piece moves to the squares from which an opponent could move to it.
            reach = reach | lines::move_origins(self.rules, !self.us, picker);
        }
        self.after_pickup() & reach
    }

    #[inline(always)]
    fn after_pickup(&self) -> Danger<S> {
        self.shots.facing[rulings::facing_after_pickup(self.us) as usize]
    }

    /// For each way that the middle piece of a one-two may face: the lines on which the first kicker
    /// then stands, and where the middle piece is a danger.
    #[inline(always)]
    fn second_kicks(&self) -> [(LineSet, Danger<S>); Facing::ALL.len()] {
        let [north, south, east, west] = if rulings::middle_kicks_all_round(self.rules) {
            [self.shots.all_round; Facing::ALL.len()]
        } else {
            self.shots.facing
        };
        let lines = KICKER_LINES[self.rules.rank(Switch::Middle)][self.us as usize];
        [(lines[0], north), (lines[1], south), (lines[2], east), (lines[3], west)]
    }
}

/// By the value of `middle`, the side, and the facing of the middle piece of a one-two: the lines
/// from that piece on which the first kicker stands.
const KICKER_LINES: [[[LineSet; Facing::ALL.len()]; 2]; 3] = {
    let (mut table, middle) = ([[[0; Facing::ALL.len()]; 2]; 3], Square::at(1, 1));
    each!(rules in Rules::each_value_of::<3>(Switch::Middle) => {
        each!(color in Color::ALL => {
            each!(line in Direction::ALL => {
                let kicker = middle.step(line).expect("it is not on an edge");
                let facing = rulings::facing_in_one_two(rules, color, kicker, middle);
                table[rules.rank(Switch::Middle)][color as usize][facing as usize] |= 1 << line as u8;
            });
        });
    });
    table
};

/// The lines that lead the other way.
#[inline(always)]
fn reversed(lines: LineSet) -> LineSet {
    lines.reverse_bits()
}
