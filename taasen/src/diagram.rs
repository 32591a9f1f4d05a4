//! Draws the board in plain text.

use std::fmt;

use crate::board::Cell;
use crate::layout::Layout;
use crate::turn::join;

const ROWS: usize = 4;
/// The lines of text in a row of triangles. The last of them carries their bases.
const HEIGHT: usize = 5;

pub(crate) struct Diagram(pub(crate) Layout);

impl Diagram {
    fn write_line(&self, f: &mut fmt::Formatter<'_>, row: usize, line: usize) -> fmt::Result {
        let lines_below = HEIGHT - 1 - line;
        let indent = (ROWS - 1 - row) * HEIGHT + lines_below;
        let (upright, inverted) = (2 * line, 2 * lines_below);
        write!(f, "{:indent$}", "")?;
        for column in 0..=2 * row {
            let label = self.label((row * row + column + 1) as u8, line);
            if column % 2 == 1 {
                write!(f, "{label:^inverted$}")?;
            } else if lines_below == 0 {
                write!(f, "/{label:_^upright$}\\")?;
            } else {
                write!(f, "/{label:^upright$}\\")?;
            }
        }
        writeln!(f)
    }

    /// One line inside a triangle: its number, then a piece, then the rest of a corner's stack.
    fn label(&self, number: u8, line: usize) -> String {
        match (line, Cell::new(number)) {
            (1, _) => number.to_string(),
            (2, None) => "~~".to_owned(),
            (2, Some(cell)) => join(self.0.pieces_on(cell).take(1), " "),
            (3, Some(cell)) => join(self.0.pieces_on(cell).skip(1), " "),
            _ => String::new(),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..ROWS * HEIGHT).try_for_each(|line| self.write_line(f, line / HEIGHT, line % HEIGHT))
    }
}
