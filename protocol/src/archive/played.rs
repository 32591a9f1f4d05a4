//! A replayed game without its comments and variations, which is quicker to read.

use taka_movegen::Game;

use super::{GameRecord, Note, Tags};

/// A game that keeps the rules, without its marks, variations and free comments. It comes from
/// [`Entry::play_with`](super::Entry::play_with).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// Its tags, in canonical form.
    pub tags: Tags,
    /// Its positions and legal turns.
    pub game: Game,
    /// Its [notes](GameRecord::notes).
    pub notes: Vec<(usize, Note)>,
}

/// From what [`Entry::replay`](super::Entry::replay) gives.
impl From<(GameRecord, Game)> for Played {
    fn from((record, game): (GameRecord, Game)) -> Self {
        Self { notes: record.notes().collect(), tags: record.tags, game }
    }
}
