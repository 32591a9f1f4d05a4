//! A game's tag pairs, and the names of the known ones.

use std::borrow::Cow;
use std::fmt::Display;

use taka_movegen::Rules;

use super::fault::{Cause, Fault, Origin, Place};
use super::outcome::GameResult;
use super::short_text::ShortText;
use super::text::is_plain;
use crate::tmn::excerpt;

/// The names of the tags that this project reads or writes.
pub mod tag {
    use taka_movegen::ByColor;

    /// The occasion.
    pub const EVENT: &str = "Event";
    /// The day, as `2026-05-18`.
    pub const DATE: &str = "Date";
    /// Who played White.
    pub const WHITE: &str = "White";
    /// Who played Black.
    pub const BLACK: &str = "Black";
    /// A [`GameResult`](crate::archive::GameResult).
    pub const RESULT: &str = "Result";
    /// The game's number in its run or match.
    pub const ROUND: &str = "Round";
    /// Why the game ended, as a rule a [`Termination`](crate::archive::Termination).
    pub const TERMINATION: &str = "Termination";
    /// The number of turns, both sides' counted.
    pub const PLY_COUNT: &str = "PlyCount";
    /// The [rule set](taka_movegen::Rules), as `1` or `1 kicks=three`.
    pub const RULES: &str = "Rules";
    /// `1` when there is a [`FEN`] tag.
    pub const SET_UP: &str = "SetUp";
    /// The position before the first turn, unless that is the usual start.
    pub const FEN: &str = "FEN";
    /// The seed of a self-play run.
    pub const SEED: &str = "Seed";
    /// All else that decides the games of a self-play run.
    pub const SETTINGS: &str = "Settings";
    /// The build that played a self-play run.
    pub const ENGINE: &str = "Engine";
    /// `K/N`: which share of a self-play run or a match the file holds.
    pub const SHARD: &str = "Shard";
    /// For each side that an outside engine plays in a match, a checksum of its build.
    pub const BUILDS: ByColor<&str> = ByColor { white: "WhiteBuild", black: "BlackBuild" };
}

/// The known tags, in the order in which they are written, ahead of all others.
pub(super) const KNOWN: [&str; 15] = [
    tag::EVENT,
    tag::DATE,
    tag::WHITE,
    tag::BLACK,
    tag::RESULT,
    tag::ROUND,
    tag::TERMINATION,
    tag::PLY_COUNT,
    tag::RULES,
    tag::SET_UP,
    tag::FEN,
    tag::SEED,
    tag::SETTINGS,
    tag::ENGINE,
    tag::SHARD,
];

/// The value of nearly every `Rules` tag, which needs no parsing.
pub(super) const STANDARD_RULES: &str = "1";

pub(super) const UNKNOWN_DATE: &str = "????-??-??";

/// What the first five known tags, which every game has, say when nothing is known.
const ROSTER: [&str; 5] = ["?", UNKNOWN_DATE, "?", "?", "*"];

#[derive(Clone, Debug, PartialEq, Eq)]
struct Tag {
    /// Its index in [`KNOWN`], or that list's length.
    rank: usize,
    name: Cow<'static, str>,
    value: ShortText,
    origin: Origin<Option<Place>>,
}

impl Tag {
    #[inline]
    fn new(name: &str, value: &str, place: Option<Place>) -> Self {
        let known = rank_of(name);
        let name = match known {
            Some(rank) => KNOWN[rank].into(),
            None if name.is_empty() => "_".into(),
            None => name.replace(|letter| !is_name_letter(letter), "_").into(),
        };
        let value = if is_plain(value) {
            value.into()
        } else {
            value.replace(is_unwritable, " ").as_str().into()
        };
        Self { rank: known.unwrap_or(KNOWN.len()), name, value, origin: Origin(place) }
    }

    #[inline]
    fn is_named(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }
}

/// A known tag's index in [`KNOWN`].
#[inline]
pub(super) fn rank_of(name: &str) -> Option<usize> {
    let exact = KNOWN.iter().position(|&known| known == name);
    exact.or_else(|| KNOWN.iter().position(|known| is_same_name(known, name)))
}

#[inline]
fn is_same_name(one: &str, other: &str) -> bool {
    one.len() == other.len() && one.eq_ignore_ascii_case(other)
}

pub(super) fn is_unknown(value: &str) -> bool {
    value.chars().all(|character| character == '?')
}

