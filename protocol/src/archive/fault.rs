//! Errors and warnings about a game, with their line and column.

use std::fmt;

use taka_movegen::{Color, ParseRulesError, PositionError, Rules};

use super::outcome::{GameResult, Termination};
use super::{MAX_DEPTH, MAX_GAME_BYTES, MAX_PARTS};
use crate::text::Encoding;
use crate::tmn::{RefusedTurn, SyntaxError};

/// A place in an archive, as an editor shows it. Displays as `LINE:COLUMN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Place {
    /// The line, from 1.
    pub line: u64,
    /// The character in the line, from 1.
    pub column: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// What is known of a part of a game from where it stood. Games are equal wherever they came from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin<T>(pub(super) T);

impl<T> PartialEq for Origin<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Origin<T> {}

/// An error in a game, or a warning about it.
///
/// Displays as `LINE:COLUMN: game N, move M: cause`, less the parts that do not apply, so that a
/// file's name and a colon can go in front.
#[derive(Clone, Debug, thiserror::Error)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    place: Option<Place>,
    game: Option<u64>,
    move_number: Option<u64>,
    cause: Cause,
    is_warning: bool,
}

impl Fault {
    pub(super) fn new(place: Option<Place>, cause: impl Into<Cause>) -> Self {
        let cause = cause.into();
        Self(Box::new(Details { place, game: None, move_number: None, cause, is_warning: false }))
    }

    pub(super) fn at_move(mut self, number: u64) -> Self {
        self.0.move_number = Some(number);
        self
    }

    /// Names the game, whose first line stands in for a place that is not known.
    pub(super) fn in_game(mut self, number: u64, start: Place) -> Self {
        self.0.game = Some(number);
        self.0.place.get_or_insert(start);
        self
    }

    pub(super) fn into_warning(mut self) -> Self {
        self.0.is_warning = true;
        self
    }

    /// Where in its archive it is.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// Whether the game might be read if its [encoding](super::Reader::with_encoding) were named.
    pub fn needs_encoding(&self) -> bool {
        matches!(self.0.cause, Cause::Undecodable(_) | Cause::NotText)
    }

    /// Whether the game might be read if a [rule set](super::Reader::with_rules) were named.
    pub fn needs_rules(&self) -> bool {
        matches!(self.0.cause, Cause::BadRules(..))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { place, game, move_number, cause, is_warning } = &*self.0;
        if let Some(place) = place {
            write!(f, "{place}: ")?;
        }
        match (game, move_number) {
            (Some(game), Some(number)) => write!(f, "game {game}, move {number}: ")?,
            (Some(game), None) => write!(f, "game {game}: ")?,
            (None, Some(number)) => write!(f, "move {number}: ")?,
            (None, None) => {}
        }
        write!(f, "{}{cause}", if *is_warning { "warning: " } else { "" })
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error(transparent)]
    Refused(#[from] RefusedTurn),
    #[error("{0}; the game opens with a turn of Black's, so it needs a FEN tag for its position")]
    NeedsPosition(RefusedTurn),
    #[error(
        "HTML entities such as &lt; and &gt; stand for signs here: copy the game as a browser shows it"
    )]
    HtmlEntities,
    #[error("this looks like a row of CSV: copy the cells from the sheet, or save it with tabs")]
    CsvRow,
    #[error("the text holds {0} where one is expected")]
    NotOneGame(&'static str),
    #[error("not a tag: a tag is written [Name \"value\"]")]
    BadTag,
    #[error("the {0} tag is given twice, with different values")]
    DoubledTag(String),
    #[error("Rules is \"{0}\": {1}; correct the tag, or name the rule set to take")]
    BadRules(String, ParseRulesError),
    #[error("FEN: {0}")]
    BadPosition(PositionError),
    #[error("SetUp is 1, and no FEN tag gives the position")]
    NoPosition,
    #[error("Result is \"{0}\": it must be 1-0, 0-1, 1/2-1/2 or *")]
    BadResult(String),
    #[error("Result is {tag}, but the turns close with {token}")]
    TwoResults { tag: GameResult, token: GameResult },
    #[error("Result is {result}, but {scorer} scores the goal")]
    GoalContradicts { result: GameResult, scorer: Color },
    #[error("PlyCount is \"{tag}\", but the turns number {turns}")]
    WrongPlyCount { tag: String, turns: usize },
    #[error("unclosed comment: this {{ has no }}")]
    UnclosedComment,
    #[error("unclosed variation: this ( has no )")]
    UnclosedVariation,
    #[error("this {0} closes nothing")]
    ClosesNothing(char),
    #[error("{0} must follow a turn")]
    NeedsTurn(&'static str),
    #[error("{0}: a mark is one of ! ? !! ?? !? ?! or $0 to $255")]
    BadMark(String),
    #[error("bytes here are not {0} text: name the file's encoding, such as windows-1252")]
    Undecodable(Encoding),
    #[error(
        "a NUL byte: this is not text, or it is UTF-16 without a byte-order mark, which needs its encoding named as utf-16le"
    )]
    NotText,
    #[error("the game is longer than the limit of {} MiB", MAX_GAME_BYTES >> 20)]
    TooLong,
    #[error(
        "the game is past the limit of {MAX_PARTS} tags, turns, marks, comments and variations"
    )]
    TooManyParts,
    #[error("variations nest deeper than the limit of {MAX_DEPTH}")]
    TooDeep,

    // What follows is only ever a warning.
    #[error("the text above the first tag is taken for a title, and skipped")]
    Title,
    #[error("this line holds a turn, but it is taken for a title, and skipped")]
    TurnInTitle,
    #[error("this line holds a turn, but it starts with %, and is skipped")]
    TurnInEscape,
    #[error("this ; makes a comment of the rest of the line, turns included")]
    TurnInLineComment,
    #[error("the {0} tag is given twice")]
    RepeatedTag(String),
    #[error("the game has no turns: a tag comes again below, and is taken to begin the next game")]
    SplitByTag,
    #[error("U+FFFD stands here for a character that an earlier program has lost")]
    LostCharacter,
    #[error("more follows the end of the gzipped data, and is skipped")]
    GzipTail,
    #[error("this comment holds a {{, so a }} may be missing before it")]
    BraceInComment,
    #[error("Rules is \"{0}\": {1}; the game is read under \"{2}\"")]
    RulesReplaced(String, ParseRulesError, Rules),
    #[error("play goes on past a draw ({0})")]
    PastDraw(Termination),
    #[error("Termination is goal, but no goal is scored: the game may be cut short")]
    NoGoal,
}
