//! A self-play run's settings, and the tags that record them.

use taka_movegen::{ByColor, Rules};
use taka_protocol::archive::{Tags, tag};

use crate::book::Book;
use crate::games::{Adjudication, DEFAULT_MAX_PLIES, PlayerSpec, Shard};

/// With a few hundred turns to choose from, these tell apart far more games than anyone plays.
const RANDOM_PLIES: u8 = 4;

/// A self-play run. Under a node or depth limit, with one search thread a player, a game depends
/// on its number and on these settings, of which `games`, `shard` and `threads` play no part.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// How many games the whole run has. By default it never ends.
    pub games: u64,
    /// Decides all chance in the run.
    pub seed: u64,
    /// Who plays each side. Neither may be an outside program.
    pub players: ByColor<PlayerSpec>,
    /// The rules of every game.
    pub rules: Rules,
    /// The openings that are drawn from. By default [`Book::openings`].
    pub book: Book,
    /// How many random turns follow the opening. By default four.
    pub random_plies: u8,
    /// A game of this many turns, both sides' counted, is left unfinished.
    pub max_plies: usize,
    /// Ends a game on whose result both players agree. By default none is.
    pub adjudication: Option<Adjudication>,
    /// Whether the records hold the score of each searched turn.
    pub evals: bool,
    /// The share of the games that is played here. By default all.
    pub shard: Shard,
    /// How many threads play ahead. With none, the default, each game is played on the caller's
    /// thread when it is asked for.
    pub threads: usize,
}

impl Settings {
    /// The default settings but for the book, which takes a moment to read.
    pub(crate) fn with_book(book: Book) -> Self {
        Self {
            games: u64::MAX,
            seed: 0,
            players: ByColor::default(),
            rules: Rules::default(),
            book,
            random_plies: RANDOM_PLIES,
            max_plies: DEFAULT_MAX_PLIES,
            adjudication: None,
            evals: false,
            shard: Shard::WHOLE,
            threads: 0,
        }
    }

    /// The tags in which all games of one archive agree, given the build of the `engine`.
    pub(super) fn tags(&self, engine: &str) -> Tags {
        let mut tags = Tags::default();
        tags.set(tag::EVENT, "Self-play");
        tags.set(tag::WHITE, self.players.white.name());
        tags.set(tag::BLACK, self.players.black.name());
        tags.set(tag::RULES, self.rules);
        tags.set(tag::SEED, self.seed);
        tags.set(tag::SETTINGS, self.describe());
        tags.set(tag::ENGINE, engine);
        if self.shard != Shard::WHOLE {
            tags.set(tag::SHARD, self.shard);
        }
        tags
    }

    /// The settings that have no tag of their own, named after their flags.
    fn describe(&self) -> String {
        let Self { players: ByColor { white, black }, book, random_plies, max_plies, .. } = self;
        let (book, evals) = (book.label(), if self.evals { "; evals" } else { "" });
        let adjudication = self.adjudication.map(|when| format!("; adjudicate {when}"));
        let adjudication = adjudication.unwrap_or_default();
        format!(
            "white {white}; black {black}; book {book}; random-plies {random_plies}; \
             max-plies {max_plies}{adjudication}{evals}"
        )
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::with_book(Book::openings())
    }
}
