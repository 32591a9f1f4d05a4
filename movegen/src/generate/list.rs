//! The move list: a fixed buffer that holds every legal turn of a position.

use std::ops::{Deref, DerefMut};
use std::{fmt, slice};

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd};

use super::lanes::with_widest_simd;
use super::turns::all_turns;
use super::writer::{SLACK, Writer};
use crate::position::Position;
use crate::rulings::FIELD_PIECES;
use crate::turn::{GROUP, Turn};

/// No position has more turns than this.
const MAX_TURNS: usize = {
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

const CAPACITY: usize = MAX_TURNS + SLACK;

/// The legal turns of a position, in no particular order. It lives on the stack.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct TurnList(ArrayVec<Turn, CAPACITY>);

impl TurnList {
    /// Replaces the list with a position's turns, or with one for each position that they lead to.
    pub(super) fn refill(&mut self, level: Level, position: &Position, distinct: bool) {
        with_widest_simd!(level, simd => self.refill_with(simd, position, distinct));
    }

    #[inline(always)]
    #[expect(
        unsafe_code,
        reason = "pushing turn by turn keeps the length in memory, which is much slower"
    )]
    pub(crate) fn refill_with<S: Simd>(&mut self, simd: S, position: &Position, distinct: bool) {
        self.0.clear();
        let mut writer = Writer::new(self.0.spare_capacity_mut(), distinct);
        position.specialised(
            #[inline(always)]
            |position| all_turns(simd, position, &mut writer),
        );
        let len = writer.len();
        // SAFETY: a writer has filled every slot below its length.
        unsafe { self.0.set_len(len) };
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(always)]
    pub(super) fn push(&mut self, turn: Turn) {
        self.0.push(turn);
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

    /// As [`retain`](Self::retain), where `keeps` gives a bit for each turn of a group. It is for a
    /// test that few turns pass.
    #[inline(always)]
    pub(crate) fn retain_groups(&mut self, keeps: impl Fn(&[Turn; GROUP]) -> u32) {
        const STRETCH: usize = u64::BITS as usize;
        let (len, mut kept) = (self.len(), 0);
        let Some(&padding) = self.first() else { return };
        self.0.try_extend_from_slice(&[padding; GROUP - 1]).expect("the slack has room");
        for start in (0..len).step_by(STRETCH) {
            let (count, mut chosen) = (STRETCH.min(len - start), 0);
            let groups = self.0[start..].as_chunks().0;
            for (place, group) in groups[..count.div_ceil(GROUP)].iter().enumerate() {
                chosen |= u64::from(keeps(group)) << (place * GROUP);
            }
            chosen &= u64::MAX >> (STRETCH - count);
            while chosen != 0 {
                self.0[kept] = self.0[start + chosen.trailing_zeros() as usize];
                (kept, chosen) = (kept + 1, chosen & (chosen - 1));
            }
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
pub struct Turns(arrayvec::IntoIter<Turn, CAPACITY>);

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
