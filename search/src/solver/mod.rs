//! Proves or refutes a forced goal, with no pruning that could change the answer.

pub(crate) mod goal_lines;
mod prover;

use std::time::Duration;

use taka_movegen::{Game, Position, Turn};

use self::goal_lines::run_to_shots;
use self::prover::{MOST_TURNS, Prover};
use crate::task::Task;
use crate::task::budget::Budget;
pub use crate::task::budget::Stopped;
use crate::task::draws::Draws;
use crate::{Control, Limits, Line, Model, Report, Score};

/// A forced goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Solution {
    /// The fewest of the mover's turns in which it forces a goal.
    pub goal_in: u32,
    /// Every legal turn that forces it that fast.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::serial::turns"))]
    pub first_turns: Vec<Turn>,
    /// A line against the longest defence, up to the goal.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::serial::turns"))]
    pub line: Vec<Turn>,
}

/// The solver, with the model whose policy orders its turns. The default has the built-in model.
///
/// Every model gives the same answers. A better one gives them sooner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Solver {
    model: Model,
}

impl Solver {
    /// A solver that tries first the turns that `model` likes.
    pub fn new(model: Model) -> Self {
        Self { model }
    }

    /// The shortest goal that the side to play forces within `within` of its turns, if there is one.
    ///
    /// The proof sees the game's draws: a defender escapes by a third repetition or by the fiftieth
    /// quiet turn, and a game that has ended has no goal left in it.
    ///
    /// ```
    /// use taka_movegen::Game;
    /// use taka_search::{Control, Solver};
    ///
    /// let game = Game::new("10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1".parse()?);
    /// let solution = Solver::default().solve(&game, 3, &Control::new())?.expect("nobody defends");
    /// assert_eq!((solution.goal_in, solution.line.len()), (2, 3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it is stopped first.
    pub fn solve(
        &self,
        game: &Game,
        within: u32,
        control: &Control,
    ) -> Result<Option<Solution>, Stopped> {
        self.with_prover(game, control, |prover| {
            let (position, turns) = (game.position(), game.position().turns());
            let Some((goal_in, first)) = shortest(prover, position, &turns, within)? else {
                return Ok(None);
            };
            let mut first_turns = Vec::new();
            for &turn in &turns {
                if prover.wins(position, turn, goal_in)? {
                    first_turns.push(turn);
                }
            }
            let line = main_line(prover, position, first, goal_in)?;
            Ok(Some(Solution { goal_in, first_turns, line }))
        })
    }

    /// The length alone of what [`solve`](Self::solve) finds, which is quicker.
    ///
    /// # Errors
    /// If it is stopped first.
    pub fn goal_in(
        &self,
        game: &Game,
        within: u32,
        control: &Control,
    ) -> Result<Option<u32>, Stopped> {
        self.with_prover(game, control, |prover| {
            let found = shortest(prover, game.position(), &game.position().turns(), within)?;
            Ok(found.map(|(goal_in, _)| goal_in))
        })
    }

    fn with_prover<T>(
        &self,
        game: &Game,
        control: &Control,
        work: impl FnOnce(&mut Prover) -> Result<Option<T>, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        if game.ending().is_some() {
            return Ok(None);
        }
        let (budget, draws) =
            (Budget::new(control, &Limits::default(), Duration::ZERO), Draws::new(game));
        work(&mut Prover::new(&budget, &draws, self.model.policy()))
    }
}

/// Puts the shortest forced goal, if the task's limits let one be found, at the head of a report.
pub(crate) fn improve(task: &Task, within: u32, mut report: Report) -> Report {
    let (mut prover, position) =
        (Prover::new(&task.budget, &task.draws, task.policy()), task.position());
    let mut turns: Vec<Turn> = task.choices.iter().map(|choice| choice.turn).collect();
    turns.sort_by_key(|&turn| turn != report.best().turn());
    if let Ok(Some((goal_in, first))) = shortest(&mut prover, position, &turns, within) {
        let line =
            main_line(&mut prover, position, first, goal_in).unwrap_or_else(|Stopped| vec![first]);
        report.lines.retain(|line| line.turn() != first);
        report.lines.insert(0, Line::new(Score::GoalIn(goal_in as i32), first, &line[1..]));
        report.lines.truncate(task.lines_wanted());
        run_to_shots(task, &mut report.lines, &|_| None);
        report.depth = 2 * goal_in - 1;
        report.seldepth = report.seldepth.max(report.depth);
    }
    Report { nodes: prover.meter.nodes(), elapsed: task.budget.elapsed(), ..report }
}

/// The fewest turns in which one of `turns` forces a goal, and the first that does.
fn shortest(
    prover: &mut Prover,
    position: &Position,
    turns: &[Turn],
    within: u32,
) -> Result<Option<(u32, Turn)>, Stopped> {
    for length in 1..=within.min(MOST_TURNS) {
        for &turn in turns {
            if prover.wins(position, turn, length)? {
                return Ok(Some((length, turn)));
            }
        }
    }
    Ok(None)
}

/// The play after `first`, which forces a goal in exactly `goal_in` turns.
fn main_line(
    prover: &mut Prover,
    position: &Position,
    first: Turn,
    goal_in: u32,
) -> Result<Vec<Turn>, Stopped> {
    let (mut line, mut position) = (vec![first], position.play_unchecked(first));
    for turns_left in (1..goal_in).rev() {
        let Some(defence) = longest_defence(prover, &position, turns_left)? else { break };
        position = position.play_unchecked(defence);
        let Some((_, attack)) = shortest(prover, &position, &position.turns(), turns_left)? else {
            break;
        };
        position = position.play_unchecked(attack);
        line.extend([defence, attack]);
    }
    Ok(line)
}

/// A turn after which the opponent needs all of its `turns_left`.
fn longest_defence(
    prover: &mut Prover,
    position: &Position,
    turns_left: u32,
) -> Result<Option<Turn>, Stopped> {
    for &turn in &position.turns() {
        if turns_left == 1 || !prover.scores(&position.play_unchecked(turn), turns_left - 1)? {
            return Ok(Some(turn));
        }
    }
    Ok(None)
}
