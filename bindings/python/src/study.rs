//! The solver and reviews.

use std::path::PathBuf;

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;
use taka::protocol::archive::Mark;
use taka::search::Solver;
use taka::study::{self, Flaw, FlawKind, Reviewer, TurnReview};
use taka::{Color, Control, Position, read_model};

use crate::convert::{self, score, value};
use crate::error::{OptionError, TakaError, raise};
use crate::game::Game;
use crate::interrupt::interruptible;
use crate::record::Record;
use crate::turn::Turn;

#[pyfunction]
pub fn solve<'py>(game: &Bound<'py, Game>, within: i128) -> PyResult<Option<Bound<'py, PyAny>>> {
    let (py, game) = (game.py(), game.try_borrow()?.0.clone());
    let (turns, control) = (convert::within("within", within, 1..=u32::MAX)?, Control::new());
    let solved = interruptible(py, &control, || Solver::default().solve(&game, turns, &control))?;
    let Some(solution) = solved.map_err(raise::<TakaError>)?.map(study::in_text_order) else {
        return Ok(None);
    };
    let first_turns = Turn::choices(game.position(), &solution.first_turns);
    let line = Turn::line(game.position(), &solution.line);
    value(py, "Solution", (solution.goal_in, first_turns, line)).map(Some)
}

#[pyfunction]
pub fn review<'py>(
    py: Python<'py>,
    record: &Record,
    nodes: i128,
    eval_file: Option<PathBuf>,
) -> PyResult<Bound<'py, PyAny>> {
    let game = &record.game;
    let played = game.positions().iter().zip(game.turns());
    let convert = |((before, &turn), review): (_, TurnReview)| {
        let flaw = review.flaw.map(|found| flaw(py, before, turn, &found)).transpose()?;
        value(py, "TurnReview", (Turn::at(before, turn), score(py, review.score)?, flaw))
    };
    let reviews = reviews(py, game, nodes, eval_file)?;
    let accuracy = study::accuracy(game, &reviews);
    let by_side = Color::ALL.map(|side| (convert::color_name(side), accuracy[side]));
    let turns = played.zip(reviews).map(convert).collect::<PyResult<Vec<_>>>()?;
    value(py, "Review", (turns, by_side.into_py_dict(py)?))
}

#[pyfunction]
pub fn annotate(
    py: Python<'_>,
    record: &Record,
    nodes: i128,
    eval_file: Option<PathBuf>,
) -> PyResult<Record> {
    let mut annotated = record.current(py)?;
    study::annotate(&mut annotated, &record.game, &reviews(py, &record.game, nodes, eval_file)?);
    // A score is read from the side of its player, whom a record learns by being replayed.
    let game = annotated.replay().map_err(raise::<TakaError>)?;
    Record::of(py, annotated, game)
}

fn reviews(
    py: Python<'_>,
    game: &taka::Game,
    nodes: i128,
    eval_file: Option<PathBuf>,
) -> PyResult<Vec<TurnReview>> {
    let model = eval_file.map(read_model).transpose().map_err(raise::<OptionError>)?;
    let reviewer = Reviewer::new(convert::within("nodes", nodes, 1..=u64::MAX)?)
        .with_model(model.unwrap_or_default());
    let control = Control::new();
    interruptible(py, &control, || reviewer.review(game, &control))?.map_err(raise::<TakaError>)
}

fn flaw<'py>(
    py: Python<'py>,
    before: &Position,
    turn: taka::Turn,
    flaw: &Flaw,
) -> PyResult<Bound<'py, PyAny>> {
    let kind = match flaw.kind {
        FlawKind::MissedGoal(_) => "missed_goal",
        FlawKind::AllowedGoal(_) => "allowed_goal",
        _ => "lost_ground",
    };
    let (mark, better) = (Mark::from(flaw.gravity).to_string(), &flaw.better);
    let (line, worth) = (Turn::line(before, &better.turns), score(py, better.score)?);
    let punishment = Turn::line(&before.play_unchecked(turn), &flaw.punishment);
    value(py, "Flaw", (mark, kind, line, worth, flaw.cause.as_str(), &flaw.reason, punishment))
}
