//! The squares from which a shot could go in once a parry has been played.

use std::ops::{Add, BitAnd};

use fearless_simd::Simd;

use super::contest::Contest;
use super::parry::{Goalie, Parry};
use crate::board::{Bitboard, Color, Direction, Facing, Square, each, each_square};
use crate::generate::lanes::Lanes;
use crate::generate::lines::{self, Aim, LineSet};
use crate::generate::regions::Regions;
use crate::generate::sink::each_line;
use crate::position::Position;
use crate::rules::Setting;
use crate::rulings;

/// The most squares between a shooter and the goal, with the goal square itself.
const LONGEST_SHOT: usize = 4;

/// For each side and line, the squares from which a shot along it reaches an empty goal.
static SHOOTERS: [[Bitboard; Direction::ALL.len()]; 2] = {
    let mut table = [[Bitboard::EMPTY; Direction::ALL.len()]; 2];
    each!(color in Color::ALL => {
        each!(line in Direction::ALL => {
            each_square!(from => {
                let may_shoot = rulings::may_shoot_from(color, from) && !from.is_goal();
                let mut last = from;
                while may_shoot && let Some(next) = last.step(line) {
                    if next.is_goal_of(color.opponent()) {
                        table[color as usize][line as usize].insert(from);
                    }
                    last = next;
                }
            });
        });
    });
    table
};

/// The squares on which something would threaten a goal. `+` puts threats together.
#[derive(Clone, Copy)]
pub(super) struct Danger<S: Simd> {
    pub(super) any: Lanes<S>,
    /// Those where the goalie may be unable to save: there is a shot out of its reach, or two shots.
    pub(super) grave: Lanes<S>,
}

impl<S: Simd> Danger<S> {
    #[inline(always)]
    pub(super) fn none(simd: S) -> Self {
        Self { any: Lanes::empty(simd), grave: Lanes::empty(simd) }
    }

    /// One threat on each of `squares`, as grave as this danger is on `shooter`.
    #[inline(always)]
    pub(super) fn spread(self, shooter: Square, squares: Lanes<S>) -> Self {
        let none = Lanes::empty(squares.simd());
        Self {
            any: if self.any.store().contains(shooter) { squares } else { none },
            grave: if self.grave.store().contains(shooter) { squares } else { none },
        }
    }
}

impl<S: Simd> Add for Danger<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { any: self.any | other.any, grave: self.grave | other.grave | (self.any & other.any) }
    }
}

impl<S: Simd> BitAnd<Lanes<S>> for Danger<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, squares: Lanes<S>) -> Self {
        Self { any: self.any & squares, grave: self.grave & squares }
    }
}

/// Where a shooter is a danger, by the way that it faces.
pub(super) struct Shots<S: Simd> {
    pub(super) facing: [Danger<S>; Facing::ALL.len()],
    pub(super) all_round: Danger<S>,
    /// The defenders that stay where they are.
    pub(super) blockers: Lanes<S>,
}

impl<S: Simd> Shots<S> {
    #[inline(always)]
    pub(super) fn after(position: &Position, contest: Contest<S>, parry: &Parry<S>) -> Self {
        let simd = contest.balls.simd();
        let (rules, us, none) = (position.rules(), position.side_to_play(), Danger::none(simd));
        let blockers = Lanes::load(simd, &position.theirs) - parry.runner - contest.balls;
        let mut shots = Self { facing: [none; Facing::ALL.len()], all_round: none, blockers };
        each_line!(line => {
            if line.progress(us.forward()) >= 0 {
                let danger = shots.along(position, parry.goalie, line);
                shots.all_round = shots.all_round + danger;
                for facing in Facing::ALL {
                    if Aim::facing(rules, facing).lines() >> line as u8 & 1 != 0 {
                        shots.facing[facing as usize] = shots.facing[facing as usize] + danger;
                    }
                }
            }
        });
        shots
    }

    #[inline(always)]
    fn along(&self, position: &Position, goalie: Goalie<S>, line: Direction) -> Danger<S> {
        let (Goalie::Chooses(guards) | Goalie::Stays(guards)) = goalie;
        let (us, back) = (position.side_to_play(), line.reversed());
        let shooters = Lanes::load(guards.simd(), &SHOOTERS[us as usize][line as usize]);
        let saves_anywhere = position.rules().has(Setting::SavesLine);
        let guards = if saves_anywhere { guards } else { guards & &Regions::of(us).target };
        let mut guarded = guards.step(back) & shooters;
        for _ in 1..LONGEST_SHOT {
            guarded = (guards | guarded).step(back) & shooters;
        }
        let open = shooters - self.blockers.step(back);
        let any = if matches!(goalie, Goalie::Stays(_)) { open - guarded } else { open };
        Danger { any, grave: open - guarded }
    }
}

/// The squares that any shot from `shooter` flies over, and the goal.
#[inline(always)]
pub(super) fn flight<S: Simd>(simd: S, color: Color, shooter: Square) -> Lanes<S> {
    let mut shots: LineSet = 0;
    for (line, shooters) in SHOOTERS[color as usize].iter().enumerate() {
        shots |= LineSet::from(shooters.contains(shooter)) << line;
    }
    rays(simd, shooter, shots)
}

#[inline(always)]
pub(super) fn rays<S: Simd>(simd: S, from: Square, lines: LineSet) -> Lanes<S> {
    let [first, last] = lines::rays(from, lines);
    Lanes::load(simd, first) | last
}
