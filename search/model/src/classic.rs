//! The hand-made evaluation: a sum of named terms, whose weights are fitted to self-play results.

use fearless_simd::{Level, dispatch};
use taka_movegen::geometry::{kick_lines, move_origins, shooting_squares, tackle_zone};
use taka_movegen::{Color, Facing, Position, Square};

use crate::layout::layout;
use crate::perspective::{COLUMNS, HOLDS, Perspective, ROWS, SIDES, overlap};

layout! {
    /// The number of terms. Each side has its own, since it matters who plays next.
    TERMS =
    /// How far a carrier has come.
    CARRIER_ADVANCE[SIDES, ROWS],
    /// How it faces, and whether from a square with a line to the goal.
    CARRIER_FACING[SIDES, 2, HOLDS],
    /// The opponents that can tackle it.
    TACKLERS[SIDES, 3],
    /// The teammates on its lines.
    OUTLETS[SIDES, 4],
    /// Those of them that could shoot.
    STRIKERS[SIDES, 3],
    /// A loose ball: whether each side is in range of it, and how far the mover has brought it.
    LOOSE_BALL[2, 2, ROWS],
    /// How far a side's nearest piece is from a ball that it does not hold.
    CHASER[SIDES, 2, FAR + 1],
    PIECE_ADVANCE[SIDES, ROWS],
    /// How far a piece is from the nearer touchline.
    PIECE_CENTRALITY[SIDES, COLUMNS / 2],
    /// How far a goalie on the board has come.
    GOALIE_ADVANCE[SIDES, FAR + 1],
}

/// Distances beyond this are all alike.
const FAR: usize = 6;

/// The weight of each term.
pub(crate) struct Classic(Vec<i16>);

impl Classic {
    pub(crate) fn new(weights: Vec<i16>) -> Self {
        Self(weights)
    }

    pub(crate) fn evaluate(&self, position: &Position) -> i32 {
        let mut total = 0;
        dispatch!(Level::new(), _ => terms(position, |term| total += i32::from(self.0[term])));
        total
    }
}

/// Names each term that applies to a position, once for each time that it does.
#[inline(always)]
pub fn terms(position: &Position, mut add: impl FnMut(usize)) {
    let mover = position.side_to_play();
    for (side, color) in [mover, !mover].into_iter().enumerate() {
        piece_terms(position, side, color, &mut add);
        for ball in position.balls() {
            match ball.facing() {
                Some(facing) if position.occupied_by(color).contains(ball.square()) => {
                    carrier_terms(position, side, color, ball.square(), facing, &mut add);
                }
                facing => {
                    let distances =
                        position.pieces(color).map(|piece| piece.distance(ball.square()));
                    let nearest =
                        distances.fold(FAR, |nearest, distance| nearest.min(distance.into()));
                    add(CHASER.at([side, facing.is_some().into(), nearest]));
                }
            }
        }
    }
    for ball in position.balls().filter(|ball| ball.facing().is_none()) {
        let in_range = |color| {
            overlap(
                move_origins(position.rules(), color, ball.square()),
                position.occupied_by(color),
                1,
            )
        };
        add(LOOSE_BALL.at([
            in_range(mover),
            in_range(!mover),
            ball.square().advance(mover).into(),
        ]));
    }
}

#[inline(always)]
fn piece_terms(position: &Position, side: usize, color: Color, add: &mut impl FnMut(usize)) {
    for piece in position.pieces(color) {
        let column = usize::from(piece.column());
        add(PIECE_ADVANCE.at([side, piece.advance(color).into()]));
        add(PIECE_CENTRALITY.at([side, column.min(COLUMNS - 1 - column)]));
    }
    if let Some(goalie) = position.goalie(color) {
        add(GOALIE_ADVANCE.at([side, FAR.min(goalie.advance(color).into())]));
    }
}

#[inline(always)]
fn carrier_terms(
    position: &Position,
    side: usize,
    color: Color,
    carrier: Square,
    facing: Facing,
    add: &mut impl FnMut(usize),
) {
    let (view, shooting) = (Perspective::of(color), shooting_squares(color));
    let outlets = kick_lines(position.rules(), carrier, facing) & position.occupied_by(color);
    add(CARRIER_ADVANCE.at([side, view.advance(carrier)]));
    add(CARRIER_FACING.at([side, shooting.contains(carrier).into(), view.hold(Some(facing))]));
    add(TACKLERS.at([
        side,
        overlap(tackle_zone(position.rules(), carrier, facing), position.occupied_by(!color), 2),
    ]));
    add(OUTLETS.at([side, overlap(outlets, outlets, 3)]));
    add(STRIKERS.at([side, overlap(outlets, shooting, 2)]));
}
