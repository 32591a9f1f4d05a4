//! Parses and applies a test of one tag, such as `Date>=2026-05`.

use std::cmp::Ordering;
use std::str::FromStr;

use taka_movegen::{ParseRulesError, Rules};
use taka_protocol::archive::{Tags, tag};

use super::order::{Bound, is_date_tag};
use crate::ratings::player::normal_name;

/// A sign comes before any shorter one that it starts with.
const SIGNS: [(&str, Relation); 7] = [
    ("!=", Relation::Differs),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("=", Relation::Equals),
    ("<", Relation::Below),
    (">", Relation::Above),
    ("~", Relation::Contains),
];

/// A test of one tag: its name, one of `=`, `!=`, `~` (contains), `<`, `<=`, `>` and `>=`, and a
/// value, as in `Event~cup` or `Date>=2026-05`.
///
/// Letter case does not matter. Dates and rounds are compared part by part, as far as the test
/// gives parts; numbers as numbers; and all else as text. A tag that is missing or unknown, such as
/// `?`, is in no order with anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagTest {
    name: String,
    relation: Relation,
    value: String,
    bound: Bound,
    /// The value, if it is to be compared as a rule set, which has many spellings.
    rules: Option<Rules>,
}

/// Why a text is no [`TagTest`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTagTestError {
    /// It lacks a name or a sign.
    #[error("give a tag's name, one of = != ~ < <= > >=, and a value, as in Event=Cup")]
    Malformed,
    /// It orders dates by something that is none.
    #[error("give a date with its year first, as in 2026, 2026-06 or 2026-06-30")]
    Date,
    /// It compares the `Rules` tag with something that is no rule set.
    #[error(transparent)]
    Rules(#[from] ParseRulesError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Relation {
    Equals,
    Differs,
    Contains,
    Below,
    AtMost,
    Above,
    AtLeast,
}

impl TagTest {
    /// The tag's value, if it is to be compared as a date and does not start with its year.
    pub(super) fn ambiguous_date<'a>(&self, tags: &'a Tags) -> Option<&'a str> {
        let found = tags.get(&self.name)?;
        (self.relation != Relation::Contains && self.bound.is_ambiguous(found)).then_some(found)
    }

    pub(super) fn passes(&self, tags: &Tags) -> bool {
        let found = tags.get(&self.name).unwrap_or_default();
        let order = || self.bound.order_of(found);
        let is_equal = || match (self.rules, &self.bound) {
            (Some(rules), _) => rules == tags.rules(),
            (None, Bound::Plain(_)) => is_same_text(found, &self.value),
            (None, _) => order().is_some_and(Ordering::is_eq),
        };
        match self.relation {
            Relation::Equals => is_equal(),
            Relation::Differs => !is_equal(),
            Relation::Contains => folded(found).contains(&folded(&self.value)),
            Relation::Below => order().is_some_and(Ordering::is_lt),
            Relation::AtMost => order().is_some_and(Ordering::is_le),
            Relation::Above => order().is_some_and(Ordering::is_gt),
            Relation::AtLeast => order().is_some_and(Ordering::is_ge),
        }
    }
}

impl FromStr for TagTest {
    type Err = ParseTagTestError;

    fn from_str(text: &str) -> Result<Self, ParseTagTestError> {
        let split = text.char_indices().find_map(|(at, _)| {
            let &(sign, relation) = SIGNS.iter().find(|(sign, _)| text[at..].starts_with(sign))?;
            Some((text[..at].trim(), relation, text[at + sign.len()..].trim()))
        });
        let (name, relation, value) =
            split.filter(|(name, ..)| !name.is_empty()).ok_or(ParseTagTestError::Malformed)?;
        let is_rule_set = name.eq_ignore_ascii_case(tag::RULES)
            && matches!(relation, Relation::Equals | Relation::Differs);
        let rules = is_rule_set.then(|| value.parse()).transpose()?;
        let bound = Bound::new(name, value);
        let is_order =
            !matches!(relation, Relation::Equals | Relation::Differs | Relation::Contains);
        if is_order && is_date_tag(name) && !matches!(bound, Bound::Date(_)) {
            return Err(ParseTagTestError::Date);
        }
        let is_date = name.eq_ignore_ascii_case(tag::DATE);
        let value = if is_date { value.replace(['.', '/'], "-") } else { value.to_owned() };
        Ok(Self { name: name.to_owned(), relation, value, bound, rules })
    }
}

pub(super) fn is_same_text(left: &str, right: &str) -> bool {
    folded(left) == folded(right)
}

/// Without what does not matter in a comparison: case, spaces round it, and how accents are encoded.
pub(super) fn folded(text: &str) -> String {
    normal_name(text).to_lowercase()
}
