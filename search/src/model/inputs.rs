//! What the network sees, always from the side to play.
//!
//! The *board* inputs are where each piece and ball stands. The *ball* inputs describe one ball's
//! surroundings: the hidden layer runs once for each ball, on the board and that ball's inputs.

use std::sync::LazyLock;

use taka_movegen::geometry::{kick_reach, move_origins, neighbours, rows_up_to, tackle_zone};
use taka_movegen::{Ball, Bitboard, Color, Position};

use super::layout::layout;
use super::perspective::{
    BALL_STATES, HOLDERS, OFFSET_COLUMNS, OFFSETS, Perspective, ROWS, SIDES, SQUARES, holder,
    overlap, spread, square_number, zones,
};

layout! {
    /// The number of inputs.
    INPUTS =
    PIECE[SIDES, SQUARES],
    /// On top of the goalie's input as a piece.
    GOALIE[SIDES, SQUARES],
    ANY_BALL[HOLDERS, SQUARES],
    THIS_BALL[BALL_STATES, SQUARES],
    /// A piece near this ball, or on a line from it.
    AROUND_BALL[BALL_STATES, SIDES, PLACES],
    /// The last onside row of the side that holds this ball, or of the mover if it is loose.
    OFFSIDE_LINE[SIDES, ROWS],
    /// The teammates that a carrier can pass to: how many, and the row of the furthest forward.
    RECEIVERS[SIDES, MOST_COUNTED + 1, ROWS],
    /// The ball's holder and row, and the pieces of each side that are placed to win or guard it.
    CONTEST[HOLDERS, ROWS / 2, MOST_COUNTED + 1, MOST_COUNTED + 1],
}

const MOST_COUNTED: usize = 2;

/// Within this distance of a ball every square is a place of its own.
const NEAR: usize = 3;
const NEAR_PLACES: usize = (2 * NEAR + 1) * (2 * NEAR + 1);
/// Further out only the lines count, in this many stretches of two squares.
const STRETCHES: usize = 3;
const PLACES: usize = NEAR_PLACES + 9 * STRETCHES;

/// The squares around a ball that the network looks at, and the place that each counts as.
pub(super) struct Surroundings {
    zones: Vec<Bitboard>,
    places: [u8; OFFSETS],
}

pub(super) static SURROUNDINGS: LazyLock<Surroundings> = LazyLock::new(|| {
    let places: [Option<usize>; OFFSETS] = std::array::from_fn(place);
    Surroundings {
        zones: zones(|ball, piece| {
            places[Perspective::of(Color::White).offset(ball, piece)].is_some()
        }),
        places: places.map(|place| place.unwrap_or(0) as u8),
    }
});

fn place(offset: usize) -> Option<usize> {
    let east = (offset % OFFSET_COLUMNS) as isize - OFFSET_COLUMNS as isize / 2;
    let ahead = (offset / OFFSET_COLUMNS) as isize - (ROWS as isize - 1);
    let distance = east.unsigned_abs().max(ahead.unsigned_abs());
    if distance <= NEAR {
        return Some((NEAR_PLACES / 2).wrapping_add_signed(ahead * (2 * NEAR as isize + 1) + east));
    }
    let line = (4 + 3 * ahead.signum() + east.signum()) as usize;
    let stretch = ((distance - NEAR - 1) / 2).min(STRETCHES - 1);
    (east == 0 || ahead == 0 || east.abs() == ahead.abs())
        .then_some(NEAR_PLACES + line * STRETCHES + stretch)
}

/// Stands in for an input that a position lacks, such as that of a goalie in its circle.
pub(super) const NO_INPUT: usize = INPUTS;

/// The inputs of the board, or of one ball.
pub trait Inputs {
    /// The pieces that each have an input: those of the side to play, and those of the other.
    fn pieces(&self) -> &[Bitboard; SIDES];

    /// The input that a piece of one of those sides has, or would have, in a slot.
    fn of_piece(&self, waits: usize, slot: u8) -> usize;

    /// The inputs that are no piece's. Some may be `NO_INPUT`.
    fn singles(&self) -> &[usize; 4];

    /// Every input.
    #[cfg(feature = "internals")]
    fn all(&self) -> impl Iterator<Item = usize> {
        let of_side = |waits: usize| {
            self.pieces()[waits].into_iter().map(move |at| self.of_piece(waits, super::slot(at)))
        };
        let singles = self.singles().iter().copied().filter(|&input| input != NO_INPUT);
        of_side(0).chain(of_side(1)).chain(singles)
    }
}

/// The board inputs of a position.
pub struct Board {
    eyes: Perspective,
    pieces: [Bitboard; SIDES],
    /// The inputs of the two goalies and the two balls.
    singles: [usize; 4],
}

