//! The engine, which `engine.py` gives its arguments and its lock.

use std::time::Duration;

use pyo3::prelude::*;
use taka::search::{Line, Settings};
use taka::{Control, Limits, Options, Position, Report};

use crate::convert::{score, value, within};
use crate::error::{OptionError, RulesError, TakaError, raise};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::turn::Turn;

#[pyclass(module = "taka._native")]
pub struct Engine(Box<taka::Engine>);

#[pymethods]
impl Engine {
    #[new]
    fn new(py: Python<'_>, options: Vec<(String, String)>) -> PyResult<Self> {
        let options = changed(Options::default(), &options)?;
        py.detach(|| taka::Engine::new(options).map(Box::new))
            .map(Self)
            .map_err(raise::<OptionError>)
    }

    fn configure(&mut self, py: Python<'_>, options: Vec<(String, String)>) -> PyResult<()> {
        let options = changed(self.0.options().clone(), &options)?;
        py.detach(|| self.0.configure(options)).map_err(raise::<OptionError>)
    }

    fn clear(&mut self, py: Python<'_>) {
        py.detach(|| self.0.clear());
    }

    fn evaluate<'py>(&self, py: Python<'py>, game: &Game) -> PyResult<Bound<'py, PyAny>> {
        score(py, self.0.evaluate(game.0.position()))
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
        self.check_rules(&game)?;
        let mut limits = limits(nodes, depth, movetime)?;
        let usual_lines = self.0.options().settings.multi_pv;
        let lines =
            multipv.map_or(Ok(usual_lines), |n| within("multipv", n, Settings::MULTI_PV))?;
        limits.root_turns.extend(self.0.book_turn(&game).filter(|_| lines == 1));

        self.set_multi_pv(lines)?;
        let control = Control::new();
        let report =
            interruptible(py, &control, || self.0.search(&game, &limits, &control, |_| {}));
        self.set_multi_pv(usual_lines)?;
        let report = report?.ok_or_else(|| raise::<TakaError>("there is no turn to play"))?;
        self.result(py, game.position(), &report)
    }
}

impl Engine {
    /// A search obeys its game's rules, so an option that says otherwise must be a mistake.
    fn check_rules(&self, game: &taka::Game) -> PyResult<()> {
        let (own, games) = (self.0.options().rules, game.rules());
        if own.is_standard() || own == games {
            return Ok(());
        }
        Err(raise::<RulesError>(format!("the engine has the rules '{own}', the game '{games}'")))
    }

    fn set_multi_pv(&mut self, lines: usize) -> PyResult<()> {
        let mut options = self.0.options().clone();
        options.settings.multi_pv = lines;
        self.0.configure(options).map_err(raise::<OptionError>)
    }

    fn result<'py>(
        &self,
        py: Python<'py>,
        root: &Position,
        report: &Report,
    ) -> PyResult<Bound<'py, PyAny>> {
        let line = |line: &Line| {
            let wdl = <(u32, u32, u32)>::from(self.0.options().settings.model.wdl(line.score));
            value(py, "Line", (score(py, line.score)?, Turn::line(root, line.turns()), wdl))
        };
        let lines = report.lines.iter().map(line).collect::<PyResult<Vec<_>>>()?;
        value(py, "SearchResult", (lines, report.depth, report.nodes, report.elapsed.as_secs_f64()))
    }
}

fn changed(mut options: Options, changes: &[(String, String)]) -> PyResult<Options> {
    for (name, value) in changes {
        options.set(name, value).map_err(raise::<OptionError>)?;
    }
    Ok(options)
}

fn limits(nodes: Option<i128>, depth: Option<i128>, movetime: Option<i128>) -> PyResult<Limits> {
    let mut limits = Limits::default();
    limits.nodes = nodes.map(|nodes| within("nodes", nodes, 1..=u64::MAX)).transpose()?;
    limits.depth = depth.map(|depth| within("depth", depth, 1..=u32::MAX)).transpose()?;
    let movetime = movetime.map(|time| within("movetime", time, 1..=u64::MAX)).transpose()?;
    limits.movetime = movetime.map(Duration::from_millis);
    Ok(limits)
}