/// PGN allows `_+#=:-` beside letters and digits, and people write a few more.
pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric()
        || matches!(letter, '_' | '+' | '#' | '=' | ':' | '-' | '?' | '!' | '.' | '/' | '&')
        || letter == char::REPLACEMENT_CHARACTER
}

/// How a known tag that is read a second time stands to its first value.
#[derive(Clone, Copy)]
pub(super) enum Repeat {
    Agrees,
    Differs,
}

/// What would break a value's line, command a terminal, or only pass for a space.
fn is_unwritable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{a0}' | '\u{2028}' | '\u{2029}' | '\u{202f}')
}

/// A game's tags. Names match in any letter case. `Event`, `Date`, `White`, `Black` and `Result`
/// are always there, and the [known tags](tag) keep their order ahead of all others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tags(Vec<Tag>);

impl Tags {
    /// The value of a tag.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|tag| &*tag.value)
    }

    /// Gives a tag its value, in which line breaks and other control characters become spaces.
    pub fn set(&mut self, name: &str, value: impl Display) {
        let tag = Tag::new(name, &value.to_string(), None);
        match self.0.iter_mut().find(|old| old.is_named(&tag.name)) {
            Some(old) => old.value = tag.value,
            None => self.insert(tag),
        }
    }

    /// Takes a tag away. One of the five that every game has goes back to saying "unknown".
    pub fn remove(&mut self, name: &str) {
        self.0.retain(|tag| tag.rank < ROSTER.len() || !tag.is_named(name));
        if let Some(tag) = self.0[..ROSTER.len()].iter_mut().find(|tag| tag.is_named(name)) {
            tag.value = ROSTER[tag.rank].into();
        }
    }

    /// The names and values, in the order in which they are written.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|tag| (&*tag.name, &*tag.value))
    }

    /// What the `Result` tag says.
    pub fn result(&self) -> GameResult {
        self.get(tag::RESULT).and_then(GameResult::from_text).unwrap_or_default()
    }

    /// The set that the `Rules` tag names, or else the standard one. A game whose tag names no set
    /// can be neither read nor replayed.
    pub fn rules(&self) -> Rules {
        self.named_rules().unwrap_or_default()
    }

    pub(super) fn named_rules(&self) -> Result<Rules, Fault> {
        let Some(text) = self.known(tag::RULES).filter(|&text| text != STANDARD_RULES) else {
            return Ok(Rules::default());
        };
        let fault =
            |error| Fault::new(self.place(tag::RULES), Cause::BadRules(excerpt(text), error));
        text.parse().map_err(fault)
    }

    /// A tag's value, unless it only says that the value is not known.
    pub(super) fn known(&self, name: &str) -> Option<&str> {
        self.get(name).map(str::trim).filter(|value| !is_unknown(value))
    }

    /// Where the archive had this tag.
    pub(super) fn place(&self, name: &str) -> Option<Place> {
        self.find(name)?.origin.0
    }

    /// Adds a tag that was read. An unknown one may come many times, and a known one that comes
    /// again keeps its first value.
    pub(super) fn add(&mut self, name: &str, value: &str, place: Place) -> Option<Repeat> {
        let tag = Tag::new(name, value, Some(place));
        let same = self.0.iter_mut().take(KNOWN.len()).find(|old| old.rank == tag.rank);
        match same.filter(|old| old.rank < KNOWN.len()) {
            Some(old) if old.origin.0.is_none() => *old = tag,
            Some(old) if old.value == tag.value => return Some(Repeat::Agrees),
            Some(_) => return Some(Repeat::Differs),
            None => self.insert(tag),
        }
        None
    }

    fn insert(&mut self, tag: Tag) {
        if self.0.last().is_some_and(|last| last.rank <= tag.rank) {
            self.0.push(tag);
        } else {
            self.0.insert(self.0.partition_point(|old| old.rank <= tag.rank), tag);
        }
    }

    #[inline]
    fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().find(|tag| tag.is_named(name))
    }
}

impl Default for Tags {
    fn default() -> Self {
        let mut tags = Vec::with_capacity(KNOWN.len());
        tags.extend(ROSTER.into_iter().enumerate().map(|(rank, value)| Tag {
            rank,
            name: KNOWN[rank].into(),
            value: value.into(),
            origin: Origin(None),
        }));
        Self(tags)
    }
}
