//! The network's inputs, table by table. A side is 0 for the side to play, and 1 for the other.

use super::surroundings::PLACES;
use crate::layout::layout;
use crate::perspective::{BALL_STATES, COLUMNS, HOLDERS, ROWS, SIDES, SQUARES, first_facing};
use crate::threat_maps::{CLAIMS, DANGERS, HALF_ROWS, STANDINGS};

pub(super) const MAX_COUNTED: usize = 2;
/// The parts of the pitch in which a ball's surroundings have weights of their own.
pub(super) const REGIONS: usize = 8;

layout! {
    /// The number of inputs.
    INPUTS =
    PIECE[SIDES, SQUARES],
    /// On top of the goalie's input as a piece.
    GOALIE[SIDES, SQUARES],
    ANY_BALL[HOLDERS, SQUARES],
    THIS_BALL[BALL_STATES, SQUARES],
    /// A piece near this ball, or on a line from it.
    AROUND_BALL[REGIONS, BALL_STATES, SIDES, PLACES],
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

    /// The other ball with its facing, and how it stands beside this one.
    OTHER_BALL[BALL_STATES, SQUARES],
    STANDING_BESIDE[STANDINGS, STANDINGS],
    /// The defending goalie as seen from this ball: the rows and the columns between them. Row 0 is
    /// its circle.
    GOALIE_BY_BALL[SIDES, ROWS + 1, 2 * COLUMNS],
    /// The opponents next to this ball, as a set.
    PRESSURE[BALL_STATES, 256],
    /// A side's last onside row, the defenders that hold that line, and those just before it.
    BACK_LINE[SIDES, ROWS, 4, 3],
    /// Of this ball's landings: the threats from which a double threat could follow, the secure
    /// ones from which it could, and the squares on which it would be made.
    FOLLOW_UPS[CLAIMS, 3, 4, 4],
    /// The squares to which a run would threaten a one-two, and those on this ball's lines where a
    /// run would bring a collector for a threat, and for a double one.
    RUN_THREATS[CLAIMS, 4, 3, 3],
    /// The spaces with a shot that a runner reaches and no defender does, those with two shots, and
    /// the row of the furthest space that only a runner reaches.
    THROUGH_BALLS[CLAIMS, 3, 2, HALF_ROWS + 1],
    /// This ball's landings with a secure shot that no field piece could block, and the secure
    /// landings that no defender could press.
    UNMARKED[CLAIMS, 3, HALF_ROWS + 1],
    STRIKER[SIDES, SQUARES],
    OFFSIDE_PIECE[SIDES, SQUARES],
    DOUBLE_THREAT_SQUARE[SIDES, SQUARES],
    SECURE_LANDING[SIDES, SQUARES],
    RECEIVER[SIDES, SQUARES],
    MARKED[SIDES, SQUARES],
}

pub fn blocks() -> Vec<(&'static str, std::ops::Range<usize>)> {
    macro_rules! all { ($($n:ident),*) => { vec![$((stringify!($n), $n.range())),*] } }
    all!(
        AROUND_BALL,
        OTHER_BALL,
        STANDING_BESIDE,
        GOALIE_BY_BALL,
        PRESSURE,
        BACK_LINE,
        FOLLOW_UPS,
        RUN_THREATS,
        THROUGH_BALLS,
        UNMARKED,
        STRIKER,
        OFFSIDE_PIECE,
        DOUBLE_THREAT_SQUARE,
        SECURE_LANDING,
        RECEIVER,
        MARKED
    )
}

/// The inputs of a `network/2`, which had one region and no table after [`TACKLE`].
pub(crate) const NETWORK_2_INPUTS: usize =
    TACKLE.end() - AROUND_BALL.offset([REGIONS - 1, 0, 0, 0]);

/// The input of a `network/2` that stood for one of today's, if it had one.
pub(crate) fn in_network_2(input: usize) -> Option<usize> {
    if let Some([_, state, side, place]) = AROUND_BALL.indices(input) {
        return Some(AROUND_BALL.at([0, state, side, place]));
    }
    let added = if input < AROUND_BALL.end() { 0 } else { TACKLE.end() - NETWORK_2_INPUTS };
    (input < TACKLE.end()).then(|| input - added)
}

/// The first of the inputs that differ from this one only in the ball's region, if it has any.
pub fn in_any_region(input: usize) -> Option<usize> {
    AROUND_BALL
        .indices(input)
        .map(|[_, state, side, place]| AROUND_BALL.at([0, state, side, place]))
}

/// The first of the inputs that differ from this one only in a column, a region, a carrier's facing,
/// or the row that goes with some counts.
///
/// The trainer lets such a family learn together, since most inputs alone are seen too seldom.
pub fn family(input: usize) -> usize {
    let row_start = |square: usize| square - square % COLUMNS;
    for table in [
        PIECE,
        GOALIE,
        ANY_BALL,
        SECURE_SHOT,
        STRIKER,
        OFFSIDE_PIECE,
        DOUBLE_THREAT_SQUARE,
        SECURE_LANDING,
        RECEIVER,
        MARKED,
    ] {
        if let Some([side, square]) = table.indices(input) {
            return table.at([side, row_start(square)]);
        }
    }
    for table in [THIS_BALL, OTHER_BALL] {
        if let Some([state, square]) = table.indices(input) {
            return table.at([first_facing(state), row_start(square)]);
        }
    }
    if let Some([_, state, side, place]) = AROUND_BALL.indices(input) {
        return AROUND_BALL.at([0, first_facing(state), side, place]);
    }
    if let Some([state, ring]) = PRESSURE.indices(input) {
        return PRESSURE.at([first_facing(state), ring]);
    }
    let by_last = [
        SHOTS.first_of_run(input),
        ASSISTS.first_of_run(input),
        THROUGH_BALLS.first_of_run(input),
        UNMARKED.first_of_run(input),
        GOALIE_BY_BALL.first_of_run(input),
    ];
    by_last.into_iter().flatten().next().unwrap_or(input)
}
