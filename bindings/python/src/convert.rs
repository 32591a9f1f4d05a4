//! Converts scores, numbers, sides, rule sets and positions between Python and Rust.

use std::fmt::Display;
use std::ops::RangeInclusive;

use pyo3::call::PyCallArgs;
use pyo3::intern;
use pyo3::prelude::*;
use taka::{Color, Position, Rules, Score};

use crate::error::{OptionError, PositionError, RulesError, TakaError, raise};

/// An instance of one of the plain classes in `values.py`.
pub fn value<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import(intern!(py, "taka.values"))?.call_method1(class, fields)
}

pub fn score(py: Python<'_>, score: Score) -> PyResult<Bound<'_, PyAny>> {
    let fields = match score {
        Score::Cp(cp) => (Some(cp), None),
        Score::GoalIn(turns) => (None, Some(turns)),
    };
    value(py, "Score", fields)
}

/// Checks a whole number, so that a wrong one is a `ValueError` that names its argument.
pub fn within<T>(name: &str, number: i128, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<i128> + PartialOrd + Display,
{
    T::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        raise::<OptionError>(format!("{name} must be from {least} to {most}, not {number}"))
    })
}

pub fn parse_rules(name: Option<&str>) -> PyResult<Rules> {
    name.map_or(Ok(Rules::default()), str::parse).map_err(raise::<RulesError>)
}

pub fn parse_position(fen: Option<&str>, rules: Option<&str>) -> PyResult<Position> {
    let position = fen.map_or(Ok(Position::start()), str::parse).map_err(raise::<PositionError>)?;
    Ok(position.with_rules(parse_rules(rules)?))
}

pub fn color_name(color: Color) -> &'static str {
    match color {
        Color::White => "white",
        Color::Black => "black",
    }
}

pub fn parse_color(name: &str) -> PyResult<Color> {
    let named = Color::ALL.into_iter().find(|&color| color_name(color) == name);
    named.ok_or_else(|| raise::<TakaError>(format!("a side is 'white' or 'black', not {name:?}")))
}
