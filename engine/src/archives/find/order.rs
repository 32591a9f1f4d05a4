//! Orders the values of tags: dates and rounds part by part, numbers by size, and all else as text.

use std::cmp::Ordering;

use taka_protocol::archive::tag;

use super::tag_test::folded;

const YEAR_DIGITS: usize = 4;

/// What a tag's value is compared with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// A year, and perhaps its month and day.
    Date(Vec<u64>),
    /// A round, and perhaps its parts, as in `1.10`.
    Round(Vec<u64>),
    /// It is compared as a number, if it is one.
    Plain(String),
}

impl Bound {
    pub(super) fn new(name: &str, value: &str) -> Self {
        let whole = |parts: Vec<Option<u64>>| parts.into_iter().collect::<Option<Vec<_>>>();
        let parsed = if is_date_tag(name) {
            date_parts(value).and_then(whole).map(Self::Date)
        } else if name.eq_ignore_ascii_case(tag::ROUND) {
            whole(round_parts(value)).map(Self::Round)
        } else {
            None
        };
        parsed.unwrap_or_else(|| Self::Plain(value.to_owned()))
    }

    /// How `found` stands to this. Any day of June equals `2026-06`, and `1.2` equals round `1`.
    /// `None` if it is unknown, of another kind, or too vague to tell.
    pub(super) fn order_of(&self, found: &str) -> Option<Ordering> {
        let found = known(found)?;
        match self {
            Self::Date(bound) => order_by_parts(&date_parts(found)?, bound),
            Self::Round(bound) => order_by_parts(&round_parts(found), bound),
            Self::Plain(bound) => match number(bound) {
                Some(bound) => number(found)?.partial_cmp(&bound),
                None => Some(folded(found).cmp(&folded(bound))),
            },
        }
    }

    /// Whether this is a date, and `found` is one such as `01/02/2026`, which may be either of two.
    pub(super) fn is_ambiguous(&self, found: &str) -> bool {
        matches!(self, Self::Date(_)) && known(found).is_some_and(|it| date_parts(it).is_none())
    }
}

fn known(value: &str) -> Option<&str> {
    Some(value.trim()).filter(|value| !value.is_empty() && !value.starts_with('?'))
}

/// PGN has `EventDate` and `UTCDate` too.
pub(super) fn is_date_tag(name: &str) -> bool {
    ["Date", "EventDate", "UTCDate"].iter().any(|date| date.eq_ignore_ascii_case(name))
}

fn order_by_parts(found: &[Option<u64>], bound: &[u64]) -> Option<Ordering> {
    for (index, bound) in bound.iter().enumerate() {
        let order = (*found.get(index)?)?.cmp(bound);
        if order.is_ne() {
            return Some(order);
        }
    }
    Some(Ordering::Equal)
}

/// `None` unless it starts with its year. A time of day is left out.
fn date_parts(text: &str) -> Option<Vec<Option<u64>>> {
    let parts: Vec<_> = text.split([' ', 'T']).next()?.split(['-', '.', '/', '–']).collect();
    let is_date = parts.len() <= 3 && parts[0].len() == YEAR_DIGITS;
    is_date.then(|| parts.iter().map(|part| part.parse().ok()).collect())
}

fn round_parts(text: &str) -> Vec<Option<u64>> {
    text.split('.').map(|part| part.parse().ok()).collect()
}

/// A player may be called Nan.
fn number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}
