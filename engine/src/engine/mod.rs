//! The engine: a search, with the options, the model, the table and the threads that it owns.

mod analysis;
mod own_book;

use taka_movegen::{Game, Position, Turn};
use taka_search::{Control, Limits, Report, Score, Searcher, SettingsError};

pub use self::analysis::Analysis;
pub(crate) use self::analysis::{StopOnDrop, search_thread};
use self::own_book::own_book_turn;
use crate::options::{OptionError, Options, is_clear_hash};

/// Chooses turns. It keeps what it has learnt from one search to the next.
///
/// Engines share nothing, so one process can run several, each with a model of its own. A search
/// obeys the rules of the [`Game`] that it is given.
///
/// ```
/// use taka::{Control, Engine, Game, Limits, Options};
///
/// let mut engine = Engine::new(Options::default())?;
/// engine.set_option("MultiPV", "3")?;
///
/// let mut limits = Limits::default();
/// limits.depth = Some(2);
/// let report = engine.search(&Game::default(), &limits, &Control::new(), |_| {});
/// assert_eq!(report.map(|report| report.lines.len()), Some(3));
/// # Ok::<(), taka::EngineError>(())
/// ```
#[derive(Debug)]
pub struct Engine {
    options: Options,
    searcher: Searcher,
}

/// Why an engine cannot take some options. It keeps those that it had.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// An option's name or value is wrong, or its file is.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The search cannot have the memory or the threads that the options ask for.
    #[error(transparent)]
    Settings(#[from] SettingsError),
}

impl Engine {
    /// An engine that has learnt nothing yet. Its table is allocated and its threads start now.
    ///
    /// # Errors
    /// If a setting is out of range, or the memory or the threads are not to be had.
    pub fn new(options: Options) -> Result<Self, EngineError> {
        Ok(Self { searcher: Searcher::new(options.settings.clone())?, options })
    }

    /// The options in force.
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Changes the options, and forgets whatever they make untrue.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn configure(&mut self, options: Options) -> Result<(), EngineError> {
        self.searcher.configure(options.settings.clone())?;
        self.options = options;
        Ok(())
    }

    /// Sets one option by name, as the protocol's `setoption` does.
    ///
    /// # Errors
    /// As for [`Options::set`] and [`new`](Self::new).
    pub fn set_option(&mut self, name: &str, value: &str) -> Result<(), EngineError> {
        if is_clear_hash(name) {
            self.clear();
            return Ok(());
        }
        let mut options = self.options.clone();
        options.set(name, value)?;
        self.configure(options)
    }

    /// Forgets all that was learnt: the next search equals a new engine's.
    pub fn clear(&mut self) {
        self.searcher.clear();
    }

    /// Searches a game's current position, or gives `None` if it has no legal turn.
    ///
    /// It runs on the caller's thread, with the engine's other threads helping, and returns at
    /// the first limit that it meets. A clone of `control` stops it from any thread. `on_report`
    /// hears of each deeper result, and the last of those is the one returned.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        on_report: impl FnMut(&Report),
    ) -> Option<Report> {
        self.searcher.search(game, limits, control, on_report)
    }

    /// The turn to play: the book's if `OwnBook` is on and it has one, or else a search's.
    ///
    /// It is `None` if there is no legal turn. Nothing but `limits` ends this search.
    pub fn best_turn(&mut self, game: &Game, limits: &Limits) -> Option<Turn> {
        let from_book = self.book_turn(game).filter(|_| is_free_choice(limits));
        from_book
            .or_else(|| Some(self.search(game, limits, &Control::new(), |_| {})?.best().turn()))
    }

    /// A turn from the built-in book, if `OwnBook` is on and the book knows the position.
    pub fn book_turn(&self, game: &Game) -> Option<Turn> {
        let Options { own_book, settings, .. } = &self.options;
        own_book.then(|| own_book_turn(game.position(), settings.seed)).flatten()
    }

    /// The score of a position without a search, from the side to play.
    pub fn evaluate(&self, position: &Position) -> Score {
        self.options.evaluate(position)
    }
}

/// Whether `limits` ask for any good turn, and not for a proof or a choice among certain turns.
pub(crate) fn is_free_choice(limits: &Limits) -> bool {
    limits.goal_in.is_none() && limits.root_turns.is_empty()
}
