//! Writes turns out, a set of targets at a time.

use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};
use std::{fmt, slice};

use arrayvec::ArrayVec;
use fearless_simd::Simd;

use super::fans::{FAN_WIDTH, Moves, fans};
use super::lanes::{Lanes, with_simd};
use super::lines;
use super::sink::{Runners, Sink};
use super::turns::all_turns;
use crate::board::{Bitboard, Facing, Square};
use crate::position::Position;
use crate::rulings::FIELD_PIECES;
use crate::turn::{Finish, Opening, Turn};

/// No position has more turns than this.
const MOST_TURNS: usize = {
    let (facings, neighbours, teammates) = (4, 8, FIELD_PIECES);
    // Three lines of three squares and five of two for each piece, and the goalie's return.
    let runs = (FIELD_PIECES + 1) * 19 + 1;
    // A square's lines are a column, a row, and two diagonals no longer than a row.
    let squares_in_view = 13 + 3 * 9;
    let kicks = squares_in_view + teammates * (facings - 1);
    let single_steps = neighbours * facings + facings + kicks;
    let own_ball = single_steps + teammates * neighbours * facings + teammates * kicks;
    // One piece along each line can win a ball, and the goalie from its circle.
    let other_ball = (neighbours + 1) * single_steps;
    runs + 2 * if own_ball > other_ball { own_ball } else { other_ball }
};

/// The legal turns of a position, in no particular order. It lives on the stack.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct TurnList(ArrayVec<Turn, { MOST_TURNS + FAN_WIDTH }>);

impl TurnList {
    /// Replaces the list with a position's turns, or with one for each position that they lead to.
    pub(crate) fn refill(&mut self, position: &Position, distinct: bool) {
        with_simd!(simd => self.refill_with(simd, position, distinct));
    }

    #[inline(always)]
    #[expect(
        unsafe_code,
        reason = "pushing turn by turn keeps the length in memory, which is much slower"
    )]
    pub(super) fn refill_with<S: Simd>(&mut self, simd: S, position: &Position, distinct: bool) {
        self.0.clear();
        let mut writer =
            Writer { slots: self.0.spare_capacity_mut(), len: 0, distinct, has_standstill: false };
        all_turns(simd, position, &mut writer);
        let len = writer.len;
        // SAFETY: `Writer::write` has filled every slot below `len`.
        unsafe { self.0.set_len(len) };
    }

    /// Keeps only the turns for which `keep` holds.
    #[inline(always)]
    pub fn retain(&mut self, mut keep: impl FnMut(Turn) -> bool) {
        let (turns, mut kept) = (self.0.as_mut_slice(), 0);
        for place in 0..turns.len() {
            let turn = turns[place];
            turns[kept] = turn;
            kept += usize::from(keep(turn));
        }
        self.0.truncate(kept);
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

impl IntoIterator for TurnList {
    type Item = Turn;
    type IntoIter = Turns;

    #[inline]
    fn into_iter(self) -> Turns {
        Turns(self.0.into_iter())
    }
}

/// The turns of a [`TurnList`], which it owns.
#[derive(Clone, Debug)]
pub struct Turns(arrayvec::IntoIter<Turn, { MOST_TURNS + FAN_WIDTH }>);

impl Iterator for Turns {
    type Item = Turn;

    #[inline]
    fn next(&mut self) -> Option<Turn> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Turns {
    #[inline]
    fn next_back(&mut self) -> Option<Turn> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Turns {}

impl fmt::Debug for TurnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

struct Writer<'a> {
    slots: &'a mut [MaybeUninit<Turn>],
    len: usize,
    distinct: bool,
    has_standstill: bool,
}

impl Writer<'_> {
    /// Writes a whole array, which is a few vector stores, and keeps only its first `kept` turns.
    #[inline(always)]
    fn write<const WIDTH: usize>(&mut self, turns: [Turn; WIDTH], kept: usize) {
        let slots = &mut self.slots[self.len..self.len + WIDTH];
        for (slot, turn) in slots.iter_mut().zip(turns) {
            slot.write(turn);
        }
        self.len += kept.min(WIDTH);
    }

    #[inline(always)]
    fn write_fan(&mut self, from: Square, fan: &Moves) {
        let mut turns = [Turn::run(from, from); FAN_WIDTH];
        for (turn, offset) in turns.iter_mut().zip(fan.offsets) {
            *turn = turn.with_target_offset(offset);
        }
        self.write(turns, usize::from(fan.len));
    }

    /// For a piece that may reach a loose ball, which would make its move a pickup.
    #[inline(always)]
    fn write_fan_avoiding(&mut self, from: Square, fan: &Moves, loose_balls: &Bitboard) {
        for &offset in fan.offsets.iter().take(fan.len.into()) {
            let turn = Turn::run(from, from).with_target_offset(offset);
            self.write([turn], usize::from(!loose_balls.contains(turn.to())));
        }
    }
}

impl<S: Simd> Sink<S> for Writer<'_> {
    #[inline(always)]
    fn wants_distinct(&self) -> bool {
        self.distinct
    }

    /// Each ball may offer one.
    #[inline(always)]
    fn standstill(&mut self, turn: Turn) {
        self.write([turn], usize::from(!self.has_standstill));
        self.has_standstill = true;
    }

    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        let open = runners.open.store();
        for from in (runners.pieces - runners.near_loose_balls).squares() {
            let [north, south] = fans(runners.rules, runners.us, from, &open);
            self.write_fan(from, north);
            self.write_fan(from, south);
        }
        let loose_balls = runners.loose_balls.store();
        for from in (runners.pieces & runners.near_loose_balls).squares() {
            let [north, south] = fans(runners.rules, runners.us, from, &open);
            self.write_fan_avoiding(from, north, &loose_balls);
            self.write_fan_avoiding(from, south, &loose_balls);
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
            let mut turns = stem.with_each_facing();
            for turn in &mut turns {
                *turn = turn.with_target(to);
            }
            self.write(turns, Facing::ALL.len());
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