impl Board {
    /// The board inputs of `position`.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let us = position.side_to_play();
        let eyes = Perspective::of(us);
        let goalie = |waits, color| {
            position.goalie(color).map_or(NO_INPUT, |at| GOALIE.at([waits, eyes.square(at)]))
        };
        let mut singles = [goalie(0, us), goalie(1, !us), NO_INPUT, NO_INPUT];
        for (place, ball) in position.balls().enumerate() {
            singles[SIDES + place] =
                ANY_BALL.at([holder(eyes.ball_state(position, ball)), eyes.square(ball.square())]);
        }
        Self { eyes, pieces: [position.occupied_by(us), position.occupied_by(!us)], singles }
    }
}

impl Inputs for Board {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, waits: usize, slot: u8) -> usize {
        PIECE.at([waits, square_number(self.eyes.turned(slot))])
    }

    #[inline(always)]
    fn singles(&self) -> &[usize; 4] {
        &self.singles
    }
}

/// The inputs of one ball.
pub struct AroundBall {
    eyes: Perspective,
    pieces: [Bitboard; SIDES],
    /// The inputs of the ball itself, the offside line, the receivers and the contest.
    singles: [usize; 4],
    state: usize,
    anchor: usize,
    places: &'static [u8; OFFSETS],
}

impl AroundBall {
    /// The inputs of one of the balls of `position`.
    #[inline(always)]
    pub fn new(position: &Position, ball: Ball) -> Self {
        let (us, at) = (position.side_to_play(), ball.square());
        let Surroundings { zones, places } = &*SURROUNDINGS;
        let (eyes, zone) = (Perspective::of(us), zones[at.index()]);
        let (state, is_theirs) =
            (eyes.ball_state(position, ball), position.occupied_by(!us).contains(at));
        let owner = if is_theirs { !us } else { us };
        let line = position.offside_line(owner);
        let singles = [
            THIS_BALL.at([state, eyes.square(at)]),
            OFFSIDE_LINE.at([is_theirs.into(), line.into()]),
            receiving(position, ball, owner, line).unwrap_or(NO_INPUT),
            contest(position, ball, owner, holder(state)),
        ];
        let pieces = [position.occupied_by(us) & zone, position.occupied_by(!us) & zone];
        Self { eyes, pieces, singles, state, anchor: eyes.anchor(at), places }
    }

    /// A number for the side to play and the ball's square and state. Wherever it is the same, so
    /// is the input of a piece on a given square.
    #[inline(always)]
    pub(super) fn setting(&self) -> usize {
        self.singles[0] * SIDES + self.eyes.color as usize
    }
}

impl Inputs for AroundBall {
    #[inline(always)]
    fn pieces(&self) -> &[Bitboard; SIDES] {
        &self.pieces
    }

    #[inline(always)]
    fn of_piece(&self, waits: usize, slot: u8) -> usize {
        let place = self.places[self.anchor.wrapping_add(spread(self.eyes.turned(slot)))];
        AROUND_BALL.at([self.state, waits, place.into()])
    }

    #[inline(always)]
    fn singles(&self) -> &[usize; 4] {
        &self.singles
    }
}

/// The input for the teammates that a carrier can pass to, where `line` is their offside line. It
/// overlooks the other ball and the opposing goalie.
#[inline(always)]
fn receiving(position: &Position, ball: Ball, owner: Color, line: u8) -> Option<usize> {
    let (at, teammates) = (ball.square(), position.occupied_by(owner));
    let pieces = teammates | position.occupied_by(!owner);
    let reach = kick_reach(position.rules(), at, ball.facing()?, &pieces);
    let receivers = reach & teammates & rows_up_to(owner, line.max(at.advance(owner)));
    let (waits, furthest) = (owner != position.side_to_play(), receivers.furthest_advance(owner));
    let count = (receivers.len() as usize).min(MOST_COUNTED);
    Some(RECEIVERS.at([waits.into(), count, furthest.into()]))
}

#[inline(always)]
fn contest(position: &Position, ball: Ball, owner: Color, holder: usize) -> usize {
    let at = ball.square();
    let (guards, attackers) = match ball.facing() {
        Some(facing) => (neighbours(at), tackle_zone(position.rules(), at, facing)),
        None => {
            (move_origins(position.rules(), owner, at), move_origins(position.rules(), !owner, at))
        }
    };
    let count = |zone, color| overlap(zone, position.occupied_by(color), MOST_COUNTED);
    CONTEST.at([
        holder,
        usize::from(at.advance(owner)) / 2,
        count(guards, owner),
        count(attackers, !owner),
    ])
}

/// The first of the inputs that differ from this one only in a column or a carrier's facing.
///
/// The trainer lets such a family learn together, since most inputs alone are seen too seldom.
#[cfg(feature = "internals")]
pub fn family(input: usize) -> usize {
    use super::perspective::{COLUMNS, first_facing};

    for table in [PIECE, GOALIE, ANY_BALL] {
        if let Some([side, square]) = table.indices(input) {
            return table.at([side, square - square % COLUMNS]);
        }
    }
    if let Some([state, square]) = THIS_BALL.indices(input) {
        return THIS_BALL.at([first_facing(state), square - square % COLUMNS]);
    }
    AROUND_BALL
        .indices(input)
        .map_or(input, |[state, side, place]| AROUND_BALL.at([first_facing(state), side, place]))
}
