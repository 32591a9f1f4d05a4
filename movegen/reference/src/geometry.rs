//! Sides, squares and directions.

use std::iter::successors;

pub(crate) const COLUMNS: i8 = 10;
pub(crate) const ROWS: i8 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    White,
    Black,
}

impl Side {
    pub(crate) fn opponent(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }

    pub(crate) fn forward(self) -> Direction {
        match self {
            Self::White => SOUTH,
            Self::Black => NORTH,
        }
    }
}

/// One step along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) east: i8,
    pub(crate) south: i8,
}

pub(crate) const NORTH: Direction = Direction { east: 0, south: -1 };
pub(crate) const SOUTH: Direction = Direction { east: 0, south: 1 };
pub(crate) const EAST: Direction = Direction { east: 1, south: 0 };
pub(crate) const WEST: Direction = Direction { east: -1, south: 0 };
pub(crate) const FACINGS: [Direction; 4] = [NORTH, SOUTH, EAST, WEST];
pub(crate) const LINES: [Direction; 8] = [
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
    pub(crate) fn is_behind(self, facing: Self) -> bool {
        self.east * facing.east + self.south * facing.south < 0
    }

    /// Whether this line is `facing` or one of the two diagonals beside it.
    pub(crate) fn is_ahead(self, facing: Self) -> bool {
        self.east * facing.east + self.south * facing.south > 0
    }
}

/// A square, with its column and row counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub(crate) column: i8,
    pub(crate) row: i8,
}

impl Square {
    pub(crate) fn new(column: i8, row: i8) -> Option<Self> {
        let on_board = (1..=COLUMNS).contains(&column) && (1..=ROWS).contains(&row);
        on_board.then_some(Self { column, row })
    }

    /// Every square, by row and then by column.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=ROWS).flat_map(|row| (1..=COLUMNS).map(move |column| Self { column, row }))
    }

    fn step(self, line: Direction) -> Option<Self> {
        Self::new(self.column + line.east, self.row + line.south)
    }

    /// The squares along a line, nearest first, as far as the edge.
    pub(crate) fn along(self, line: Direction) -> impl Iterator<Item = Self> {
        successors(self.step(line), move |square| square.step(line))
    }

    pub(crate) fn neighbours(self) -> impl Iterator<Item = Self> {
        LINES.into_iter().filter_map(move |line| self.step(line))
    }

    /// The line that leads to `other`, if one does.
    pub(crate) fn line_to(self, other: Self) -> Direction {
        let east = (other.column - self.column).signum();
        Direction { east, south: (other.row - self.row).signum() }
    }

    /// The row as `side` counts it: 1 is its own goal line and 14 the opponent's.
    pub(crate) fn row_for(self, side: Side) -> i8 {
        match side {
            Side::White => self.row,
            Side::Black => ROWS + 1 - self.row,
        }
    }

    pub(crate) fn is_in_end_of(self, side: Side) -> bool {
        self.row_for(side) <= 5
    }

    pub(crate) fn is_goal_of(self, side: Side) -> bool {
        self.row_for(side) == 1 && (4..=7).contains(&self.column)
    }

    pub(crate) fn is_goal(self) -> bool {
        self.is_goal_of(Side::White) || self.is_goal_of(Side::Black)
    }

    /// Whether the goalie of `side` may jump here from its circle.
    pub(crate) fn is_activation_square_of(self, side: Side) -> bool {
        matches!((self.row_for(side), self.column), (1..=3, 4..=7) | (4, 3 | 5 | 6 | 8))
    }
}
