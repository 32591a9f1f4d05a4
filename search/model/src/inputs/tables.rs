//! The network's inputs, table by table. A side is 0 for the side to play, and 1 for the other.

use super::surroundings::PLACES;
use crate::layout::layout;
use crate::perspective::{BALL_STATES, COLUMNS, HOLDERS, ROWS, SIDES, SQUARES, first_facing};
use crate::threat_maps::{CLAIMS, DANGERS, HALF_ROWS, STANDINGS};

pub(super) const MAX_COUNTED: usize = 2;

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
    RECEIVERS[SIDES, MAX_COUNTED + 1, ROWS],
    /// The ball's holder and row, and the pieces of each side that are placed to win or guard it.
    CONTEST[HOLDERS, ROWS / 2, MAX_COUNTED + 1, MAX_COUNTED + 1],
    /// Whether the rule set has `kicks=three`, and `moves=straight`.
    RULES[2, 2],
    /// How the two balls stand, the lesser standing first.
    STANDING[STANDINGS, STANDINGS],
    /// A side's squares for a collect that have a secure shot, those that have two, and its strikers.
    PROSPECTS[SIDES, 5, 3, 4],
    /// Of this ball's landings: those with two secure shots, with one, and with a shot that invites
    /// a tackle, and the row of the furthest secure one.
    SHOTS[CLAIMS, 2, 4, 3, HALF_ROWS + 1],
    /// Those with a secure one-two and a second goal, with a secure one-two, and with a secure
    /// shot, and the ball's row.
    ASSISTS[CLAIMS, 3, 4, 3, ROWS / 2],
    /// A landing with a secure shot.
    SECURE_SHOT[SIDES, SQUARES],
    /// What would follow a tackle on this ball: by whom, its danger, and the furthest secure landing.
    TACKLE[SIDES, DANGERS, HALF_ROWS + 1],
    /// A landing on which no defender could tackle the carrier.
    SECURE_LANDING[SIDES, SQUARES],
}

/// The inputs of a `network/2`, which are the first of today's.
pub(crate) const NETWORK_2_INPUTS: usize = TACKLE.end();

/// The first of the inputs that differ from this one only in a column, a carrier's facing, or the
/// row that goes with some counts.
///
/// The trainer lets such a family learn together, since most inputs alone are seen too seldom.
pub fn family(input: usize) -> usize {
    let row_start = |square: usize| square - square % COLUMNS;
    for table in [PIECE, GOALIE, ANY_BALL, SECURE_SHOT, SECURE_LANDING] {
        if let Some([side, square]) = table.indices(input) {
            return table.at([side, row_start(square)]);
        }
    }
    if let Some([state, square]) = THIS_BALL.indices(input) {
        return THIS_BALL.at([first_facing(state), row_start(square)]);
    }
    if let Some([state, side, place]) = AROUND_BALL.indices(input) {
        return AROUND_BALL.at([first_facing(state), side, place]);
    }
    SHOTS.first_of_run(input).or(ASSISTS.first_of_run(input)).unwrap_or(input)
}
