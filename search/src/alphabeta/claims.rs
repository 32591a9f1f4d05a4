//! How threads split the turns of a node between them, much as in ABDADA. A thread claims the turn
//! that it searches, and leaves its value. Another thread puts that turn off, and takes the value.
//!
//! The transposition table cannot do this: most turns lead to a leaf, which it does not keep.

use std::collections::VecDeque;
use std::slice;

use prefetch_index::prefetch_index;
use taka_movegen::Turn;

use super::node::{Node, PLY, Window};
use super::picker::Pick;
use super::slot::Slot;
use crate::allocation::boxed;
use crate::hashing::scramble;
use crate::value::Value;

/// Each ply has its own row of slots, or the many brief claims near the leaves would wipe out those
/// near the root. Deeper plies share the rows.
const ROWS: usize = 32;
const INDEX_BITS: u32 = 12;
/// A shallower node is not worth splitting.
const MIN_DEPTH: i32 = PLY;

/// A slot's data is a set of these, and with a bound also the value and the node's depth.
const BUSY: u64 = 1;
const UPPER_BOUND: u64 = 2;
const LOWER_BOUND: u64 = 4;
const VALUE_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 32;

pub(super) struct Claims {
    slots: Box<[Slot; ROWS << INDEX_BITS]>,
    /// Counts searches, so that none sees the claims of another.
    search: u64,
}

impl Default for Claims {
    fn default() -> Self {
        Self { slots: boxed(Slot::default), search: 0 }
    }
}

impl Claims {
    pub(super) fn begin_search(&mut self) {
        self.search += 1;
    }

    /// The claims on a node's turns in one iteration, if it is deep enough to have any.
    #[inline(always)]
    pub(super) fn at(&self, node: &Node, iteration: usize) -> Option<Split<'_>> {
        let is_pv = node.window.is_open();
        let occasion = self.search << u8::BITS | (iteration as u64) << 1 | u64::from(is_pv);
        let key = node.position.hash() ^ scramble(occasion << u32::BITS);
        let row = &self.slots.as_chunks().0[node.ply % ROWS];
        let Node { window, depth, .. } = *node;
        (depth >= MIN_DEPTH).then_some(Split { row, key, window, depth })
    }
}

/// One node's part of the claims.
#[derive(Clone, Copy)]
pub(super) struct Split<'a> {
    row: &'a [Slot; 1 << INDEX_BITS],
    key: u64,
    window: Window,
    depth: i32,
}

impl<'a> Split<'a> {
    #[inline(always)]
    pub(super) fn claim(self, turn: Turn) -> Claim<'a> {
        let key = self.key ^ scramble(turn.to_bits().into());
        let slot = &self.row[(key >> (u64::BITS - INDEX_BITS)) as usize];
        Claim { slot, key, window: self.window, depth: self.depth }
    }

    /// All threads search the first turn together, since it often ends the node or moves its window.
    #[inline(always)]
    fn is_left_to_another(self, pick: &Pick) -> bool {
        pick.rank > 0 && self.claim(pick.turn).is_busy()
    }
}

/// The turns of a node that a thread has left to others for now.
#[derive(Default)]
pub(super) struct PutOff(VecDeque<Pick>);

impl PutOff {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    /// The turn to search next, where `fresh` gives those that have not been picked yet.
    ///
    /// One that is no longer claimed comes first, since its value may end the node. A thread helps
    /// with another's turn only when the node has none left.
    #[inline(always)]
    pub(super) fn next(
        &mut self,
        split: Option<Split>,
        mut fresh: impl FnMut() -> Option<Pick>,
    ) -> Option<Pick> {
        let is_busy = |pick: &Pick| split.is_some_and(|split| split.is_left_to_another(pick));
        if split.is_some()
            && let Some(finished) = self.0.iter().position(|pick| !is_busy(pick))
        {
            return self.0.remove(finished);
        }
        while let Some(pick) = fresh() {
            if !is_busy(&pick) {
                return Some(pick);
            }
            self.0.push_back(pick);
        }
        self.0.pop_front()
    }
}

/// The place for the claim on one turn of a node. A claim that is overwritten only costs some work.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    slot: &'a Slot,
    key: u64,
    window: Window,
    depth: i32,
}

