//! A test of one tag, as people type it.

use std::cmp::Ordering;
use std::str::FromStr;

use taka_movegen::{ParseRulesError, Rules};
use taka_protocol::archive::{Tags, tag};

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
/// Letter case does not matter. Numbers are ordered as numbers, and all else as text, which suits
/// dates. A tag that is missing or unknown, such as `?`, is in no order with anything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagTest {
    name: String,
    relation: Relation,
    value: String,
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
    pub(super) fn passes(&self, tags: &Tags) -> bool {
        let found = tags.get(&self.name).unwrap_or_default();
        let is_equal =
            || self.rules.map_or_else(|| is_same_text(found, &self.value), |it| it == tags.rules());
        let order = || order(found.trim(), &self.value);
        match self.relation {
            Relation::Equals => is_equal(),
            Relation::Differs => !is_equal(),
            Relation::Contains => found.to_lowercase().contains(&self.value.to_lowercase()),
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
        let is_date = name.eq_ignore_ascii_case(tag::DATE);
        let value = if is_date { value.replace(['.', '/'], "-") } else { value.to_owned() };
        Ok(Self { name: name.to_owned(), relation, value, rules })
    }
}

pub(super) fn is_same_text(left: &str, right: &str) -> bool {
    folded(left).eq(folded(right))
}

fn order(found: &str, value: &str) -> Option<Ordering> {
    if found.is_empty() || found.starts_with('?') {
        return None;
    }
    match (found.parse::<f64>(), value.parse::<f64>()) {
        (Ok(found), Ok(value)) => found.partial_cmp(&value),
        _ => Some(folded(found).cmp(folded(value))),
    }
}

fn folded(text: &str) -> impl Iterator<Item = char> {
    text.trim().chars().flat_map(char::to_lowercase)
}
