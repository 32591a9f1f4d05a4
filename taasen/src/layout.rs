//! The cell of each piece, and the checks on a set-up.

use std::fmt;

use crate::board::Cell;
use crate::piece::{Piece, Player};
use crate::turn::join;

/// The cell of each piece that is in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Layout([Option<Cell>; Piece::COUNT]);

/// Why a set-up cannot have a piece where it says.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Misplaced {
    #[error("the set-up names {0} twice")]
    Twice(Piece),
    #[error("{0} is already there, and only pieces of one colour in a corner can be stacked")]
    Stacked(Piece),
}

impl Layout {
    /// White, Red and Green, each stacked in its corner.
    pub(crate) fn start() -> Self {
        Piece::all().fold(Self::default(), |layout, piece| {
            layout.with(piece, Some(Cell::CORNERS[piece.color as usize]))
        })
    }

    /// Adds a piece to a set-up.
    pub(crate) fn place(self, piece: Piece, cell: Cell) -> Result<Self, Misplaced> {
        if self.cell_of(piece).is_some() {
            return Err(Misplaced::Twice(piece));
        }
        let may_stack = |other: Piece| other.color == piece.color && Cell::CORNERS.contains(&cell);
        match self.pieces_on(cell).next() {
            Some(other) if !may_stack(other) => Err(Misplaced::Stacked(other)),
            _ => Ok(self.with(piece, Some(cell))),
        }
    }

    /// This layout with `piece` on `cell`, or out of the game.
    pub(crate) fn with(mut self, piece: Piece, cell: Option<Cell>) -> Self {
        self.0[piece.index()] = cell;
        self
    }

    pub(crate) fn cell_of(self, piece: Piece) -> Option<Cell> {
        self.0[piece.index()]
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = (Piece, Cell)> {
        Piece::all().filter_map(move |piece| Some((piece, self.cell_of(piece)?)))
    }

    pub(crate) fn pieces_on(self, cell: Cell) -> impl Iterator<Item = Piece> {
        Piece::all().filter(move |&piece| self.cell_of(piece) == Some(cell))
    }

    pub(crate) fn count(self, player: Player) -> usize {
        self.pieces().filter(|(piece, _)| piece.owner() == Some(player)).count()
    }

    /// The empty cells one step from `cell`.
    pub(crate) fn exits(self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.steps().filter(move |&to| !self.0.contains(&Some(to)))
    }
}

/// As a set-up line, in the order of the cells.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces: Vec<_> = self.pieces().collect();
        pieces.sort_by_key(|&(_, cell)| cell);
        f.write_str(&join(pieces.iter().map(|(piece, cell)| format!("{piece}={cell}")), ", "))
    }
}
