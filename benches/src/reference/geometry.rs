//! Sides, squares and directions.

use std::iter::successors;

pub(super) const COLUMNS: i8 = 10;
pub(super) const ROWS: i8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    White,
    Black,
}

impl Side {
    pub(super) fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    pub(super) fn forward(self) -> Direction {
        match self {
            Self::White => SOUTH,
            Self::Black => NORTH,
        }
    }
}

/// One step along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub(super) east: i8,
    pub(super) south: i8,
}

pub(super) const NORTH: Direction = Direction { east: 0, south: -1 };
pub(super) const SOUTH: Direction = Direction { east: 0, south: 1 };
pub(super) const EAST: Direction = Direction { east: 1, south: 0 };
pub(super) const WEST: Direction = Direction { east: -1, south: 0 };
pub(super) const FACINGS: [Direction; 4] = [NORTH, SOUTH, EAST, WEST];
pub(super) const LINES: [Direction; 8] = [
    NORTH,
    SOUTH,
    EAST,
    WEST,
    Direction { east: 1, south: -1 },
    Direction { east: 1, south: 1 },
    Direction { east: -1, south: -1 },
    Direction { east: -1, south: 1 },
];

impl Direction {
    /// Whether this line points behind a piece that faces `facing`.
    pub(super) fn is_behind(self, facing: Self) -> bool {
        self.east * facing.east + self.south * facing.south < 0
    }
}

/// A square, with its column and row counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub(super) column: i8,
    pub(super) row: i8,
}

impl Square {
    pub(super) fn new(column: i8, row: i8) -> Option<Self> {
        let on_board = (1..=COLUMNS).contains(&column) && (1..=ROWS).contains(&row);
        on_board.then_some(Self { column, row })
    }

    /// Every square, by row and then by column.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (1..=ROWS).flat_map(|row| (1..=COLUMNS).map(move |column| Self { column, row }))
    }

    fn step(self, line: Direction) -> Option<Self> {
        Self::new(self.column + line.east, self.row + line.south)
    }

    /// The squares along a line, nearest first, as far as the edge.
    pub(super) fn along(self, line: Direction) -> impl Iterator<Item = Self> {
        successors(self.step(line), move |square| square.step(line))
    }

    pub(super) fn neighbours(self) -> impl Iterator<Item = Self> {
        LINES.into_iter().filter_map(move |line| self.step(line))
    }

    /// The line that leads to `other`, if one does.
    pub(super) fn line_to(self, other: Self) -> Direction {
        let east = (other.column - self.column).signum();
        Direction { east, south: (other.row - self.row).signum() }
    }

    /// The row as `side` counts it: 1 is its own goal line and 14 the opponent's.
    pub(super) fn row_for(self, side: Side) -> i8 {
        match side {
            Side::White => self.row,
            Side::Black => ROWS + 1 - self.row,
        }
    }

    pub(super) fn is_in_end_of(self, side: Side) -> bool {
        self.row_for(side) <= 5
    }

    pub(super) fn is_goal_of(self, side: Side) -> bool {
        self.row_for(side) == 1 && (4..=7).contains(&self.column)
    }

    pub(super) fn is_goal(self) -> bool {
        self.is_goal_of(Side::White) || self.is_goal_of(Side::Black)
    }

    /// Whether the goalie of `side` may jump here from its circle, and back.
    pub(super) fn is_activation_square_of(self, side: Side) -> bool {
        matches!((self.row_for(side), self.column), (1..=3, 4..=7) | (4, 3 | 5 | 6 | 8))
    }
}
