//! Parses options' values. An error here is a description of the values that would do.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use taka_search::{Elo, Level};

/// Values, each with the word for it.
pub(super) type Choices<T> = [(&'static str, T)];

const NAMED_LEVELS: &Choices<Level> =
    &[("easy", Level::EASY), ("medium", Level::MEDIUM), ("hard", Level::HARD)];

pub(super) fn parse_number<T>(text: &str, range: &RangeInclusive<T>) -> Result<T, String>
where
    T: FromStr + PartialOrd + Display,
{
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))
}

pub(super) fn parse_choice<T: Copy>(text: &str, choices: &Choices<T>) -> Result<T, String> {
    let choice = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
    choice.map(|&(_, value)| value).ok_or_else(|| {
        choices.iter().map(|(word, _)| format!("`{word}`")).collect::<Vec<_>>().join(" or ")
    })
}

pub(super) fn word_for<T: PartialEq>(value: &T, choices: &Choices<T>) -> Option<&'static str> {
    choices.iter().find(|(_, choice)| choice == value).map(|&(word, _)| word)
}

/// Reads a level by its number or its name.
pub(crate) fn parse_level(text: &str) -> Result<Level, String> {
    match text.parse().ok().and_then(Level::new) {
        Some(level) => Ok(level),
        None => parse_choice(text, NAMED_LEVELS)
            .map_err(|names| format!("a number from 1 to {}, or {names}", Level::FULL.get())),
    }
}

pub(crate) fn parse_elo(text: &str) -> Result<Elo, String> {
    parse_number(text, &Elo::RANGE).map(|number| Elo::new(number).expect("it is in range"))
}

/// `easy`, `medium` or `hard`, for the levels that have a name.
pub(crate) fn level_name(level: Level) -> Option<&'static str> {
    word_for(&level, NAMED_LEVELS)
}
