//! Hashes games, to find duplicates.

use std::hash::{DefaultHasher, Hash, Hasher};

use taka_movegen::{Color, Game, Position, Turn};
use taka_protocol::archive::Tags;

use crate::ratings::player::Player;

/// A hash of 64 bits that games share if they have the same rules, start and turns, whatever their
/// tags and comments. Its values may change between versions.
///
/// ```
/// use std::collections::HashSet;
/// use taka::{Game, archives::Fingerprint};
///
/// let mut seen = HashSet::new();
/// let mut games = vec![Game::default(), Game::default()];
/// games.retain(|game| seen.insert(Fingerprint::of(game)));
/// assert_eq!(games.len(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u64);

impl Fingerprint {
    /// That of a game.
    pub fn of(game: &Game) -> Self {
        Self::new(game.start(), game.turns().iter().copied())
    }

    /// One that a game also shares with its mirror image.
    pub fn with_mirror(game: &Game) -> Self {
        let mirrored = game.turns().iter().map(|turn| turn.mirrored());
        Self::of(game).min(Self::new(&game.start().mirrored(), mirrored))
    }

    /// One that only games of the same players share. A game without turns is told by all its tags.
    #[must_use]
    pub fn with_players(self, tags: &Tags, game: &Game) -> Self {
        let mut hasher = DefaultHasher::new();
        (self, [Color::White, Color::Black].map(|side| Player::of(tags, side))).hash(&mut hasher);
        if game.turns().is_empty() {
            tags.iter().for_each(|tag| tag.hash(&mut hasher));
        }
        Self(hasher.finish())
    }

    fn new(start: &Position, turns: impl Iterator<Item = Turn>) -> Self {
        // The hasher is far quicker on one long piece than on many short ones.
        let turns: Vec<u32> = turns.map(Turn::to_bits).collect();
        let mut hasher = DefaultHasher::new();
        (start.hash(), turns).hash(&mut hasher);
        Self(hasher.finish())
    }
}
