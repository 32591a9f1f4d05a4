//! Writes turns out, a set of targets at a time.

use std::ops::{Deref, DerefMut};
use std::{fmt, slice};

use arrayvec::ArrayVec;
use fearless_simd::Simd;

use super::fans::{FAN_WIDTH, OpenSquares};
use super::lanes::Lanes;
use super::lines;
use super::sink::{Runners, Sink};
use super::turns::all_turns;
use crate::board::{Facing, Square};
use crate::position::Position;
use crate::rulings::FIELD_PIECES;
use crate::turn::{Finish, Opening, Turn};

/// No position has more turns than this.
const MOST_TURNS: usize = {
    let (facings, neighbours, teammates) = (4, 8, FIELD_PIECES);
    // Three lines of three squares and five of two for each piece, and the goalie's return.
    let runs = (FIELD_PIECES + 1) * 19 + 1;
    // A view has at most a column, a row, and two diagonals that share the width of the board,
    // or else a whole column, half a row and two diagonals that share its height.
    let squares_in_view = 13 + 9 + 13;
    let kicks = squares_in_view + teammates * (facings - 1);
    let single_steps = neighbours * facings + facings + kicks;
    let own_ball = single_steps + teammates * neighbours * facings + teammates * kicks;
    // One piece along each line can win a ball, and the goalie from its circle.
    let other_ball = (neighbours + 1) * single_steps;
    runs + 2 * if own_ball > other_ball { own_ball } else { other_ball }
};

/// The legal turns of a position, in no particular order. It lives on the stack.
#[derive(Clone, Default)]
pub struct TurnList(ArrayVec<Turn, { MOST_TURNS + FAN_WIDTH }>);

impl TurnList {
    /// Replaces the list with a position's turns, or with one for each position that they lead to.
    #[inline(always)]
    pub(crate) fn refill<S: Simd, const DISTINCT: bool>(&mut self, simd: S, position: &Position) {
        self.0.clear();
        all_turns(simd, position, &mut Writer::<DISTINCT>(self));
    }

    /// Keeps only the turns for which `keep` holds.
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(Turn) -> bool) {
        self.0.retain(|turn| keep(*turn));
    }
}

impl Deref for TurnList {
    type Target = [Turn];

    #[inline]
    fn deref(&self) -> &[Turn] {
        &self.0
    }
}

impl DerefMut for TurnList {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Turn] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a TurnList {
    type Item = &'a Turn;
    type IntoIter = slice::Iter<'a, Turn>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl fmt::Debug for TurnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

struct Writer<'a, const DISTINCT: bool>(&'a mut TurnList);

impl<const DISTINCT: bool> Writer<'_, DISTINCT> {
    /// Writes a whole array, which is a few vector stores, and keeps only its first `len` turns.
    #[inline(always)]
    fn write<const WIDTH: usize>(&mut self, turns: [Turn; WIDTH], len: usize) {
        let list = &mut self.0.0;
        let kept = list.len() + len;
        list.try_extend_from_slice(&turns).expect("no position has more than MOST_TURNS");
        list.truncate(kept);
    }
}

impl<S: Simd, const DISTINCT: bool> Sink<S> for Writer<'_, DISTINCT> {
    const DISTINCT: bool = DISTINCT;

    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        let open = OpenSquares::new(&runners.open.store());
        for from in (runners.pieces - runners.near_loose_balls).squares() {
            for fan in open.fans(runners.us, from) {
                let mut turns = [Turn::run(from, from); FAN_WIDTH];
                for (turn, offset) in turns.iter_mut().zip(fan.offsets) {
                    *turn = turn.with_target_offset(offset);
                }
                self.write(turns, usize::from(fan.len));
            }
        }
        let loose_balls = runners.loose_balls.store();
        for from in (runners.pieces & runners.near_loose_balls).squares() {
            for fan in open.fans(runners.us, from) {
                for turn in fan.avoiding(from, &loose_balls) {
                    self.write([turn], 1);
                }
            }
        }
    }

    #[inline(always)]
    fn goalie_moves(&mut self, _: Square, runners: Runners<S>) {
        self.field_moves(runners);
    }

    #[inline(always)]
    fn one(&mut self, turn: Turn) {
        self.write([turn], 1);
    }

    #[inline(always)]
    fn each(&mut self, stem: Turn, targets: Lanes<S>) {
        for to in targets.squares() {
            self.write([stem.with_target(to)], 1);
        }
    }

    #[inline(always)]
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>) {
        for to in targets.squares() {
            self.write(Facing::ALL.map(|facing| stem.with_target(to).with_facing(facing)), 4);
        }
    }

    #[inline(always)]
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        for collector in (collectors & spaces.grown()).squares() {
            let stem = Turn::stem(Opening::Kick, kicker, collector, Finish::Collect);
            self.each_facing(stem, spaces & lines::neighbours(collector));
        }
    }
}