impl Claim<'_> {
    /// Starts to fetch the slot, which another core may have written last.
    #[inline(always)]
    pub(super) fn prefetch(self) {
        prefetch_index(slice::from_ref(self.slot), 0);
    }

    #[inline(always)]
    fn is_busy(self) -> bool {
        self.slot.read(self.key) == Some(BUSY)
    }

    /// The value that a thread left, if it answers for the node's window. That thread's node may have
    /// been shallower by `slack`. A goal is searched again, since it has to be proven.
    #[inline(always)]
    pub(super) fn value(self, slack: i32) -> Option<Value> {
        let bits = self.slot.read(self.key)?;
        let value = Value::from_bits((bits >> VALUE_SHIFT) as u16);
        let answers = (bits & UPPER_BOUND != 0 || value >= self.window.beta)
            && (bits & LOWER_BOUND != 0 || value <= self.window.alpha);
        let is_deep_enough = (bits >> DEPTH_SHIFT) as i32 + slack >= self.depth;
        (answers && is_deep_enough && value.plies_to_goal().is_none()).then_some(value)
    }

    #[inline(always)]
    pub(super) fn take(self) {
        self.slot.write(self.key, BUSY);
    }

    /// Frees a turn that was left without a value.
    pub(super) fn release(self) {
        if self.is_busy() {
            self.slot.write(self.key, 0);
        }
    }

    #[inline(always)]
    pub(super) fn settle(self, value: Value) {
        let upper = if value < self.window.beta { UPPER_BOUND } else { 0 };
        let lower = if value > self.window.alpha { LOWER_BOUND } else { 0 };
        let (value, depth) = (u64::from(value.to_bits()), self.depth as u64);
        self.slot.write(self.key, upper | lower | value << VALUE_SHIFT | depth << DEPTH_SHIFT);
    }
}

#[cfg(test)]
mod tests {
    use taka_movegen::Position;

    use super::{Claims, Node, PLY, Pick, PutOff, Value, Window};

    fn node(position: &Position, alpha: i32, plies: i32) -> Node<'_> {
        let window = Window::above(Value::estimate(alpha));
        Node { position, threat: None, window, depth: plies * PLY, ply: 1 }
    }

    #[test]
    fn a_claimed_later_turn_waits_until_it_is_free_or_no_other_is_left() {
        let (claims, position) = (Claims::default(), Position::start());
        let (node, mut put_off) = (node(&position, 0, 4), PutOff::default());
        let (split, turns) = (claims.at(&node, 1), position.turns());
        let claims = [0, 1, 2, 3].map(|rank| split.unwrap().claim(turns[rank]));
        let [.., settled, released] = claims;
        for claim in claims {
            claim.take();
        }
        let mut fresh = (0..6).map(|rank| Pick::plain(turns[rank], rank));
        let mut next = || put_off.next(split, || fresh.next()).map(|pick| pick.rank);
        assert_eq!([next(), next()], [Some(0), Some(4)]);
        assert_eq!(settled.value(0), None);
        settled.settle(Value::DRAW);
        settled.release();
        released.release();
        assert_eq!([settled.value(0), released.value(0)], [Some(Value::DRAW), None]);
        assert_eq!([(); 5].map(|()| next()), [Some(2), Some(3), Some(5), Some(1), None]);
    }

    #[test]
    fn a_bound_answers_only_for_its_own_side_depth_and_search() {
        let (mut claims, position) = (Claims::default(), Position::start());
        let (turn, upper) = (position.turns()[0], Value::estimate(-20));
        let settled = node(&position, 0, 4);
        claims.at(&settled, 1).unwrap().claim(turn).settle(upper);
        let ask = |claims: &Claims, alpha, plies| {
            let node = node(&position, alpha, plies);
            claims.at(&node, 1).unwrap().claim(turn).value(0)
        };
        assert_eq!(ask(&claims, -20, 4), Some(upper));
        assert_eq!([ask(&claims, -21, 4), ask(&claims, 0, 5)], [None, None]);
        claims.begin_search();
        assert_eq!(ask(&claims, 0, 4), None);
    }
}
