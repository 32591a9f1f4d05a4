//! Targets of passes, shots and dribbles, on the board as it stands in the middle of a turn.

use fearless_simd::Simd;

use super::lanes::Lanes;
use super::lines::{self, Aim};
use super::offside::offside_line;
use super::regions::{FIELD, Regions, continuable};
use crate::board::{Bitboard, Color, Facing, Square};
use crate::position::Position;
use crate::rules::Rules;
use crate::rulings;

/// The sets that playing one ball depends on.
#[derive(Clone, Copy)]
pub(crate) struct Pitch<S: Simd> {
    simd: S,
    pub(super) rules: Rules,
    pub(super) us: Color,
    occupied: Bitboard,
    /// Our pieces, less the carrier of the other ball.
    teammates: Lanes<S>,
    /// The squares with neither a piece nor a ball.
    vacant: Lanes<S>,
    their_goalie: Square,
    offside_line: u8,
}

/// Where one kick can end.
#[derive(Clone, Copy)]
pub(crate) struct Kicks<S: Simd> {
    pub(crate) passes: Lanes<S>,
    pub(crate) spaces: Lanes<S>,
    pub(crate) shots: Lanes<S>,
}

impl<S: Simd> Pitch<S> {
    /// The board before anything has happened to the ball on `ball`.
    #[inline(always)]
    pub(crate) fn new(simd: S, position: &Position, ball: Square) -> Self {
        let (rules, us) = (position.rules(), position.side_to_play());
        let ours = Lanes::load(simd, &position.ours);
        let occupied = ours | &position.theirs;
        let balls = ball_squares(simd, position);
        Self {
            simd,
            rules,
            us,
            occupied: occupied.store(),
            teammates: ours - (balls - Bitboard::of(ball)),
            vacant: Lanes::load(simd, Regions::of(us).advanced_up_to(Square::ROWS))
                - occupied
                - balls,
            their_goalie: position.their_goalie(),
            offside_line: offside_line(simd, rules, &position.theirs, position.their_goalie(), us),
        }
    }

    /// The board once the piece on `from`, which may be the circle, has gone onto a loose ball.
    #[inline(always)]
    pub(super) fn after_pickup(&self, from: Square, ball: Square) -> Self {
        let left = Bitboard::of(from);
        Self {
            occupied: ((self.occupied() - left) | Bitboard::of(ball)).store(),
            teammates: self.teammates - left,
            vacant: self.vacant | left,
            ..*self
        }
    }

    /// The board once the piece on `from` has changed places with the carrier on `ball`.
    #[inline(always)]
    pub(super) fn after_tackle(&self, position: &Position, from: Square, ball: Square) -> Self {
        let theirs =
            Lanes::load(self.simd, &position.theirs) ^ Bitboard::of(from) ^ Bitboard::of(ball);
        let their_goalie = if self.their_goalie == ball { from } else { self.their_goalie };
        Self {
            teammates: self.teammates - Bitboard::of(from),
            their_goalie,
            offside_line: offside_line(
                self.simd,
                self.rules,
                &theirs.store(),
                their_goalie,
                self.us,
            ),
            ..*self
        }
    }

    #[inline(always)]
    fn occupied(&self) -> Lanes<S> {
        Lanes::load(self.simd, &self.occupied)
    }

    #[inline(always)]
    pub(crate) fn dribbles(&self, from: Square, is_goalie: bool) -> Lanes<S> {
        let regions = Regions::of(self.us);
        let allowed =
            if is_goalie { &regions.goalie_squares } else { &regions.field_piece_squares };
        self.vacant & lines::neighbours(from) & allowed
    }

    /// The teammates that a kick from `from` finds onside.
    #[inline(always)]
    fn onside_teammates(&self, from: Square) -> Lanes<S> {
        let line = self.offside_line.max(from.advance(self.us));
        self.teammates & Regions::of(self.us).advanced_up_to(line)
    }

    /// The teammates that may collect a pass into space from `from`, if it lands next to them.
    #[inline(always)]
    pub(crate) fn collectors(&self, from: Square) -> Lanes<S> {
        let eligible = if rulings::collector_must_be_onside(self.rules) {
            self.onside_teammates(from)
        } else {
            self.teammates
        };
        eligible - Bitboard::of(from)
    }

    /// The kicks of a carrier, chips included.
    #[inline(always)]
    pub(crate) fn kicks(&self, from: Square, facing: Facing) -> Kicks<S> {
        self.kicks_within(from, self.reach(from, Aim::facing(self.rules, facing)))
    }

    /// Those of the `passes` from `from` that may open a one-two.
    #[inline(always)]
    pub(crate) fn middles(&self, from: Square, passes: Lanes<S>) -> Lanes<S> {
        let middles = passes & continuable(self.rules, from);
        if rulings::chip_may_open_one_two(self.rules) {
            return middles;
        }
        let [first, last] = lines::rays(from, Aim::ALL_ROUND.lines());
        middles & unshadowed(from, Lanes::load(self.simd, first) | last, self.occupied())
    }

