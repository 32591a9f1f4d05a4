//! Recognises a position in any game, whatever the counters and the rule set.

use taka_movegen::{Position, Rules};

/// A position to look for, and perhaps its mirror image too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TargetPosition {
    hash: u64,
    mirror_hash: u64,
}

/// How a game shows a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Seen {
    AsItIs,
    Mirrored,
}

impl TargetPosition {
    pub(super) fn new(position: &Position) -> Self {
        Self { hash: hash_of(position), mirror_hash: hash_of(&position.mirrored()) }
    }

    pub(super) fn is_symmetric(self) -> bool {
        self.hash == self.mirror_hash
    }

    pub(super) fn seen_in(self, position: &Position, with_mirror: bool) -> Option<Seen> {
        match hash_of(position) {
            hash if hash == self.hash => Some(Seen::AsItIs),
            hash => (with_mirror && hash == self.mirror_hash).then_some(Seen::Mirrored),
        }
    }
}

fn hash_of(position: &Position) -> u64 {
    if position.rules().is_standard() {
        position.hash()
    } else {
        position.with_rules(Rules::default()).hash()
    }
}
