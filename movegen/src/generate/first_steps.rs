//! How the legal turns begin, found without listing them.

use fearless_simd::Simd;

use super::lanes::{Lanes, with_simd};
use super::sink::{Runners, Sink, each_line};
use super::turns::all_turns;
use crate::board::{Bitboard, Direction, Square};
use crate::position::Position;
use crate::turn::Turn;

/// The squares on which the first steps of a position's turns end, by the kind of step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstSteps {
    /// Moves, pickups, tackles and dribbles, by their line: north-west, north, north-east, west,
    /// east, south-west, south and south-east.
    pub travels: [Bitboard; 8],
    /// Where the goalie can be activated, or the square from which it can return.
    pub jumps: Bitboard,
    /// The carriers that can turn to each of [`Facing::ALL`](crate::Facing::ALL).
    pub faces: [Bitboard; 4],
    /// Passes and shots, for each of the [`balls`](Position::balls).
    pub kicks: [Bitboard; 2],
    /// Those of the passes into space that a teammate can collect.
    pub kicks_to_collect: [Bitboard; 2],
}

impl Position {
    /// The first steps of all the [`turns`](Self::turns).
    pub fn first_steps(&self) -> FirstSteps {
        let none = Bitboard::EMPTY;
        let steps = FirstSteps {
            travels: [none; 8],
            jumps: none,
            faces: [none; 4],
            kicks: [none; 2],
            kicks_to_collect: [none; 2],
        };
        let mut gatherer = Gatherer { steps, first_ball: self.ball_slots()[0].square() };
        with_simd!(simd => all_turns(simd, self, &mut gatherer));
        gatherer.steps
    }
}

struct Gatherer {
    steps: FirstSteps,
    first_ball: Square,
}

impl Gatherer {
    #[inline(always)]
    fn ball_of(&self, kicker: Square) -> usize {
        usize::from(kicker != self.first_ball)
    }
}

#[inline(always)]
fn add<S: Simd>(set: &mut Bitboard, squares: Lanes<S>) {
    *set = (squares | &*set).store();
}

impl<S: Simd> Sink<S> for Gatherer {
    /// A one-two begins as a pass does, and whoever wins a ball can at least turn.
    fn wants_second_steps(&self) -> bool {
        false
    }

    #[inline(always)]
    fn field_moves(&mut self, runners: Runners<S>) {
        each_line!(line => {
            add(&mut self.steps.travels[line as usize], runners.ends_along(line));
        });
    }

    #[inline(always)]
    fn goalie_moves(&mut self, _: Square, runners: Runners<S>) {
        self.field_moves(runners);
    }

    #[inline(always)]
    fn these<const COUNT: usize>(&mut self, turns: [Turn; COUNT]) {
        let (from, via) = (turns[0].from(), turns[0].via());
        if turns[0].is_run() || from == Square::CIRCLE {
            self.steps.jumps.insert(via);
        } else if turns[0].wins_ball() {
            let (line, _) = Direction::between(from, via).expect("a piece travels along a line");
            self.steps.travels[line as usize].insert(via);
        } else {
            for facing in turns.into_iter().filter_map(|turn| turn.ball_after().facing()) {
                self.steps.faces[facing as usize].insert(via);
            }
        }
    }

    #[inline(always)]
    fn each(&mut self, stem: Turn, targets: Lanes<S>) {
        if stem.is_run() {
            add(&mut self.steps.jumps, targets);
        } else {
            add(&mut self.steps.kicks[self.ball_of(stem.from())], targets);
        }
    }

    #[inline(always)]
    fn each_facing(&mut self, stem: Turn, targets: Lanes<S>) {
        self.each(stem, targets);
    }

    #[inline(always)]
    fn dribbles(&mut self, stem: Turn, targets: Lanes<S>) {
        let carrier = Lanes::of(targets.simd(), stem.from());
        each_line!(line => {
            add(&mut self.steps.travels[line as usize], carrier.step(line) & targets);
        });
    }

    #[inline(always)]
    fn collects(&mut self, kicker: Square, spaces: Lanes<S>, collectors: Lanes<S>) {
        add(&mut self.steps.kicks_to_collect[self.ball_of(kicker)], spaces & collectors.grown());
    }
}
