//! Puzzles: positions of real games in which one idea forces a goal.

mod difficulty;
mod export;
mod miner;
mod set;
mod theme;

use taka_movegen::{Game, Position, Turn};
use taka_protocol::archive::{GameRecord, Tags, tag};

pub use self::difficulty::Difficulty;
use self::difficulty::Effort;
pub use self::miner::Miner;
pub use self::set::PuzzleSet;
pub use self::theme::Theme;
use super::proof::texts;

const GOAL_IN_TAG: &str = "GoalIn";
const SOLUTIONS_TAG: &str = "Solutions";
const DIFFICULTY_TAG: &str = "Difficulty";
const THEMES_TAG: &str = "Themes";

/// The tags that a puzzle takes from the game in which it was found.
const CREDITS: [&str; 3] = [tag::DATE, tag::WHITE, tag::BLACK];

/// A position in which the side to play forces a goal, with the proof.
///
/// All first turns that do it leave the pieces and the balls on the same squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// From the puzzle's position to the goal.
    line: Game,
    solutions: Vec<Turn>,
    effort: Effort,
    credits: Tags,
}

impl Puzzle {
    /// The position, with its rules.
    pub fn position(&self) -> &Position {
        self.line.start()
    }

    /// How many turns the goal takes the side to play, the shot included.
    pub fn goal_in(&self) -> u32 {
        self.line().len().div_ceil(2) as u32
    }

    /// Every first turn that forces the goal that fast, in the byte order of their text.
    pub fn solutions(&self) -> &[Turn] {
        &self.solutions
    }

    /// The turns of both sides against a longest defence, up to the goal.
    pub fn line(&self) -> &[Turn] {
        self.line.turns()
    }

    /// How hard it is.
    pub fn difficulty(&self) -> Difficulty {
        self.effort.difficulty()
    }

    /// What the scorer does in the [line](Self::line): one theme at least.
    pub fn themes(&self) -> Vec<Theme> {
        theme::of_line(self.line())
    }

    /// The puzzle with the date and the players of the game that it comes from.
    #[must_use]
    pub fn credited_to(mut self, source: &Tags) -> Self {
        for name in CREDITS {
            if let Some(value) = source.get(name) {
                self.credits.set(name, value);
            }
        }
        self
    }

    /// The puzzle as an archive holds it: a game that plays the solution.
    pub fn record(&self) -> GameRecord {
        let mut record = GameRecord::from(&self.line);
        record.tags.set(tag::EVENT, format_args!("Goal in {}", self.goal_in()));
        for name in CREDITS {
            record.tags.set(name, self.credit(name));
        }
        record.tags.set(GOAL_IN_TAG, self.goal_in());
        record.tags.set(SOLUTIONS_TAG, texts(&self.solutions).join(" "));
        record.tags.set(DIFFICULTY_TAG, self.difficulty());
        record.tags.set(THEMES_TAG, self.theme_names().join(" "));
        record
    }

    /// Whether a game with these tags is a puzzle's [record](Self::record).
    pub(crate) fn is_recorded_in(tags: &Tags) -> bool {
        tags.get(GOAL_IN_TAG).is_some() && tags.get(SOLUTIONS_TAG).is_some()
    }

    fn credit(&self, name: &str) -> &str {
        self.credits.get(name).unwrap_or_default()
    }

    fn theme_names(&self) -> Vec<&'static str> {
        self.themes().into_iter().map(Theme::as_str).collect()
    }
}
