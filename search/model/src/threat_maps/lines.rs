//! Tables of the lines that lead to the goal, or to a striker, built at compile time.

use super::half::{HALF_ROWS, PLACES, ROW_BITS, Rows, WHOLE_ROW, columns};
use crate::perspective::COLUMNS;

/// The rows from which the goal row may be shot at.
const SHOT_ROWS: usize = 4;
/// The first column of a goal, and the first beyond it.
const GOAL: (usize, usize) = (3, 7);
const GOAL_ROW: usize = HALF_ROWS - 1;
const NONE: Rows = [0; HALF_ROWS];

/// A shot has one of three *slants*: to the west, straight, or to the east.
pub(super) struct Lines {
    /// For each slant, the squares from which it ends in the goal. Shots along the goal row count
    /// with the diagonal that goes the same way.
    pub(super) to_goal: [Rows; 3],
    /// For each place of a goalie, the squares whose shot of each slant it stops.
    pub(super) shadows: [[Rows; 3]; PLACES + 1],
    /// For each place of a striker, the squares to its west and to its east that can pass to it.
    pub(super) feeders: [[Rows; 2]; PLACES],
}

pub(super) static LINES: Lines = Lines::new();

impl Lines {
    const fn new() -> Self {
        let (mut shadows, mut feeders) = ([[NONE; 3]; PLACES + 1], [[NONE; 2]; PLACES]);
        let mut place = 0;
        while place < PLACES {
            let (row, square) = (place / ROW_BITS, 1 << (place % ROW_BITS));
            shadows[place] = shooters(row, square);
            feeders[place] = [passers(row, square, -1), passers(row, square, 1)];
            place += 1;
        }
        let mut to_goal = shooters(GOAL_ROW, columns(GOAL.0, GOAL.1));
        to_goal[0][GOAL_ROW] = columns(GOAL.1, COLUMNS);
        to_goal[2][GOAL_ROW] = columns(0, GOAL.0);
        Self { to_goal, shadows, feeders }
    }
}

/// For each slant, where a shot would cross or reach one of some squares of a row.
const fn shooters(row: usize, squares: u16) -> [Rows; 3] {
    [
        trail(NONE, row, squares, (-1, 1), SHOT_ROWS),
        trail(NONE, row, squares, (-1, 0), SHOT_ROWS),
        trail(NONE, row, squares, (-1, -1), SHOT_ROWS),
    ]
}

/// The squares on one side of a striker that are level with it or diagonally behind it.
const fn passers(row: usize, striker: u16, east: isize) -> Rows {
    let level = trail(NONE, row, striker, (0, east), COLUMNS);
    trail(level, row, striker, (-1, east), COLUMNS)
}

/// `rows`, and what some squares of a row pass over in some steps to the south and the east.
const fn trail(
    mut rows: Rows,
    mut row: usize,
    mut squares: u16,
    (south, east): (isize, isize),
    mut steps: usize,
) -> Rows {
    while steps > 0 && row.wrapping_add_signed(south) < HALF_ROWS {
        row = row.wrapping_add_signed(south);
        squares = WHOLE_ROW & if east < 0 { squares >> -east } else { squares << east };
        rows[row] |= squares;
        steps -= 1;
    }
    rows
}
