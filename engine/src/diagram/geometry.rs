//! Where things are in the drawing, in hundredths of a square from the pitch's top left corner.

use std::fmt::{self, Display, Formatter};

use taka_movegen::{Color, Facing, Square};

pub(super) const CELL: i32 = 100;
pub(super) const WIDTH: i32 = Square::COLUMNS as i32 * CELL;
pub(super) const HEIGHT: i32 = Square::ROWS as i32 * CELL;

/// Displays as `X Y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Point {
    pub(super) fn centre(square: Square) -> Self {
        let middle = |index: u8| i32::from(index) * CELL + CELL / 2;
        Self { x: middle(square.column()), y: middle(square.row()) }
    }

    /// The middle of a goalie's circle, which lies on the front of its goal.
    pub(super) fn circle(color: Color) -> Self {
        Self { x: WIDTH / 2, y: if color == Color::White { CELL } else { HEIGHT - CELL } }
    }
}

impl Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// From which end the pitch is seen. Points are given as Black sees them, with a1 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct View {
    pub(super) is_flipped: bool,
}

impl View {
    pub(super) fn place(self, point: Point) -> Point {
        if self.is_flipped { point } else { Point { x: WIDTH - point.x, y: HEIGHT - point.y } }
    }

    /// Degrees clockwise from the top of the drawing.
    pub(super) fn bearing(self, facing: Facing) -> i32 {
        let from_north = match facing {
            Facing::North => 0,
            Facing::East => 90,
            Facing::South => 180,
            Facing::West => 270,
        };
        if self.is_flipped { from_north } else { (from_north + 180) % 360 }
    }
}
