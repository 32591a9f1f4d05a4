//! Which turns have lately refuted others, whatever the position.

use taka_movegen::internals::pack;
use taka_movegen::{Color, Turn};

use super::hashing;

const INDEX_BITS: u32 = 14;
const LIMIT: i32 = 2048;

/// Turns are too many to have an entry each, so they are hashed, and some share one.
pub(super) struct History {
    scores: Vec<i16>,
    /// The turn that last refuted each.
    answers: Vec<Option<Turn>>,
}

impl Default for History {
    fn default() -> Self {
        Self { scores: vec![0; 1 << INDEX_BITS], answers: vec![None; 1 << INDEX_BITS] }
    }
}

impl History {
    fn index(color: Color, turn: Turn) -> usize {
        hashing::index(pack(turn), color, INDEX_BITS)
    }

    pub(super) fn get(&self, color: Color, turn: Turn) -> i32 {
        self.scores[Self::index(color, turn)].into()
    }

    pub(super) fn answer(&self, color: Color, turn: Turn) -> Option<Turn> {
        self.answers[Self::index(color, turn)]
    }

    pub(super) fn set_answer(&mut self, color: Color, turn: Turn, answer: Turn) {
        self.answers[Self::index(color, turn)] = Some(answer);
    }

    /// Each change counts for less the nearer the entry is to its limit.
    pub(super) fn reward(&mut self, color: Color, turn: Turn, change: i32) {
        let (entry, change) =
            (&mut self.scores[Self::index(color, turn)], change.clamp(-LIMIT, LIMIT));
        *entry += (change - i32::from(*entry) * change.abs() / LIMIT) as i16;
    }
}
