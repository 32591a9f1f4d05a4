//! A book, and the openings that self-play and matches take from it.

use std::collections::HashSet;
use std::io::Read;
use std::sync::{Arc, LazyLock};

use rand::seq::SliceRandom;
use taka_movegen::{Game, Position, Rules};
use taka_protocol::text::Encoding;
use taka_protocol::tmn::WrittenTurn;
use taka_protocol::uci::Setup;

use super::make::{OPENING_PLIES, random_line};
use super::read::{BookError, BookWarning, read_games, read_text, shortened};
use crate::games::{Transcript, checksum};
use crate::seed::seeded_rng;

/// Self-play draws from the legal openings alone while it has this many, or half of the book.
const ENOUGH_OPENINGS: usize = 100;

/// Decides the random openings that stand in for illegal ones, unless the book is shuffled.
const STAND_IN_SEED: u64 = 1;

/// Openings to start games from, none of which has ended. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Book {
    /// Tells this book from any other: a short name and a checksum of the openings.
    label: String,
    games: Arc<[Game]>,
    /// The rules that it was last fitted to, and how many openings it has lost that way.
    rules: Rules,
    left_out: usize,
    stand_in_seed: u64,
    /// Where every game starts, in a book that leaves the openings to chance.
    set_up: Option<Position>,
    warnings: Vec<BookWarning>,
}

