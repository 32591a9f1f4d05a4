//! The positions and turns that benchmarks work on.

use taka_movegen::{Position, Turn};
use taka_reference::vectors;

/// The positions of `vectors/speed.txt`, which come from real play.
///
/// # Panics
///
/// If that file holds a bad position.
pub fn positions() -> Vec<Position> {
    vectors::speed().map(|[text, _]| text.parse().expect("the vectors are legal")).collect()
}

/// Every legal turn of those positions, each beside its position.
pub fn turns() -> Vec<(Position, Turn)> {
    let with_turns = |position: Position| {
        position.turns().iter().map(|&turn| (position, turn)).collect::<Vec<_>>()
    };
    positions().into_iter().flat_map(with_turns).collect()
}
