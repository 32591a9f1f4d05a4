//! Turns in Taka Match Notation.
//!
//! Text parses into a [`WrittenTurn`] without any position. Only a position can tell which legal
//! [`Turn`] that stands for, or which rule it breaks.
//!
//! ```
//! use taka_movegen::Position;
//! use taka_protocol::tmn::{Tmn, read_turn};
//!
//! let start = Position::start();
//! let dribble = read_turn(&start, "F3-F4:S")?;
//! assert_eq!(Tmn(dribble).to_string(), "f3~f4:s");
//! assert!(read_turn(&start, "e3-f6").is_err());
//! # Ok::<(), taka_protocol::tmn::TurnError>(())
//! ```

mod canonical;
mod error;
mod parse;
mod print;
mod typography;

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;
use taka_movegen::{IllegalTurn, Position, Step, Turn};

pub(crate) use canonical::leading_turn;
pub(crate) use error::excerpt;
pub use error::{RefusedTurn, SyntaxError, TurnError};
pub(crate) use parse::starts_with_step;
pub(crate) use typography::{is_dash, is_invisible};

/// A turn as somebody wrote it: well formed, and not yet checked against any position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct WrittenTurn(SmallVec<[Step; 2]>);

impl WrittenTurn {
    /// The steps between its commas: one at least.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// The legal turn that it stands for.
    ///
    /// # Errors
    ///
    /// The rule that it breaks in `position`.
    pub fn resolve(&self, position: &Position) -> Result<Turn, TurnError> {
        let illegal = |rule| TurnError::Illegal { turn: excerpt(&self.to_string()), rule };
        position.resolve(self.steps()).map_err(illegal)
    }

    /// Adds the text that it displays as to `out`, which is quicker than formatting it.
    pub fn write_to(&self, out: &mut Vec<u8>) {
        print::steps(self.steps(), out);
    }

    #[inline]
    fn of_one(step: Step) -> Self {
        Self(SmallVec::from_buf_and_len([step; 2], 1))
    }

    #[inline]
    fn of_two(first: Step, second: Step) -> Self {
        Self(SmallVec::from_buf([first, second]))
    }

    /// Explains why `position` has refused it by `rule`.
    pub(crate) fn refused(&self, position: &Position, rule: IllegalTurn) -> RefusedTurn {
        let refusal = position.explain(self.steps(), rule);
        RefusedTurn::Illegal { turn: excerpt(&self.to_string()), refusal }
    }

    pub(crate) fn claims_goal(&self) -> bool {
        matches!(self.0.last(), Some(Step::Kick { goal: true, .. }))
    }
}

impl From<Turn> for WrittenTurn {
    #[inline]
    fn from(turn: Turn) -> Self {
        match *turn.steps() {
            [only] => Self::of_one(only),
            [first, second] => Self::of_two(first, second),
            ref steps => Self(SmallVec::from_slice(steps)),
        }
    }
}

impl FromStr for WrittenTurn {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse::steps(text).map(Self)
    }
}

impl fmt::Display for WrittenTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print::display(self.steps(), f)
    }
}

/// Displays a legal turn as its one canonical string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tmn(pub Turn);

impl Tmn {
    /// Adds the text that it displays as to `out`, which is quicker than formatting it.
    pub fn write_to(self, out: &mut Vec<u8>) {
        print::steps(&self.0.steps(), out);
    }
}

impl fmt::Display for Tmn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        print::display(&self.0.steps(), f)
    }
}

/// Reads a turn, in any accepted spelling, that is to be played in `position`.
///
/// # Errors
///
/// Why `text` is not TMN, or the rule that it breaks.
pub fn read_turn(position: &Position, text: &str) -> Result<Turn, TurnError> {
    text.parse::<WrittenTurn>()?.resolve(position)
}

/// As [`read_turn`], with an error that also names any switch of the rules that would allow the
/// turn, as in `legal with tackles=seven`.
///
/// # Errors
///
/// Why `text` is not TMN, or the rule that it breaks.
pub fn read_turn_explained(position: &Position, text: &str) -> Result<Turn, RefusedTurn> {
    let written: WrittenTurn = text.parse()?;
    position.resolve(written.steps()).map_err(|rule| written.refused(position, rule))
}
