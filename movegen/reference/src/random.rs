//! Seeded random boards: some as play leaves them, some that play would hardly reach.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::board::{Board, Cell, Piece};
use crate::geometry::{COLUMNS, FACINGS, ROWS, Side, Square};

const START: &str =
    "10/10/4PP4/2P4P2/3P2P3/1P6P1/4PP4/4pp4/1p6p1/3p2p3/2p4p2/4pp4/10/10 w f3:s,e12:n 0 1";
const FIELD_PIECES: usize = 10;
const MAX_RANDOM_PLIES: usize = 80;
/// How far a crowd stretches from its centre, each way.
const CROWD_RADIUS: i8 = 3;

/// How a random board comes about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// Reached from the start by random turns.
    Played,
    /// Any number of pieces, anywhere.
    Scattered,
    /// Pieces and balls packed around one square, where tackles, chips and one-twos abound.
    Crowded,
    /// Packed around a goal, where goalies and goal squares matter.
    Goalmouth,
}

impl Arrangement {
    /// Every arrangement.
    pub const ALL: [Self; 4] = [Self::Played, Self::Scattered, Self::Crowded, Self::Goalmouth];
}

impl Board {
    /// A legal board on which nobody has scored. The same seed always gives the same board.
    pub fn random(arrangement: Arrangement, seed: u64) -> Self {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let squares = match arrangement {
            Arrangement::Played => return Self::played(rng),
            Arrangement::Scattered => Square::all().collect(),
            Arrangement::Crowded => around(rng.random_range(2..COLUMNS), rng.random_range(2..ROWS)),
            Arrangement::Goalmouth => {
                around(rng.random_range(4..=7), if rng.random() { 2 } else { ROWS - 1 })
            }
        };
        Self::contrived(squares, rng)
    }

    fn played(rng: &mut impl Rng) -> Self {
        let mut board: Self = START.parse().expect("the start position is well formed");
        for _ in 0..rng.random_range(0..MAX_RANDOM_PLIES) {
            match board.turns().choose(rng).map(|turn| board.after(turn)) {
                Some(next) if !next.is_finished() => board = next,
                _ => break,
            }
        }
        board
    }

    fn contrived(mut squares: Vec<Square>, rng: &mut impl Rng) -> Self {
        let mut board = Self::empty(if rng.random() { Side::White } else { Side::Black });
        board.quiet_turns = rng.random_range(0..50);
        board.move_number = rng.random_range(26..200);
        for side in [Side::White, Side::Black] {
            if rng.random_ratio(2, 3) {
                board.drop_piece(Piece { side, is_goalie: true }, &mut squares, rng);
            }
            for _ in 0..rng.random_range(0..=FIELD_PIECES) {
                board.drop_piece(Piece { side, is_goalie: false }, &mut squares, rng);
            }
        }
        board.drop_ball(&squares, rng);
        if rng.random_ratio(9, 10) {
            board.drop_ball(&squares, rng);
        }
        board
    }

    /// Stands a piece on one of `squares`, if any is open to it. Goalies favour their goal.
    fn drop_piece(&mut self, piece: Piece, squares: &mut [Square], rng: &mut impl Rng) {
        squares.shuffle(rng);
        if piece.is_goalie && rng.random_ratio(1, 3) {
            squares.sort_by_key(|at| !at.is_goal_of(piece.side));
        }
        let is_open = |at: &&Square| self[**at] == Cell::Empty && piece.may_stand_on(**at);
        if let Some(&at) = squares.iter().find(is_open) {
            self[at] = Cell::Runner(piece);
        }
    }

    /// Puts a ball on one of `squares`, more often than not at the feet of a piece.
    fn drop_ball(&mut self, squares: &[Square], rng: &mut impl Rng) {
        let odds = |at: &Square| match self[*at] {
            Cell::Runner(_) => 20,
            Cell::Empty if !at.is_goal() => 1,
            _ => 0,
        };
        let at = *squares.choose_weighted(rng, odds).expect("there are more squares than balls");
        let facing = FACINGS[rng.random_range(0..FACINGS.len())];
        self[at] = self[at].piece().map_or(Cell::LooseBall, |piece| Cell::Carrier(piece, facing));
    }
}

fn around(column: i8, row: i8) -> Vec<Square> {
    let is_near = |at: &Square| {
        (at.column - column).abs() <= CROWD_RADIUS && (at.row - row).abs() <= CROWD_RADIUS
    };
    Square::all().filter(is_near).collect()
}
