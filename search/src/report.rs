//! What a search tells its caller.

use std::time::Duration;

use smallvec::SmallVec;
use taka_movegen::Turn;

use crate::Score;

/// Some turns in the order of play.
pub(crate) type Turns = SmallVec<[Turn; 16]>;

/// What a search has found so far.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Report {
    /// The depth reached.
    pub depth: u32,
    /// The plies of the longest line looked at.
    pub seldepth: u32,
    /// Positions visited by alpha-beta, or playouts of MCTS, on all threads.
    pub nodes: u64,
    /// The time since the search began.
    pub elapsed: Duration,
    /// Thousandths of the table or the tree in use.
    pub hashfull: u32,
    /// The best lines, best first, each leading to another position. A search gives one at least.
    pub lines: Vec<Line>,
}

impl Report {
    /// The best line.
    pub fn best(&self) -> &Line {
        &self.lines[0]
    }
}

/// A turn, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Line {
    /// The score of the line's own turn, from the mover's side. A forced goal is proven, and the
    /// line then runs to the shot.
    pub score: Score,
    #[cfg_attr(feature = "serde", serde(skip))]
    lower_bound: Option<Score>,
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::serial::turns"))]
    turns: Turns,
}

impl Line {
    pub(crate) fn new(score: Score, turn: Turn, replies: &[Turn]) -> Self {
        Self { score, lower_bound: None, turns: [turn].iter().chain(replies).copied().collect() }
    }

    pub(crate) fn overtaking(last_score: Score, turn: Turn, lower_bound: Score) -> Self {
        Self { lower_bound: Some(lower_bound), ..Self::new(last_score, turn, &[]) }
    }

    /// What the turn is worth at least, if the search was stopped just as it had overtaken the best
    /// one. It has no score of its own then, and [`score`](Self::score) is the position's from the
    /// last whole iteration.
    pub fn lower_bound(&self) -> Option<Score> {
        self.lower_bound
    }

    /// The turn to play.
    pub fn turn(&self) -> Turn {
        self.turns[0]
    }

    /// That turn and the legal turns expected after it.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }
}
