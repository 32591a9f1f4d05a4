//! The compiled half of `taka.Engine`. `engine.py` adds its arguments, its lock and its seed.

use std::time::Duration;

use pyo3::prelude::*;
use taka::search::{Line, Settings};
use taka::{Control, Limits, Model, Position, Report};

use crate::convert::{score, value, within};
use crate::error::{OptionError, RulesError, TakaError, raise};
use crate::fork::ProcessBound;
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::turn::Turn;

/// An engine's options, kept apart from it so that a forked child can make an equal one, whatever
/// the parent's was doing.
#[pyclass(module = "taka._native", frozen)]
pub struct Options(Box<taka::Options>);

#[pymethods]
impl Options {
    #[new]
    fn new() -> Self {
        Self(Box::default())
    }

    fn changed(&self, changes: Vec<(String, String)>) -> PyResult<Self> {
        let mut options = self.0.clone();
        for (name, value) in &changes {
            options.set(name, value).map_err(raise::<OptionError>)?;
        }
        Ok(Self(options))
    }

    #[getter]
    fn seed(&self) -> u64 {
        self.0.settings.seed
    }
}

#[pyclass(module = "taka._native")]
pub struct Engine(ProcessBound<Box<taka::Engine>>);

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python<'_>, options: &Options) -> PyResult<Self> {
        let engine = py.detach(|| taka::Engine::new(*options.0.clone()).map(Box::new));
        Ok(Self(ProcessBound::new(engine.map_err(raise::<OptionError>)?)))
    }

    fn configure(&mut self, py: Python<'_>, options: &Options) -> PyResult<()> {
        let engine = self.0.get()?;
        py.detach(|| engine.configure(*options.0.clone())).map_err(raise::<OptionError>)
    }

    fn clear(&mut self, py: Python<'_>) -> PyResult<()> {
        let engine = self.0.get()?;
        py.detach(|| engine.clear());
        Ok(())
    }

    fn evaluate<'py>(&mut self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyAny>> {
        score(py, self.0.get()?.evaluate(game.0.position()))
    }

    fn search<'py>(
        &mut self,
        game: &Bound<'py, Game>,
        nodes: Option<i128>,
        depth: Option<i128>,
        movetime: Option<i128>,
        multipv: Option<i128>,
    ) -> PyResult<Bound<'py, PyAny>> {
        // Other threads are free to change the game meanwhile.
        let (py, game) = (game.py(), game.try_borrow()?.0.clone());
        let engine = self.0.get()?;
        check_rules(engine, &game)?;
        let mut limits = limits(nodes, depth, movetime)?;
        let usual_lines = engine.options().settings.multi_pv;
        let lines =
            multipv.map_or(Ok(usual_lines), |n| within("multipv", n, Settings::MULTI_PV))?;
        limits.root_turns.extend(engine.book_turn(&game).filter(|_| lines == 1));

        set_multi_pv(engine, lines)?;
        let control = Control::new();
        let report =
            interruptible(py, &control, || engine.search(&game, &limits, &control, |_| {}));
        set_multi_pv(engine, usual_lines)?;
        let report = report?.ok_or_else(|| raise::<TakaError>("there is no turn to play"))?;
        search_result(py, &engine.options().settings.model, game.position(), &report)
    }
}

/// A search obeys its game's rules, so an option that says otherwise must be a mistake.
fn check_rules(engine: &taka::Engine, game: &taka::Game) -> PyResult<()> {
    let (own, games) = (engine.options().rules, game.rules());
    if own.is_standard() || own == games {
        return Ok(());
    }
    Err(raise::<RulesError>(format!("the engine has the rules '{own}', the game '{games}'")))
}

fn set_multi_pv(engine: &mut taka::Engine, lines: usize) -> PyResult<()> {
    let mut options = engine.options().clone();
    options.settings.multi_pv = lines;
    engine.configure(options).map_err(raise::<OptionError>)
}

fn search_result<'py>(
    py: Python<'py>,
    model: &Model,
    root: &Position,
    report: &Report,
) -> PyResult<Bound<'py, PyAny>> {
    let line = |line: &Line| {
        let wdl = <(u32, u32, u32)>::from(model.wdl(line.score));
        value(py, "Line", (score(py, line.score)?, Turn::line(root, line.turns()), wdl))
    };
    let lines = report.lines.iter().map(line).collect::<PyResult<Vec<_>>>()?;
    value(py, "SearchResult", (lines, report.depth, report.nodes, report.elapsed.as_secs_f64()))
}

fn limits(nodes: Option<i128>, depth: Option<i128>, movetime: Option<i128>) -> PyResult<Limits> {
    let mut limits = Limits::default();
    limits.nodes = nodes.map(|nodes| within("nodes", nodes, 1..=u64::MAX)).transpose()?;
    limits.depth = depth.map(|depth| within("depth", depth, 1..=u32::MAX)).transpose()?;
    let movetime = movetime.map(|time| within("movetime", time, 1..=u64::MAX)).transpose()?;
    limits.movetime = movetime.map(Duration::from_millis);
    Ok(limits)
}
