//! Groups the turns that a player would call the same: those that differ only in route or facing.

use taka_movegen::{Ball, Bitboard, Color, Position, Square, Turn};

use crate::hashing::mix;

/// Where a turn leaves the pieces and the balls, however they came there and whichever way they face.
///
/// ```
/// use std::collections::HashSet;
///
/// use taka_movegen::Position;
/// use taka_search::Idea;
///
/// let start = Position::start();
/// let ideas: HashSet<_> = start.turns().iter().map(|&turn| Idea::of(&start, turn)).collect();
/// assert!(ideas.len() < start.turns().len());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Idea {
    pieces: [Bitboard; 2],
    goalies: [Option<Square>; 2],
    balls: [Square; 2],
}

impl Idea {
    /// The idea of one of a position's legal turns.
    pub fn of(position: &Position, turn: Turn) -> Self {
        let after = position.play_unchecked(turn);
        Self {
            pieces: Color::ALL.map(|color| after.occupied_by(color)),
            goalies: Color::ALL.map(|color| after.goalie(color)),
            balls: after.ball_pair().map(Ball::square),
        }
    }

    /// A number that looks random, and that `seed` decides alike on every machine.
    pub(crate) fn lot(&self, seed: u64) -> u64 {
        let pieces = self.pieces.iter().flat_map(Bitboard::words);
        let balls = self.balls.iter().map(|square| square.index() as u64);
        pieces.chain(balls).fold(seed, |lot, word| mix(lot ^ word))
    }
}
