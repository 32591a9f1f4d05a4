//! Incremental turn counts for perft: a position's count, and how much it falls when an opponent or
//! a loose ball arrives on each square.
//!
//! An opponent or a loose ball that arrives on most squares only closes the turns that end there,
//! or that run across it. So one survey gives the count after each of many arrivals.

use fearless_simd::prelude::{SimdBase, SimdMask};
use fearless_simd::{Select, Simd, mask8x64, u8x64};

use super::count::Counter;
use super::lanes::Lanes;
use super::lines;
use super::regions::Regions;
use super::sink::{Runners, Sink, each_line};
use super::turns::all_turns;
use crate::board::{Bitboard, Color, Direction, Facing, Square};
use crate::position::Position;
use crate::rulings::{CIRCLE_ADVANCE, may_shoot_from, move_range};
use crate::turn::{Finish, Opening, Turn};

/// What arrives on an empty square.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Newcomer {
    /// A field piece of the opponent's.
    Piece,
    /// The opponent's goalie, which the surveyed board has in its circle, counting for offside.
    Goalie,
    /// A loose ball. The turns that would win it are not counted.
    Ball,
}

pub(crate) struct Survey {
    pub(crate) turns: u32,
    /// By slot. Two balls and eight lines end fewer than 256 turns on one square.
    losses: [u8; Square::SLOTS],
    /// Where a newcomer may change more than that: it blocks a kick, makes one a chip, saves a shot
    /// or moves the offside line.
    tangled: Bitboard,
}

impl Survey {
    #[inline(always)]
    pub(crate) fn new<S: Simd>(simd: S, position: &Position, newcomer: Newcomer) -> Self {
        let mut surveyor = Surveyor {
            position,
            newcomer,
            counter: Counter::new(simd),
            losses: [u8x64::splat(simd, 0); 4],
            tangled: Lanes::empty(simd),
            rearmost_kicker: Square::ROWS,
            may_tackle: false,
        };
        all_turns(simd, position, &mut surveyor);
        surveyor.finish()
    }

    /// The turns that are left with the newcomer on `square`, unless they must be counted afresh.
    #[inline(always)]
    pub(crate) fn turns_with(&self, square: Square) -> Option<u32> {
        let lost = u32::from(self.losses[square.slot()]);
        (!self.tangled.contains(square)).then(|| self.turns - lost)
    }
}

struct Surveyor<'a, S: Simd> {
    position: &'a Position,
    newcomer: Newcomer,
    counter: Counter<S>,
    losses: [u8x64<S>; 4],
    tangled: Lanes<S>,
    /// The least advance of a piece that may kick.
    rearmost_kicker: u8,
    may_tackle: bool,
}

impl<S: Simd> Surveyor<'_, S> {
    #[inline(always)]
    fn finish(mut self) -> Survey {
        if self.rearmost_kicker < Square::ROWS {
            let is_goalie = self.newcomer == Newcomer::Goalie;
            let rows = if is_goalie {
                self.rows_unlike_the_circle()
            } else {
                self.rows_that_move_offside()
            };
            self.tangled = self.tangled | rows;
        }
        let mut losses = [0; Square::SLOTS];
        for (slots, quarter) in losses.as_chunks_mut().0.iter_mut().zip(self.losses) {
            *slots = quarter.to_array();
        }
        let mut tangled = self.tangled.store();
        tangled.insert(Square::CIRCLE);
        Survey { turns: self.counter.total(), losses, tangled }
    }

    /// A new opponent plays a teammate onside only from that teammate's row or beyond it.
    #[inline(always)]
    fn rows_that_move_offside(&self) -> Lanes<S> {
        let (position, simd) = (self.position, self.tangled.simd());
        let us = position.side_to_play();
        let rows_up_to = |advance| Regions::of(us).advanced_up_to(advance);
        let board = Lanes::load(simd, rows_up_to(Square::ROWS));
        // Until there are two opponents nobody is offside, and a tackle may shift one by a row.
        if position.theirs.len() < 2 {
            return board;
        }
        let line = position.offside_line(us).saturating_sub(self.may_tackle.into());
        let offside =
            Lanes::load(simd, &position.ours) - rows_up_to(line.max(self.rearmost_kicker));
        if offside.is_empty() {
            return offside;
        }
        // Seen from the other end, the rearmost of them is the furthest.
        let rearmost = Square::ROWS - 1 - offside.furthest_advance(!us);
        board - rows_up_to(rearmost - 1)
    }

    /// For offside, the circle is like any row that is as deep as its side's last field piece, or as
    /// the foremost attacker.
    #[inline(always)]
    fn rows_unlike_the_circle(&self) -> Lanes<S> {
        let (position, simd) = (self.position, self.tangled.simd());
        let us = position.side_to_play();
        let last_defender = Lanes::load(simd, &position.theirs).furthest_advance(us);
        let first_attacker = Lanes::load(simd, &position.ours).furthest_advance(us);
        let deep_enough = first_attacker.min(last_defender + u8::from(self.may_tackle));
        let is_circle_deep_enough = deep_enough < Square::ROWS - CIRCLE_ADVANCE;
        let last = if is_circle_deep_enough { deep_enough.saturating_sub(1) } else { Square::ROWS };
        Lanes::load(simd, Regions::of(us).advanced_up_to(last))
    }

    #[inline(always)]
    fn lose(&mut self, squares: Lanes<S>, turns: u8) {
        let (simd, words) = (squares.simd(), squares.store().words());
        for (losses, word) in self.losses.iter_mut().zip(words) {
            *losses = mask8x64::from_bitmask(simd, word).select(*losses + turns, *losses);
        }
    }

    /// The squares that a move along one line ends on, crosses last, and crosses before that.
    #[inline(always)]
    fn paths(&mut self, runners: &Runners<S>, direction: Direction) -> [Lanes<S>; 3] {
        let (ends, back) = (runners.ends_along(direction), direction.reversed());
        self.counter.add_each(ends);
        let last = ends.step(back) - runners.pieces;
        let is_long = move_range(runners.rules, runners.us, direction) > 2;
        let first =
            if is_long { last.step(back) - runners.pieces } else { Lanes::empty(last.simd()) };
        [ends, last, first]
    }

    /// Adds the paths up as binary digits, since each set costs a pass over the losses.
    #[inline(always)]
    fn lose_paths(&mut self, runners: &Runners<S>) {
        let none = Lanes::empty(runners.open.simd());
        let mut digits = [none; 5];
        each_line!(direction => {
            let [ends, last, first] = self.paths(runners, direction);
            let (ones, twos) = match self.newcomer {
                Newcomer::Piece | Newcomer::Goalie => Lanes::add(ends, last, first),
                Newcomer::Ball => (ends, none),
            };
            accumulate(&mut digits, ones, twos);
        });
        for (place, digit) in digits.into_iter().enumerate() {
            self.lose(digit, 1 << place);
        }
    }

    /// Notes where a new piece would alter the kicks of a stem, whose passes into space are `spaces`.
    #[inline(always)]
    fn tangle_kicks(&mut self, stem: Turn, spaces: Lanes<S>) {
        let (position, from, kicker) = (self.position, stem.from(), stem.via());
        let approach = Lanes::between(spaces.simd(), from, kicker);
        let follows_chip =
            !((approach & &position.ours) | (approach & &position.theirs)).is_empty();
        let blocks = approach | (spaces & lines::neighbours(kicker));
        self.tangled = self.tangled | if follows_chip { spaces } else { blocks };
        self.rearmost_kicker = self.rearmost_kicker.min(kicker.advance(position.side_to_play()));
        self.may_tackle |= stem.opening() == Opening::Tackle;
    }
}

