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

    /// The square of a cell.
    pub(super) fn square(self, cell: usize) -> Option<Square> {
        let index = self.among(Square::COUNT, cell) as u8;
        Square::new(index % Square::COLUMNS, index / Square::COLUMNS)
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
        self.on_compass(3 * place(from.row(), to.row()) + place(from.column(), to.column()))
    }

    /// Converts a place on that compass from White's view to this one, or back.
    #[inline(always)]
    pub(super) fn on_compass(self, place: usize) -> usize {
        self.among(9, place)
    }

    /// The squares from which `to` lies on this heading, the nearest first.
    pub(super) fn line_back(self, to: Square, heading: usize) -> impl Iterator<Item = Square> {
        let place = self.on_compass(heading) as u8;
        let back = |coordinate: u8, third: u8| (coordinate + 1).checked_sub(third);
        let before = move |square: &Square| {
            Square::new(back(square.column(), place % 3)?, back(square.row(), place / 3)?)
        };
        std::iter::successors(before(&to), before)
    }

    /// Turning a grid half round reverses the order of its cells.
    #[inline(always)]
    fn among(self, cells: usize, index: usize) -> usize {
        if self.0 == Color::White { index } else { cells - 1 - index }
    }
}