impl Book {
    /// 2,500 openings of four turns, each to a different, roughly even position.
    pub fn openings() -> Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::built_in("openings", taka_openings::OPENINGS));
        BOOK.clone()
    }

    /// The lines that the option `OwnBook` plays from.
    pub fn best_lines() -> Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::built_in("best", taka_openings::BEST_LINES));
        BOOK.clone()
    }

    /// The start position alone.
    pub fn start() -> Self {
        Self { label: "none".to_owned(), ..Self::named("", vec![Game::default()]) }
    }

    /// One position, from which a match plays four random turns as each pair's opening, and
    /// self-play its own random turns.
    ///
    /// # Errors
    /// If the game is over there.
    pub fn from_position(position: Position) -> Result<Self, BookError> {
        let book = Self::new([Game::new(position)])?;
        Ok(Self { label: format!("fen {position}"), set_up: Some(position), ..book })
    }

    /// A book in which each of `games` is an opening, with all its turns.
    ///
    /// # Errors
    /// If there is no game, or one has ended.
    pub fn new(games: impl IntoIterator<Item = Game>) -> Result<Self, BookError> {
        let games: Vec<_> = games.into_iter().collect();
        if let Some(index) = games.iter().position(|game| game.ending().is_some()) {
            return Err(BookError::Ended { number: index + 1 });
        }
        if games.is_empty() { Err(BookError::Empty) } else { Ok(Self::named("file", games)) }
    }

    /// Reads TMN games or a list of positions, gzipped or not, and [fits](Self::under) them to
    /// `rules`. A game with a result lends its first eight turns, and any other all of them.
    ///
    /// # Errors
    /// If the text cannot be read, holds a fault, or holds no opening.
    pub fn read(text: impl Read + Send, rules: Rules) -> Result<Self, BookError> {
        Ok(Self::read_unfitted(text, Encoding::default(), rules)?.under(rules))
    }

    /// Leaves each game under the set of its tag. `rules` serve those that need one and have none.
    pub(crate) fn read_unfitted(
        text: impl Read + Send,
        encoding: Encoding,
        rules: Rules,
    ) -> Result<Self, BookError> {
        let (games, warnings) = read_text(text, encoding, rules)?;
        Ok(Self { warnings, ..Self::new(games)? })
    }

    /// This book with its openings played under `rules`. Those that are illegal there are
    /// [left out](Self::left_out), and where too few remain, self-play and matches take random
    /// openings in their place.
    #[must_use]
    pub fn under(self, rules: Rules) -> Self {
        if self.games.iter().all(|game| game.rules() == rules) {
            return Self { rules, ..self };
        }
        let games: Arc<[_]> = self.games.iter().filter_map(|game| replayed(game, rules)).collect();
        let left_out = self.left_out + self.games.len() - games.len();
        Self { games, rules, left_out, ..self }
    }

    /// The openings, in order.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// How many openings were illegal under the rules that it was fitted to.
    pub fn left_out(&self) -> usize {
        self.left_out
    }

    /// How many openings end in the same position as an earlier one.
    pub(crate) fn duplicates(&self) -> usize {
        let ends: HashSet<_> = self.games.iter().map(|game| game.position().hash()).collect();
        self.games.len() - ends.len()
    }

    /// What was odd in the text that it was read from.
    pub fn warnings(&self) -> &[BookWarning] {
        &self.warnings
    }

    pub(crate) fn label(&self) -> &str {
        &self.label
    }

    /// How many openings a match plays before it repeats them or takes random ones, unless all are
    /// random.
    pub(crate) fn supply(&self) -> Option<usize> {
        self.set_up.is_none().then_some(self.games.len())
    }

    pub(crate) fn shuffled(mut self, seed: u64) -> Self {
        Arc::make_mut(&mut self.games).shuffle(&mut seeded_rng(seed, 0));
        Self { stand_in_seed: seed, ..self }
    }

    /// The opening of a match's pair `index`, cut to `max_plies` turns. After its last opening a
    /// whole book starts again, and one that has lost some goes on with random ones.
    pub(crate) fn in_order(&self, index: u64, max_plies: usize) -> Transcript {
        if self.set_up.is_some() {
            return self.random_opening(index, max_plies);
        }
        let place = if self.left_out == 0 { index % self.games.len() as u64 } else { index };
        self.opening_or_stand_in(place, max_plies)
    }

    /// The opening that the random number `ticket` picks for self-play, cut to `max_plies` turns.
    pub(crate) fn draw(&self, ticket: u64, max_plies: usize) -> Transcript {
        let choices = if self.has_too_few() { ENOUGH_OPENINGS } else { self.games.len() };
        self.opening_or_stand_in(ticket % choices as u64, max_plies)
    }

    /// Whether self-play makes up the number of openings with random ones.
    pub(crate) fn has_too_few(&self) -> bool {
        self.games.len() < ENOUGH_OPENINGS.min(self.left_out)
    }

    fn opening_or_stand_in(&self, place: u64, max_plies: usize) -> Transcript {
        match usize::try_from(place).ok().and_then(|place| self.games.get(place)) {
            Some(game) => shortened(game.clone(), max_plies).into(),
            None => self.random_opening(place, max_plies),
        }
    }

    fn random_opening(&self, place: u64, max_plies: usize) -> Transcript {
        let start = self.set_up.unwrap_or_default().with_rules(self.rules);
        // Counted down, so that these streams are not those of the games of the same seed.
        let mut rng = seeded_rng(self.stand_in_seed, u64::MAX - place);
        random_line(start, OPENING_PLIES.min(max_plies), &mut rng)
    }

    fn built_in(name: &str, text: &str) -> Self {
        let read = read_games(text.as_bytes(), Rules::default());
        Self::named(name, read.expect("a test reads the built-in books").0)
    }

    /// A file's path is left out of the label, since that may differ from shard to shard.
    fn named(name: &str, games: Vec<Game>) -> Self {
        Self {
            label: format!("{name} {:08x}", checksum(games.iter().map(Setup::from))),
            games: games.into(),
            rules: Rules::default(),
            left_out: 0,
            stand_in_seed: STAND_IN_SEED,
            set_up: None,
            warnings: Vec::new(),
        }
    }
}

/// The same turns from the same position, if `rules` allow them and the game goes on.
fn replayed(opening: &Game, rules: Rules) -> Option<Game> {
    let mut game = Game::new(opening.start().with_rules(rules));
    for &turn in opening.turns() {
        game.play_steps(WrittenTurn::from(turn).steps()).ok()?;
    }
    game.ending().is_none().then_some(game)
}
