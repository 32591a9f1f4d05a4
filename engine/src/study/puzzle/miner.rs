//! Finds the puzzles in games.

use std::ops::RangeInclusive;

use taka_movegen::{Game, Position};
use taka_protocol::archive::Tags;
use taka_search::{Control, Idea, Model, Solution, Solver, Stopped};

use super::Puzzle;
use super::difficulty::Effort;
use crate::study::{game_after, in_text_order};

/// Looks for puzzles of some lengths.
#[derive(Clone, Debug)]
pub struct Miner {
    lengths: RangeInclusive<u32>,
    model: Model,
}

impl Miner {
    /// A goal in 1 is no puzzle, and longer ones than these cost too much to refute everywhere.
    pub(crate) const USUAL_LENGTHS: RangeInclusive<u32> = 2..=3;

    /// A miner of goals that take the scorer one of these numbers of turns.
    pub fn new(lengths: RangeInclusive<u32>) -> Self {
        Self { lengths, model: Model::default() }
    }

    /// The same miner with other weights, by which it judges how hard a puzzle is.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { model, ..self }
    }

    /// The puzzle in a game's position after `ply` turns, if there is one.
    ///
    /// A puzzle is shown without the turns that led to it, so its solutions must be the same with
    /// those turns and without.
    ///
    /// # Errors
    ///
    /// If `control` is stopped first.
    pub fn puzzle_at(
        &self,
        game: &Game,
        ply: usize,
        control: &Control,
    ) -> Result<Option<Puzzle>, Stopped> {
        let Some(&position) = game.positions().get(ply) else { return Ok(None) };
        let (alone, solver) = (Game::new(position), Solver::default());
        let length = solver.goal_in(&alone, *self.lengths.end(), control)?;
        let Some(length) = length.filter(|length| self.lengths.contains(length)) else {
            return Ok(None);
        };
        let solution = solver.solve(&alone, length, control)?;
        let Some(solution) = solution.filter(|found| has_one_idea(&position, found)) else {
            return Ok(None);
        };
        let in_game = solver.solve(&game_after(game, ply), length, control)?;
        let holds = in_game.is_some_and(|found| found.first_turns == solution.first_turns);
        Ok(holds.then(|| self.puzzle(alone, in_text_order(solution))))
    }

    fn puzzle(&self, mut line: Game, solution: Solution) -> Puzzle {
        let effort = Effort::of(&self.model, line.position(), &solution);
        for turn in solution.line {
            line.play(turn).expect("the solver's turns are legal");
        }
        Puzzle { line, solutions: solution.first_turns, effort, credits: Tags::default() }
    }
}

impl Default for Miner {
    fn default() -> Self {
        Self::new(Self::USUAL_LENGTHS)
    }
}

fn has_one_idea(position: &Position, solution: &Solution) -> bool {
    let mut ideas = solution.first_turns.iter().map(|&turn| Idea::of(position, turn));
    ideas.next().is_some_and(|first| ideas.all(|other| other == first))
}
