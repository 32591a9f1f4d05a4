//! Errors in reading a turn: bad syntax, or a broken rule.

use taka_movegen::{IllegalTurn, Refusal};

/// Text that is not TMN.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}: {mistake}")]
pub struct SyntaxError {
    text: String,
    mistake: Mistake,
}

impl SyntaxError {
    pub(super) fn new(text: &str, mistake: Mistake) -> Self {
        let text = if text.trim().is_empty() { "\"\"".to_owned() } else { excerpt(text) };
        Self { text, mistake }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Mistake {
    #[error("not a turn: a turn starts with a square from a1 to j14, or with Gw or Gb")]
    NoPiece,
    #[error("a comma is followed by another step")]
    NoSecondStep,
    #[error("a piece is followed by one of - ~ > * <- x : @ ^")]
    NoOperator,
    #[error("the operator is followed by a square from a1 to j14")]
    NoTarget,
    #[error("the rows run from 1 to 14")]
    NoSuchRow,
    #[error("the step ends with a facing: :n, :s, :e or :w")]
    NoFacing,
    #[error("only Gw, Gb or o stands before @")]
    NotAGoalie,
    #[error("the circle o is left with @, as in o@e2")]
    CircleActs,
    #[error("# marks a shot, as in e10*e14#, and nothing else")]
    NotAShot,
    #[error("this step takes no facing")]
    StrayFacing,
    #[error("a step is followed by a comma or by nothing")]
    Leftover,
}

/// Text that is not a legal turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TurnError {
    /// It is not TMN.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// It is TMN, and breaks a rule.
    #[error("{turn}: {rule}")]
    Illegal {
        /// The turn as written.
        turn: String,
        /// The rule that it breaks.
        rule: IllegalTurn,
    },
}

/// Text that is not a legal turn, in the words for a player, who may be playing by other rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RefusedTurn {
    /// It is not TMN.
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    /// It is TMN, and breaks a rule.
    #[error("{turn}: {refusal}")]
    Illegal {
        /// The turn as written.
        turn: String,
        /// The rule that it breaks, and the switches that would allow it.
        refusal: Refusal,
    },
}

/// The start of a user's text, fit to be quoted in a one-line message on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARACTERS: usize = 40;
    let mut shown = String::new();
    for (count, character) in text.chars().enumerate() {
        if count == MAX_CHARACTERS {
            return shown + "...";
        } else if character.is_control() {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
