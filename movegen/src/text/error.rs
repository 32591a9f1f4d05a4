//! Why a position string is refused.

use crate::board::{Color, Square};

/// The most characters of the input that an error repeats.
const EXCERPT_LENGTH: usize = 24;

/// What is wrong with a position or its string. Rows are numbered from 1, as players number them.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The string stops before this field.
    #[error("{0} is missing: a position is its rows, the side to play and the balls")]
    MissingField(&'static str),
    /// Text follows the last field.
    #[error("`{0}` follows the move number, which ends a position")]
    ExtraField(String),
    /// There are this many rows.
    #[error("the board has 14 rows, not {0}")]
    RowCount(usize),
    /// This row has too many squares or too few.
    #[error("row {0} does not add up to 10 squares")]
    RowLength(u8),
    /// This row has text that is neither a piece nor a run.
    #[error("`{1}` in row {0} is neither a piece (P, G, p, g) nor a run of 1 to 10 empty squares")]
    UnknownSymbol(u8, String),
    /// The side to play is unreadable.
    #[error("the side to play is `w` or `b`, not `{0}`")]
    SideToPlay(String),
    /// A ball is unreadable.
    #[error("`{0}` is no ball: write a square such as e7, and for a carrier a facing, as in e7:n")]
    Ball(String),
    /// There are more than two balls.
    #[error("there are two balls at most")]
    TooManyBalls,
    /// The count of quiet turns is unreadable.
    #[error("the count towards the 50-turn draw is a number from 0 to {max}, not `{0}`", max = u32::MAX)]
    QuietTurns(String),
    /// The move number is unreadable.
    #[error("the move number is a number from 1 to {max}, not `{0}`", max = u32::MAX)]
    MoveNumber(String),

    /// This side has more than ten field pieces.
    #[error("{0} has more than ten field pieces")]
    TooManyPieces(Color),
    /// This side has two goalies.
    #[error("{0} has more than one goalie")]
    TooManyGoalies(Color),
    /// A piece stands on a goal square that is barred to it.
    #[error("{0} is a goal square, open only to the goalie that defends it")]
    PieceInGoal(Square),
    /// Both balls are on this square.
    #[error("both balls are on {0}, and two balls never share a square")]
    SharedSquare(Square),
    /// A carrier has no facing.
    #[error("the piece on {0} has a ball, so it needs a facing, as in {0}:n")]
    FacingMissing(Square),
    /// A loose ball has a facing.
    #[error("the ball on {0} has a facing, but no piece to carry it")]
    LooseBallFaces(Square),
    /// A ball lies in the goal of the side that has just played.
    #[error("the loose ball on {0} means a goal, after which the side that conceded is to play")]
    GoalOutOfTurn(Square),
    /// Both balls lie in a goal.
    #[error("both balls are loose in a goal, but the first goal ends the game")]
    TwoGoals,
    /// A [`PositionBuilder`](crate::PositionBuilder) has no ball.
    #[error("a position has at least one ball")]
    NoBall,
}

/// The start of some input, made safe to print on one line.
pub(crate) fn excerpt(text: &str) -> String {
    let mut characters = text.chars();
    let start = characters.by_ref().take(EXCERPT_LENGTH);
    let mut excerpt: String = start.flat_map(char::escape_debug).collect();
    if characters.next().is_some() {
        excerpt.push_str("...");
    }
    excerpt
}
