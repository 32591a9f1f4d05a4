//! The opening book that the engine plays from under the option `OwnBook`.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IndexedRandom;
use taka_movegen::{Position, Turn};
use taka_protocol::archive::Reader;

use crate::seed::seeded_rng;

/// The best lines' turns by the hash of the position before them. A turn is listed once for each
/// line that plays it.
static TURNS: LazyLock<HashMap<u64, Vec<Turn>>> = LazyLock::new(|| {
    let mut turns = HashMap::<_, Vec<_>>::new();
    for entry in Reader::new(taka_openings::BEST_LINES.as_bytes()) {
        let replayed = entry.ok().and_then(|entry| entry.replay().ok());
        let (_, line) = replayed.expect("a test reads the built-in books");
        for (position, &turn) in line.positions().iter().zip(line.turns()) {
            turns.entry(position.hash()).or_default().push(turn);
        }
    }
    turns
});

/// One of the book's turns for `position`, if it has any. The same seed picks the same turn.
pub(super) fn own_book_turn(position: &Position, seed: u64) -> Option<Turn> {
    let turn = TURNS.get(&position.hash())?.choose(&mut seeded_rng(seed, position.hash()))?;
    position.is_legal(*turn).then_some(*turn)
}
