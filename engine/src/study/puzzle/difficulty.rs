//! How hard a puzzle is: an estimate from its length and from how well its first turn hides.

use std::collections::HashSet;
use std::fmt;

use taka_movegen::{Position, Turn, TurnKind};
use taka_search::{Evaluation, Idea, Model, Solution};

/// The points for each turn of the scorer's beyond the second.
const POINTS_PER_TURN: u32 = 2;

/// A puzzle gets a point for each of these that its number of more tempting ideas reaches.
const DECOYS: [usize; 3] = [1, 4, 16];

const MIN_MEDIUM_POINTS: u32 = 2;
const MIN_HARD_POINTS: u32 = 4;

/// How hard a puzzle is. An easier one compares less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A goal in 2 with a first turn that suggests itself.
    Easy,
    /// A goal in 2 with a hidden first turn, or a goal in 3 with a plain one.
    Medium,
    /// As a rule, a goal in 3 with a hidden first turn.
    Hard,
}

impl Difficulty {
    /// As the `Difficulty` tag spells it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Points for all that makes a puzzle hard: a finer measure than [`Difficulty`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(u32);

impl Effort {
    pub(super) fn of(model: &Model, position: &Position, solution: &Solution) -> Self {
        let for_length = POINTS_PER_TURN * solution.goal_in.saturating_sub(2);
        let decoys = decoys(model, position, &solution.first_turns);
        let for_decoys = DECOYS.iter().filter(|&&step| decoys >= step).count() as u32;
        let is_hidden = solution.first_turns.iter().all(|&turn| is_easily_overlooked(turn));
        Self(for_length + for_decoys + u32::from(is_hidden))
    }

    pub(super) fn difficulty(self) -> Difficulty {
        match self.0 {
            MIN_HARD_POINTS.. => Difficulty::Hard,
            MIN_MEDIUM_POINTS.. => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}

/// How many ideas look better than the solution to an evaluation that does not look ahead.
fn decoys(model: &Model, position: &Position, solutions: &[Turn]) -> usize {
    let opponents_score =
        |turn| model.evaluate(&position.play_unchecked(turn), Evaluation::default());
    let to_beat = solutions.iter().map(|&turn| opponents_score(turn)).min();
    let turns = position.turns();
    let tempting = turns.iter().filter(|&&turn| Some(opponents_score(turn)) < to_beat);
    tempting.map(|&turn| Idea::of(position, turn)).collect::<HashSet<_>>().len()
}

/// A turn of two steps, or one that leaves the balls alone.
fn is_easily_overlooked(turn: Turn) -> bool {
    turn.steps().len() > 1
        || matches!(turn.kind(), TurnKind::Move | TurnKind::Activation | TurnKind::Return)
}
