//! The planes that show an agent the board, between turns or in the middle of one.

use taka_movegen::{Color, Position, QUIET_TURN_LIMIT, Square};

use super::rows::{BYTES, spread, turned_round};
use super::view::View;

/// The planes, rows and columns of an [`Observation`].
pub const OBSERVATION_SHAPE: [usize; 3] = [PLANES, Square::ROWS as usize, Square::COLUMNS as usize];

/// Planes of zeros and ones, with a cell for each square.
pub type Observation = [[u8; Square::COUNT]; PLANES];

pub(super) const BLANK_OBSERVATION: Observation = [[0; Square::COUNT]; PLANES];

/// The field pieces, with the goalie on the plane after them.
const OWN_PIECES: usize = 0;
const OPPOSING_PIECES: usize = 2;
pub(super) const BALLS: usize = 4;
/// The first of four planes.
pub(super) const FACINGS: usize = 5;
pub(super) const SECOND_CARRIER: usize = 9;
const BALL_IN_PLAY: usize = 10;
const TURN_ORIGIN: usize = 11;
const REPEAT: usize = 12;
pub(super) const QUIET_TURNS: usize = 13;
const GOALS: usize = 14;
const PLANES: usize = 15;

/// Both sides see the goals in the same cells.
const GOAL_PLANE: [u8; Square::COUNT] = {
    let mut plane = [0; Square::COUNT];
    let mut column = 0;
    while let Some(square) = Square::new(column, 0) {
        let is_goal = square.is_goal_of(Color::White) as u8;
        plane[square.index()] = is_goal;
        plane[Square::COUNT - 1 - square.index()] = is_goal;
        column += 1;
    }
    plane
};

/// All that an observation shows.
pub(super) struct Scene {
    pub(super) board: Position,
    pub(super) second_carrier: Option<Square>,
    pub(super) underway: Option<Underway>,
    /// Whether the position from which the turn starts has stood before.
    pub(super) is_repeat: bool,
}

/// A turn of which some actions have been taken.
#[derive(Clone, Copy)]
pub(super) struct Underway {
    /// Where it began, unless that is the goalie's circle.
    pub(super) origin: Option<Square>,
    /// Where the ball that it plays now is.
    pub(super) ball: Square,
    /// Whether that ball's carrier has yet to face, and can do nothing else.
    pub(super) lacks_only_facing: bool,
}

impl Scene {
    pub(super) fn write(&self, side: Color, planes: &mut Observation) {
        planes.as_flattened_mut().fill(0);
        let view = View(side);
        self.write_pieces(view, side, &mut planes[OWN_PIECES..]);
        self.write_pieces(view, !side, &mut planes[OPPOSING_PIECES..]);
        let mut mark = |plane: usize, square| planes[plane][view.cell(square)] = 1;
        self.mark_balls(view, &mut mark);
        self.mark_turn(&mut mark);
        if self.is_repeat {
            planes[REPEAT].fill(1);
        }
        planes[QUIET_TURNS][..self.board.quiet_turns().min(QUIET_TURN_LIMIT) as usize].fill(1);
        planes[GOALS] = GOAL_PLANE;
    }

    fn write_pieces(&self, view: View, color: Color, planes: &mut [[u8; Square::COUNT]]) {
        let rows = self.board.occupied_by(color).rows();
        let rows = if view.0 == Color::White { rows } else { turned_round(&rows) };
        spread(&rows, &BYTES, &mut planes[0]);
        if let Some(cell) = self.board.goalie(color).map(|goalie| view.cell(goalie)) {
            (planes[0][cell], planes[1][cell]) = (0, 1);
        }
    }

    fn mark_balls(&self, view: View, mark: &mut impl FnMut(usize, Square)) {
        let unfaced = self.underway.filter(|turn| turn.lacks_only_facing).map(|turn| turn.ball);
        for ball in self.board.balls() {
            mark(BALLS, ball.square());
            if let Some(facing) = ball.facing().filter(|_| unfaced != Some(ball.square())) {
                mark(FACINGS + view.facing(facing), ball.square());
            }
        }
    }

    fn mark_turn(&self, mark: &mut impl FnMut(usize, Square)) {
        let marks = [
            (SECOND_CARRIER, self.second_carrier),
            (BALL_IN_PLAY, self.underway.map(|turn| turn.ball)),
            (TURN_ORIGIN, self.underway.and_then(|turn| turn.origin)),
        ];
        for (plane, square) in marks {
            if let Some(square) = square {
                mark(plane, square);
            }
        }
    }
}
