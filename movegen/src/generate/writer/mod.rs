//! Serialises bitboards of targets into a turn list.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod shuffles;
mod star;
mod steps;

use std::mem::MaybeUninit;

use fearless_simd::Simd;

use self::shuffles::has_shuffles;
use super::fans::{FAN_WIDTH, Fans, Moves};
use super::lanes::Lanes;
use super::lines;
use super::sink::{Runners, Sink};
use crate::board::{Facing, Square};
use crate::turn::{Finish, Opening, Turn};

/// The most turns that are written at once, whether or not they are kept.
pub(super) const SLACK: usize = 64;

const FACINGS: usize = Facing::ALL.len();

pub(super) struct Writer<'a> {
    slots: &'a mut [MaybeUninit<Turn>],
    len: usize,
    distinct: bool,
    has_standstill: bool,
}

impl<'a> Writer<'a> {
    #[inline(always)]
    pub(super) fn new(slots: &'a mut [MaybeUninit<Turn>], distinct: bool) -> Self {
        Self { slots, len: 0, distinct, has_standstill: false }
    }

    /// Every slot below this has been filled.
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Writes a whole array, which is a few vector stores, and keeps only its first `kept` turns.
    /// The list's length is trusted, so no caller may keep more than it writes.
    #[inline(always)]
    fn write<const WIDTH: usize>(&mut self, turns: [Turn; WIDTH], kept: usize) {
        debug_assert!(kept <= WIDTH && WIDTH <= SLACK);
        let slots = &mut self.slots[self.len..self.len + WIDTH];
        for (slot, turn) in slots.iter_mut().zip(turns) {
            slot.write(turn);
        }
        self.len += kept;
    }

    /// The moves of some pieces. Those that may reach a loose ball come last.
    #[inline(always)]
    fn write_moves<S: Simd>(&mut self, runners: &Runners<S>) {
        let far = runners.pieces - runners.near_loose_balls;
        let near = runners.pieces & runners.near_loose_balls;
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = far.simd().level().as_avx512() {
            self.write_wide_moves::<false>(simd, runners, far.store());
            if !near.is_empty() {
                self.write_wide_moves::<true>(simd, runners, near.store());
            }
            return;
        }
        let fans = Fans::new(runners);
        for from in far.squares() {
            let [north, south] = fans.of(from);
            self.write_fan(from, north);
            self.write_fan(from, south);
        }
        for from in near.squares() {
            self.write_fans_avoiding(from, &fans, runners.loose_balls);
        }
    }

    #[inline(always)]
    fn write_fan(&mut self, from: Square, fan: &Moves) {
        let mut turns = [Turn::run(from, from); FAN_WIDTH];
        for (turn, offset) in turns.iter_mut().zip(fan.offsets::<FAN_WIDTH>()) {
            *turn = turn.with_target_offset(offset);
        }
        self.write(turns, fan.len());
    }

    /// For a piece that may reach a loose ball, which would make its move a pickup.
    #[inline(always)]
    fn write_fans_avoiding<S: Simd>(&mut self, from: Square, fans: &Fans, loose_balls: Lanes<S>) {
        let (simd, loose_balls) = (loose_balls.simd(), loose_balls.store());
        if has_shuffles(simd) {
            let [north, south] = fans.of(from);
            self.write_fan_avoiding(simd, from, north, loose_balls);
            return self.write_fan_avoiding(simd, from, south, loose_balls);
        }
        for fan in fans.of(from) {
            for &offset in fan.iter() {
                let turn = Turn::run(from, from).with_target_offset(offset);
                self.write([turn], usize::from(!loose_balls.contains(turn.to())));
            }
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
        self.write_moves(&runners);
    }

    #[inline(always)]
    fn goalie_moves(
        &mut self,
        #[cfg_attr(not(target_arch = "x86_64"), expect(unused))] from: Square,
        runners: Runners<S>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = runners.open.simd().level().as_avx512() {
            return self.write_lone_moves(simd, &runners, from);
        }
        self.write_moves(&runners);
    }

    #[inline(always)]
    fn these<const COUNT: usize>(&mut self, turns: [Turn; COUNT]) {
        self.write(turns, COUNT);
    }

    #[inline(always)]
    fn each(&mut self, stem: Turn, targets: Lanes<S>) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = targets.simd().level().as_avx512() {
            return self.write_wide_star(simd, stem, targets.store());
        }
        if has_shuffles(targets.simd()) {
            return self.write_star(targets.simd(), stem, targets.store());
        }
        for to in targets.squares() {
            self.write([stem.with_target(to)], 1);
        }
    }

    #[inline(always)]
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = targets.simd().level().as_avx512() {
            return self.write_wide_facings(simd, stem, targets.store());
        }
        for to in targets.squares() {
            let mut turns = stem.with_each_facing();
            for turn in &mut turns {
                *turn = turn.with_target(to);
            }
            self.write(turns, FACINGS);
        }
    }

    #[inline(always)]
    fn dribbles(&mut self, stem: Turn, targets: Lanes<S>) {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = targets.simd().level().as_avx512() {
            return self.write_wide_steps(simd, stem, &targets.store());
        }
        if has_shuffles(targets.simd()) {
            return self.write_steps(targets.simd(), stem, &targets.store());
        }
        self.each_facing(stem, targets);
    }

    #[inline(always)]
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        let targets = spaces.store();
        for collector in (collectors & spaces.grown()).squares() {
            let stem = Turn::stem(Opening::Kick, kicker, collector, Finish::Collect);
            #[cfg(target_arch = "x86_64")]
            if let Some(simd) = spaces.simd().level().as_avx512() {
                self.write_wide_steps(simd, stem, &targets);
                continue;
            }
            if has_shuffles(spaces.simd()) {
                self.write_steps(spaces.simd(), stem, &targets);
                continue;
            }
            self.each_facing(stem, spaces & lines::neighbours(collector));
        }
    }
}
