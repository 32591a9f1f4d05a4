//! Takes the generator's sets of turns, and lists those that touch some zones.

use fearless_simd::Simd;

use super::zones::Zones;
use crate::board::{Facing, Square};
use crate::generate::lanes::Lanes;
use crate::generate::sink::{Runners, Sink};
use crate::generate::{TurnList, lines};
use crate::turn::{Finish, Opening, Turn};

pub(super) struct Sifter<'a, S: Simd> {
    zones: &'a Zones<S>,
    list: &'a mut TurnList,
}

impl<'a, S: Simd> Sifter<'a, S> {
    #[inline(always)]
    pub(super) fn new(zones: &'a Zones<S>, list: &'a mut TurnList) -> Self {
        Self { zones, list }
    }

    /// Whether the turns of a stem could be setups wherever they end.
    #[inline(always)]
    fn keeps_all(&self, stem: Turn) -> bool {
        self.zones.departures.contains(stem.travel().0)
            || !stem.is_run() && self.zones.ball_origins.contains(stem.ball_origin())
    }

    /// Where a turn like this one must end otherwise.
    #[inline(always)]
    fn zone(&self, turn: Turn) -> Lanes<S> {
        match turn.ball_after().facing() {
            _ if turn.is_run() => self.zones.arrivals,
            Some(facing) => self.zones.carried[facing as usize],
            None => self.zones.loose,
        }
    }

    #[inline(always)]
    fn push_move(&mut self, from: Square, to: Square, open: Lanes<S>) {
        if (Lanes::between(open.simd(), from, to) - open).is_empty() {
            self.list.push(Turn::run(from, to));
        }
    }

    #[inline(always)]
    fn push(&mut self, stem: Turn, targets: Lanes<S>) {
        for to in targets.squares() {
            self.list.push(stem.with_target(to));
        }
    }
}

impl<S: Simd> Sink<S> for Sifter<'_, S> {
    fn wants_distinct(&self) -> bool {
        true
    }

    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        let Runners { rules, us, pieces, open, .. } = runners;
        let (ends, leavers) = (open - runners.loose_balls, pieces & &self.zones.departures);
        for from in leavers.squares() {
            // A piece moves to the squares from which an opponent could move to it.
            for to in (ends & lines::move_origins(rules, !us, from)).squares() {
                self.push_move(from, to, open);
            }
        }
        for to in (ends & self.zones.arrivals).squares() {
            for from in ((pieces - leavers) & lines::move_origins(rules, us, to)).squares() {
                self.push_move(from, to, open);
            }
        }
    }

    #[inline(always)]
    fn goalie_moves(&mut self, _: Square, runners: Runners<S>) {
        self.field_moves(runners);
    }

    #[inline(always)]
    fn these<const COUNT: usize>(&mut self, turns: [Turn; COUNT]) {
        for turn in turns {
            if self.keeps_all(turn) || self.zone(turn).store().contains(turn.to()) {
                self.list.push(turn);
            }
        }
    }

    #[inline(always)]
    fn each(&mut self, stem: Turn, targets: Lanes<S>) {
        self.push(stem, if self.keeps_all(stem) { targets } else { targets & self.zone(stem) });
    }

    #[inline(always)]
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>) {
        if self.keeps_all(stem) || !(targets & self.zones.carried_at_all()).is_empty() {
            for facing in Facing::ALL {
                self.each(stem.with_facing(facing), targets);
            }
        }
    }

    #[inline(always)]
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        let Zones { departures, ball_origins, .. } = self.zones;
        let wanted = if ball_origins.contains(kicker) {
            spaces
        } else {
            spaces & self.zones.carried_at_all()
        };
        for collector in (collectors & (wanted.grown() | departures)).squares() {
            let stem = Turn::stem(Opening::Kick, kicker, collector, Finish::Collect);
            self.each_facing(stem, spaces & lines::neighbours(collector));
        }
    }
}