/// Adds a number below four to a binary number, square by square.
#[inline(always)]
fn accumulate<S: Simd>(digits: &mut [Lanes<S>; 5], ones: Lanes<S>, twos: Lanes<S>) {
    let mut carry = digits[0] & ones;
    digits[0] = digits[0] ^ ones;
    (digits[1], carry) = Lanes::add(digits[1], twos, carry);
    for digit in &mut digits[2..] {
        (*digit, carry) = (*digit ^ carry, *digit & carry);
    }
}

impl<S: Simd> Sink<S> for Surveyor<'_, S> {
    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        match runners.us {
            Color::White => self.lose_paths(&Runners { us: Color::White, ..runners }),
            Color::Black => self.lose_paths(&Runners { us: Color::Black, ..runners }),
        }
    }

    /// Few newcomers arrive within the goalie's range, so that is left to be counted afresh.
    #[inline(always)]
    fn goalie_moves(&mut self, from: Square, runners: Runners<S>) {
        self.counter.goalie_moves(from, runners);
        self.tangled = self.tangled | lines::move_origins(runners.rules, !runners.us, from);
    }

    #[inline(always)]
    fn these<const COUNT: usize>(&mut self, turns: [Turn; COUNT]) {
        self.counter.these(turns);
    }

    #[inline(always)]
    fn each(&mut self, stem: Turn, targets: Lanes<S>) {
        self.counter.each(stem, targets);
        self.lose(targets, 1);
        if stem.finish() == Finish::PassIntoSpace && self.newcomer != Newcomer::Ball {
            self.tangle_kicks(stem, targets);
        }
        let is_kick = stem.finish() != Finish::Run;
        if self.newcomer == Newcomer::Goalie
            && is_kick
            && may_shoot_from(self.position.side_to_play(), stem.via())
        {
            self.tangled = self.tangled | targets;
        }
    }

    #[inline(always)]
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>) {
        self.counter.each_facing(stem, targets);
        if stem.finish() != Finish::Pass {
            self.lose(targets, Facing::ALL.len() as u8);
        }
    }

    /// The collectors next to each space are counted as binary digits.
    #[inline(always)]
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        self.counter.collects(kicker, spaces, collectors);
        let (row_ones, row_twos) = Lanes::add(collectors.west(), collectors, collectors.east());
        let (ones, twos) = Lanes::add(row_ones.north(), row_ones, row_ones.south());
        let (more_twos, fours) = Lanes::add(row_twos.north(), row_twos, row_twos.south());
        for (digit, collectors) in [(ones, 1), (twos, 2), (more_twos, 2), (fours, 4)] {
            self.lose(digit & spaces, collectors * Facing::ALL.len() as u8);
        }
    }
}
