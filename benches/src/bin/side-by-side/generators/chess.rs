//! Perft of chess with `cozy-chess`: another game, and a yardstick for what a leaf should cost.

use std::hint::black_box;

use cozy_chess::Board;

/// Well-known test positions, each with a depth and its count there.
pub(crate) const POSITIONS: [(&str, u32, u64); 4] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 5, 4_865_609),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4_085_603),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
    ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
];

/// Counts the last ply in bulk.
pub(crate) fn count(board: &Board, depth: u32) -> u64 {
    if depth > 1 {
        return sum_over_children(board, |child| count(child, depth - 1));
    }
    let mut leaves = 0;
    board.generate_moves(|moves| {
        leaves += moves.len() as u64;
        false
    });
    leaves
}

/// Plays every leaf.
pub(crate) fn play(board: &Board, depth: u32) -> u64 {
    if depth > 1 {
        return sum_over_children(board, |child| play(child, depth - 1));
    }
    sum_over_children(board, |leaf| {
        black_box(leaf);
        1
    })
}

fn sum_over_children(board: &Board, leaves_of: impl Fn(&Board) -> u64) -> u64 {
    let mut leaves = 0;
    board.generate_moves(|moves| {
        for chess_move in moves {
            let mut child = board.clone();
            child.play_unchecked(chess_move);
            leaves += leaves_of(&child);
        }
        false
    });
    leaves
}
