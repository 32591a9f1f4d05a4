//! Turns the board so that the mover always plays south.

use taka_movegen::{Color, Facing, Square};

/// White sees the board as it is, and Black sees it turned half round. Each then defends row 1
/// and plays south, and the start looks the same to both.
#[derive(Clone, Copy, Debug)]
pub(super) struct View(pub(super) Color);

impl View {
    /// A square's place in a plane.
    #[inline(always)]
    pub(super) fn cell(self, square: Square) -> usize {
        self.among(Square::COUNT, square.index())
    }

    /// A facing's place among north, south, east and west. Black sees each as its opposite.
    #[inline(always)]
    pub(super) fn facing(self, facing: Facing) -> usize {
        const _: () = assert!(Facing::South as usize == 1 && Facing::West as usize == 3);
        facing as usize ^ usize::from(self.0 == Color::Black)
    }

    /// The line from one square to another, as its place on a compass of three rows of three.
    #[inline(always)]
    pub(super) fn heading(self, from: Square, to: Square) -> usize {
        let place = |from: u8, to: u8| usize::from(to >= from) + usize::from(to > from);
        self.among(9, 3 * place(from.row(), to.row()) + place(from.column(), to.column()))
    }

    /// Turning a grid half round reverses the order of its cells.
    #[inline(always)]
    fn among(self, cells: usize, index: usize) -> usize {
        if self.0 == Color::White { index } else { cells - 1 - index }
    }
}
