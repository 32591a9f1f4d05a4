//! The board as an array of squares, and what each action does to it.

use std::ops::{Index, IndexMut};

use crate::geometry::{COLUMNS, Direction, EAST, NORTH, ROWS, SOUTH, Side, Square, WEST};
use crate::switches::Switches;
use crate::turn::{Action, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) side: Side,
    pub(crate) is_goalie: bool,
}

impl Piece {
    /// Goal squares are for their own goalie alone.
    pub(crate) fn may_stand_on(self, square: Square) -> bool {
        !square.is_goal() || (self.is_goalie && square.is_goal_of(self.side))
    }
}

/// What is on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cell {
    Empty,
    LooseBall,
    Runner(Piece),
    Carrier(Piece, Direction),
}

impl Cell {
    pub(crate) fn piece(self) -> Option<Piece> {
        match self {
            Self::Empty | Self::LooseBall => None,
            Self::Runner(piece) | Self::Carrier(piece, _) => Some(piece),
        }
    }

    pub(crate) fn has_ball(self) -> bool {
        matches!(self, Self::LooseBall | Self::Carrier(..))
    }
}

/// A position of the reference generator. It reads and prints as a position string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    cells: [[Cell; COLUMNS as usize]; ROWS as usize],
    pub(crate) mover: Side,
    pub(crate) quiet_turns: u32,
    pub(crate) move_number: u32,
    pub(crate) switches: Switches,
}

impl Board {
    pub(crate) fn empty(mover: Side) -> Self {
        let cells = [[Cell::Empty; COLUMNS as usize]; ROWS as usize];
        Self { cells, mover, quiet_turns: 0, move_number: 1, switches: Switches::default() }
    }

    /// The same board under another rule set.
    #[must_use]
    pub fn with_switches(self, switches: Switches) -> Self {
        Self { switches, ..self }
    }

    /// The board after one of its [`turns`](Self::turns).
    #[must_use]
    pub fn after(&self, turn: &Turn) -> Self {
        let mut next = turn.actions().fold(self.clone(), |board, action| board.with(action));
        let is_quiet = Square::all().all(|at| next[at].has_ball() == self[at].has_ball());
        next.quiet_turns = if is_quiet { self.quiet_turns + 1 } else { 0 };
        next.move_number += u32::from(self.mover == Side::Black);
        next.mover = self.mover.opponent();
        next
    }

    /// The board after one action, with the same side still to play.
    pub(crate) fn with(&self, action: Action) -> Self {
        let mut next = self.clone();
        match action {
            Action::Move(from, to) => next.put(self.piece_on(from), to).clear(from),
            Action::Activate(side, to) => _ = next.put(Piece { side, is_goalie: true }, to),
            Action::Return(_, from) => next.clear(from),
            Action::Face(at, facing) => next[at] = Cell::Carrier(self.piece_on(at), facing),
            Action::Dribble(from, to, facing) | Action::Collect(from, to, facing) => {
                next[to] = Cell::Carrier(self.piece_on(from), facing);
                next.clear(from);
            }
            Action::Pass(from, to, facing) => {
                let facing = facing.unwrap_or_else(|| self.facing_in_one_two(to, from));
                next[from] = Cell::Runner(self.piece_on(from));
                next[to] = Cell::Carrier(self.piece_on(to), facing);
            }
            Action::PassIntoSpace(from, to) | Action::Shot(from, to) => {
                next[from] = Cell::Runner(self.piece_on(from));
                next[to] = Cell::LooseBall;
            }
            Action::Tackle(from, to) => {
                next[from] = Cell::Runner(self.piece_on(to));
                next[to] = Cell::Carrier(self.piece_on(from), self.facing_after_tackle(from, to));
            }
        }
        next
    }

    /// Stands a piece on a square, where it picks up a loose ball facing forward.
    fn put(&mut self, piece: Piece, square: Square) -> &mut Self {
        self[square] = match self[square] {
            Cell::LooseBall => Cell::Carrier(piece, piece.side.forward()),
            _ => Cell::Runner(piece),
        };
        self
    }

    fn clear(&mut self, square: Square) {
        self[square] = Cell::Empty;
    }

    fn piece_on(&self, square: Square) -> Piece {
        self[square].piece().expect("a legal action names squares that have pieces")
    }

    fn facing_after_tackle(&self, from: Square, to: Square) -> Direction {
        let (onward, back) = match from.line_to(to).south {
            _ if self.switches.has("tackler=forward") => return self.mover.forward(),
            1 => (SOUTH, NORTH),
            -1 => (NORTH, SOUTH),
            _ => return self.mover.forward(),
        };
        if self.switches.has("tackler=onward") { onward } else { back }
    }

    fn facing_in_one_two(&self, receiver: Square, kicker: Square) -> Direction {
        match receiver.line_to(kicker) {
            _ if self.switches.has("middle=forward") => self.mover.forward(),
            Direction { east: 1, .. } => EAST,
            Direction { east: -1, .. } => WEST,
            along_the_column => along_the_column,
        }
    }

    pub(crate) fn has_goalie_on(&self, square: Square, side: Side) -> bool {
        self[square].piece() == Some(Piece { side, is_goalie: true })
    }

    pub(crate) fn is_goalie_in_circle(&self, side: Side) -> bool {
        !Square::all().any(|square| self.has_goalie_on(square, side))
    }

    /// Whether the square has a piece of the mover's that has no ball.
    pub(crate) fn has_free_teammate_on(&self, square: Square) -> bool {
        matches!(self[square], Cell::Runner(piece) if piece.side == self.mover)
    }

    pub(crate) fn is_finished(&self) -> bool {
        Square::all().any(|square| square.is_goal() && self[square] == Cell::LooseBall)
    }
}

impl Index<Square> for Board {
    type Output = Cell;

    fn index(&self, square: Square) -> &Cell {
        &self.cells[square.row as usize - 1][square.column as usize - 1]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[square.row as usize - 1][square.column as usize - 1]
    }
}
