//! A plain turn generator that walks the board square by square.
//!
//! It is written to be read beside the rules, and is the oracle for `taka-movegen`. The two share
//! no code and no types: they meet only in position strings, the names of rule sets and the text of turns.

mod board;
mod geometry;
mod kicks;
mod random;
mod switches;
mod text;
mod turn;
mod turns;
pub mod vectors;

pub use board::Board;
pub use random::Arrangement;
pub use switches::Switches;
pub use turn::Turn;

/// Counts the sequences of `depth` legal turns, listing the last turn of each.
pub fn perft(board: &Board, depth: u32) -> u64 {
    match depth {
        0 => 1,
        1 => board.turns().iter().map(std::hint::black_box).fold(0, |leaves, _| leaves + 1),
        _ => board.turns().iter().map(|turn| perft(&board.after(turn), depth - 1)).sum(),
    }
}
