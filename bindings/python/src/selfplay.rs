//! A self-play run, as an iterator of records.

use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use taka::Control;
use taka::book::Book;
use taka::games::{Games, Limit, PlayerSpec, RecordedGame};
use taka::movegen::ByColor;
use taka::selfplay::{Run, Settings};

use crate::convert::{parse_rules, within};
use crate::error::{OptionError, TakaError, raise};
use crate::fork::ProcessBound;
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::record::Record;

/// The arguments of `taka.selfplay`. What is `None` keeps the library's default.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Arguments<'py> {
    games: Option<i128>,
    seed: i128,
    nodes: Option<i128>,
    white: String,
    black: String,
    rules: Option<String>,
    book: Option<Vec<PyRef<'py, Game>>>,
    random_plies: Option<i128>,
    max_plies: Option<i128>,
    evals: bool,
    threads: i128,
}

impl Arguments<'_> {
    fn settings(&self) -> PyResult<Settings> {
        let mut settings = Settings::default();
        if let Some(games) = self.games {
            settings.games = within("games", games, 0..=u64::MAX)?;
        }
        if let Some(plies) = self.random_plies {
            settings.random_plies = within("random_plies", plies, 0..=u8::MAX)?;
        }
        if let Some(plies) = self.max_plies {
            settings.max_plies = within("max_plies", plies, 1..=usize::MAX)?;
        }
        if let Some(openings) = &self.book {
            let book = Book::new(openings.iter().map(|game| game.0.clone()));
            settings.book = book.map_err(raise::<OptionError>)?;
        }
        settings.seed = within("seed", self.seed, 0..=u64::MAX)?;
        settings.threads = within("threads", self.threads, taka::search::Settings::THREADS)?;
        settings.players =
            ByColor { white: self.player(&self.white)?, black: self.player(&self.black)? };
        settings.rules = parse_rules(self.rules.as_deref())?;
        settings.evals = self.evals;
        Ok(settings)
    }

    fn player(&self, description: &str) -> PyResult<PlayerSpec> {
        let spec: PlayerSpec = description.parse().map_err(raise::<OptionError>)?;
        let Some(nodes) = self.nodes else { return Ok(spec) };
        Ok(spec.or_limit(Limit::nodes(within("nodes", nodes, 1..=u64::MAX)?)))
    }
}

#[pyclass(module = "taka._native")]
pub struct Selfplay {
    games: ProcessBound<Mutex<Games>>,
    control: Control,
}

#[pymethods]
impl Selfplay {
    #[new]
    fn new(py: Python<'_>, arguments: Arguments<'_>) -> PyResult<Self> {
        let (settings, control) = (arguments.settings()?, Control::new());
        drop(arguments);
        let games = py.detach(|| Run::new(settings)?.play(&control));
        let games = Mutex::new(games.map_err(raise::<OptionError>)?);
        Ok(Self { games: ProcessBound::new(games), control })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Record>> {
        let games = self.games.get()?.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some(next) = interruptible(py, &self.control, || games.next())? else {
            return Ok(None);
        };
        let RecordedGame { mut record, .. } = next.map_err(raise::<TakaError>)?;
        let game = record.replay().map_err(raise::<TakaError>)?;
        Record::of(py, record, game).map(Some)
    }
}
