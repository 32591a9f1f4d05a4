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
    overlap, zones,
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

/// Some inputs, held in a form that makes the difference of two such sets quick to find.
pub trait Inputs: Copy + Default {
    /// Names each input that only one of two sets has, and whether that is this one. The same side
    /// is to play in both.
    fn differences(&self, other: &Self, us: Color, change: impl FnMut(usize, bool));

    /// Whether it is quicker to start from `other` than from nothing.
    fn is_close_to(&self, other: &Self) -> bool;
}

/// The board inputs of a position.
#[derive(Clone, Copy, Default)]
pub struct Board {
    pieces: [Bitboard; SIDES],
    /// The inputs of the two goalies and the two balls.
    singles: [Option<u16>; 4],
}

impl Board {
    /// The board inputs of `position`.
    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        let us = position.side_to_play();
        let eyes = Perspective::of(us);
        let goalie = |waits, color| {
            position.goalie(color).map(|at| GOALIE.at([waits, eyes.square(at)]) as u16)
        };
        let mut singles = [goalie(0, us), goalie(1, !us), None, None];
        for (place, ball) in position.balls().enumerate() {
            let input =
                ANY_BALL.at([holder(eyes.ball_state(position, ball)), eyes.square(ball.square())]);
            singles[SIDES + place] = Some(input as u16);
        }
        Self { pieces: [position.occupied_by(us), position.occupied_by(!us)], singles }
    }
}

impl Inputs for Board {
    #[inline(always)]
    fn differences(&self, other: &Self, us: Color, mut change: impl FnMut(usize, bool)) {
        for waits in 0..SIDES {
            for piece in self.pieces[waits] ^ other.pieces[waits] {
                change(
                    PIECE.at([waits, Perspective::of(us).square(piece)]),
                    self.pieces[waits].contains(piece),
                );
            }
        }
        single_differences(&self.singles, &other.singles, change);
    }

    #[inline(always)]
    fn is_close_to(&self, _: &Self) -> bool {
        true
    }
}

/// The inputs of one ball.
#[derive(Clone, Copy, Default)]
pub struct AroundBall {
    pieces: [Bitboard; SIDES],
    /// The inputs of the ball itself, the offside line, the receivers and the contest.
    singles: [Option<u16>; 4],
    state: usize,
    anchor: usize,
}

impl AroundBall {
    /// The inputs of one of the balls of `position`.
    #[inline(always)]
    pub fn new(position: &Position, ball: Ball) -> Self {
        let (us, at) = (position.side_to_play(), ball.square());
        let (eyes, zone) = (Perspective::of(us), SURROUNDINGS.zones[at.index()]);
        let (state, is_theirs) =
            (eyes.ball_state(position, ball), position.occupied_by(!us).contains(at));
        let owner = if is_theirs { !us } else { us };
        let line = position.offside_line(owner);
        let singles = [
            Some(THIS_BALL.at([state, eyes.square(at)]) as u16),
            Some(OFFSIDE_LINE.at([is_theirs.into(), line.into()]) as u16),
            receiving(position, ball, owner, line),
            Some(contest(position, ball, owner, holder(state))),
        ];
        Self {
            pieces: [position.occupied_by(us) & zone, position.occupied_by(!us) & zone],
            singles,
            state,
            anchor: eyes.anchor(at),
        }
    }
}

/// The input for the teammates that a carrier can pass to, where `line` is their offside line. It
/// overlooks the other ball and the opposing goalie.
#[inline(always)]
fn receiving(position: &Position, ball: Ball, owner: Color, line: u8) -> Option<u16> {
    let (at, teammates) = (ball.square(), position.occupied_by(owner));
    let pieces = teammates | position.occupied_by(!owner);
    let reach = kick_reach(position.rules(), at, ball.facing()?, &pieces);
    let receivers = reach & teammates & rows_up_to(owner, line.max(at.advance(owner)));
    let (waits, furthest) = (owner != position.side_to_play(), receivers.furthest_advance(owner));
    let count = (receivers.len() as usize).min(MOST_COUNTED);
    Some(RECEIVERS.at([waits.into(), count, furthest.into()]) as u16)
}

#[inline(always)]
fn contest(position: &Position, ball: Ball, owner: Color, holder: usize) -> u16 {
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
    ]) as u16
}

impl Inputs for AroundBall {
    /// `other` is empty, or [close](Self::is_close_to).
    #[inline(always)]
    fn differences(&self, other: &Self, us: Color, mut change: impl FnMut(usize, bool)) {
        let (eyes, places) = (Perspective::of(us), &SURROUNDINGS.places);
        for waits in 0..SIDES {
            for piece in self.pieces[waits] ^ other.pieces[waits] {
                let place = places[self.anchor.wrapping_add(eyes.spread(piece))];
                change(
                    AROUND_BALL.at([self.state, waits, place.into()]),
                    self.pieces[waits].contains(piece),
                );
            }
        }
        single_differences(&self.singles, &other.singles, change);
    }

    #[inline(always)]
    fn is_close_to(&self, other: &Self) -> bool {
        self.singles[0] == other.singles[0]
    }
}

#[inline(always)]
fn single_differences<const LEN: usize>(
    ours: &[Option<u16>; LEN],
    others: &[Option<u16>; LEN],
    mut change: impl FnMut(usize, bool),
) {
    for place in 0..LEN {
        if ours[place] == others[place] {
            continue;
        }
        if let Some(input) = ours[place] {
            change(input.into(), true);
        }
        if let Some(input) = others[place] {
            change(input.into(), false);
        }
    }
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
