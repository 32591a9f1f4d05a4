//! The turns that the engine plays from its own book.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use taka_movegen::{Position, Turn};

use super::Book;
use crate::games::game_rng;

/// The best lines' turns by the hash of the position before them. A turn is listed once for each
/// line that plays it.
static TURNS: LazyLock<HashMap<u64, Vec<Turn>>> = LazyLock::new(|| {
    let mut turns = HashMap::<_, Vec<_>>::new();
    for line in Book::best_lines().games() {
        for (position, &turn) in line.positions().iter().zip(line.turns()) {
            turns.entry(position.hash()).or_default().push(turn);
        }
    }
    turns
});

/// One of the book's turns for `position`, if it has any. The same seed picks the same turn.
pub(crate) fn own_book_turn(position: &Position, seed: u64) -> Option<Turn> {
    let turn = TURNS.get(&position.hash())?.choose(&mut game_rng(seed, position.hash()))?;
    position.is_legal(*turn).then_some(*turn)
}