    /// The second kicks of a one-two.
    #[inline(always)]
    pub(crate) fn second_kicks(&self, first: Square, middle: Square) -> Kicks<S> {
        let mut reach = self.second_reach(first, middle);
        if self.bars_a_second_chip(first, middle) {
            reach = unshadowed(middle, reach, self.occupied());
        }
        self.kicks_within(middle, reach)
    }

    /// Those of them that score. Most reach no goal square, whatever is in the way.
    #[inline(always)]
    pub(crate) fn second_shots(&self, first: Square, middle: Square) -> Lanes<S> {
        let shots = self.kicks_within(middle, self.second_reach(first, middle)).shots;
        if !shots.is_empty() && self.bars_a_second_chip(first, middle) {
            shots - hidden_from(middle, shots, self.occupied())
        } else {
            shots
        }
    }

    #[inline(always)]
    fn second_reach(&self, first: Square, middle: Square) -> Lanes<S> {
        let aim = if rulings::middle_kicks_all_round(self.rules) {
            Aim::ALL_ROUND
        } else {
            Aim::facing(self.rules, rulings::facing_in_one_two(self.rules, self.us, first, middle))
        };
        self.reach(middle, aim)
    }

    #[inline(always)]
    fn bars_a_second_chip(&self, first: Square, middle: Square) -> bool {
        !rulings::may_chip_twice(self.rules) && is_any_between(self.occupied(), first, middle)
    }

    /// The lines of an aim, each cut short by a piece on its very first square.
    #[inline(always)]
    fn reach(&self, from: Square, aim: Aim) -> Lanes<S> {
        let [first, last] = lines::open_rays(from, aim, &self.occupied);
        Lanes::load(self.simd, first) | last | aim.neighbours(from)
    }

    #[inline(always)]
    fn kicks_within(&self, from: Square, mut reach: Lanes<S>) -> Kicks<S> {
        let mut shots = Lanes::empty(self.simd);
        // A goalie on a goal square hides squares only along the goal line, which is in range.
        if rulings::may_shoot_from(self.us, from) {
            let hidden = lines::beyond(from, self.their_goalie);
            shots = reach & self.vacant & &Regions::of(self.us).target;
            if self.their_goalie != Square::CIRCLE {
                if rulings::goalie_stops_kick(self.rules, self.their_goalie, true) {
                    shots = shots - hidden;
                }
                if rulings::goalie_stops_kick(self.rules, self.their_goalie, false) {
                    reach = reach - hidden;
                }
            }
        }
        Kicks {
            passes: reach & self.onside_teammates(from),
            spaces: reach & self.vacant & &FIELD,
            shots,
        }
    }
}

#[inline(always)]
pub(super) fn ball_squares<S: Simd>(simd: S, position: &Position) -> Lanes<S> {
    let [first, second] = position.ball_slots();
    Lanes::of(simd, first.square()) | Bitboard::of(second.square())
}

/// Our pieces that have no ball.
#[inline(always)]
pub(crate) fn free_pieces<S: Simd>(simd: S, position: &Position) -> Lanes<S> {
    Lanes::load(simd, &position.ours) - ball_squares(simd, position)
}

/// Our pieces on the board that can move onto a loose ball.
///
/// No barred square can lie between: a move crosses a goal square only if it starts on one.
#[inline(always)]
pub(crate) fn pickers<S: Simd>(simd: S, position: &Position, ball: Square) -> Lanes<S> {
    let origins = lines::move_origins(position.rules(), position.side_to_play(), ball);
    let occupied = Lanes::load(simd, &position.ours) | &position.theirs;
    let neighbours = Lanes::load(simd, lines::neighbours(ball));
    let [first, last] = lines::open_rays(ball, Aim::ALL_ROUND, &occupied.store());
    let pickers = free_pieces(simd, position) & origins & (neighbours | first | last);
    // Only the longest moves cross a square that is not next to the ball.
    pickers - hidden_from(ball, pickers - neighbours.grown(), occupied)
}

/// Those of a few `squares` that have one of `pieces` between them and `from`.
#[inline(always)]
fn hidden_from<S: Simd>(from: Square, squares: Lanes<S>, pieces: Lanes<S>) -> Lanes<S> {
    let mut hidden = Lanes::empty(squares.simd());
    for square in squares.squares() {
        if is_any_between(pieces, from, square) {
            hidden = hidden | Bitboard::of(square);
        }
    }
    hidden
}

#[inline(always)]
fn is_any_between<S: Simd>(pieces: Lanes<S>, from: Square, to: Square) -> bool {
    !(pieces & Lanes::between(pieces.simd(), from, to)).is_empty()
}

/// Our pieces that can tackle an opposing carrier.
#[inline(always)]
pub(crate) fn tacklers<S: Simd>(
    simd: S,
    position: &Position,
    ball: Square,
    facing: Facing,
) -> Lanes<S> {
    free_pieces(simd, position) & lines::tackle_zone(position.rules(), ball, facing)
}

/// The squares of `star`, some lines from `from`, that have no piece between them and `from`.
#[inline(always)]
fn unshadowed<S: Simd>(from: Square, mut star: Lanes<S>, occupied: Lanes<S>) -> Lanes<S> {
    for blocker in (star & occupied).squares() {
        star = star - lines::beyond(from, blocker);
    }
    star
}
