//! Proves or refutes a forced goal, with no pruning that could change the answer.
//!
//! `root` asks the questions whose answers make a [`Solution`], and `prover` answers them by
//! searching every turn. It leaves the last two turns, where most of the work is, to `two_turns`.

pub(crate) mod goal_lines;
mod order;
mod prover;
mod replies;
mod root;
mod sharing;
mod table;
mod two_turns;

use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use taka_movegen::{Game, Turn};

use self::goal_lines::run_to_shots;
use self::prover::{Proof, Prover};
use self::root::Root;
use crate::task::Task;
use crate::task::budget::Budget;
pub use crate::task::budget::Stopped;
use crate::task::draws::Draws;
use crate::task::helpers::Helpers;
use crate::{Control, Limits, Line, Model, Report, Score, Settings};

/// The least time between two reports of a search that is still solving.
const REPORT_INTERVAL: Duration = Duration::from_secs(1);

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

/// How far the solver has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The length of goal that it is trying, in the mover's turns. It has refuted all shorter ones.
    pub length: u32,
    /// The first turns that it has decided at this length.
    pub done: usize,
    /// The first turns in all.
    pub total: usize,
}

/// The solver. The default has the built-in model and one thread.
///
/// The answers are the same with any model and any number of threads.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Solver {
    model: Model,
    helpers: usize,
}

impl Solver {
    /// A solver that tries first the turns that `model` likes.
    pub fn new(model: Model) -> Self {
        Self { model, helpers: 0 }
    }

    /// The same solver on so many threads, up to the most in [`Settings::THREADS`]. Each call starts
    /// them anew, and works alone if the system refuses them. They pay from a goal in four on.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self { helpers: threads.get().min(*Settings::THREADS.end()) - 1, ..self }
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
        self.solve_with_progress(game, within, control, |_| {})
    }

    /// As [`solve`](Self::solve). It calls `on_progress`, on this thread, as it begins each length
    /// and after each first turn.
    ///
    /// # Errors
    /// If it is stopped first.
    pub fn solve_with_progress(
        &self,
        game: &Game,
        within: u32,
        control: &Control,
        mut on_progress: impl FnMut(Progress),
    ) -> Result<Option<Solution>, Stopped> {
        let root = Root { position: game.position(), within };
        self.prove(game, control, &mut on_progress, |prover, watch| root.solution(prover, watch))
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
        let root = Root { position: game.position(), within };
        self.prove(game, control, &mut |_| {}, |prover, _| root.goal_in(prover))
    }

    fn prove<T>(
        &self,
        game: &Game,
        control: &Control,
        watch: Watch,
        work: impl Fn(&mut Prover, Watch) -> Result<Option<T>, Stopped> + Sync,
    ) -> Result<Option<T>, Stopped> {
        if game.ending().is_some() {
            return Ok(None);
        }
        let budget = Budget::new(control, &Limits::default(), Duration::ZERO);
        let (draws, helpers) =
            (Draws::new(game), Helpers::new(self.helpers + 1).unwrap_or_default());
        sharing::on_all_threads(
            &Proof::new(&budget, &draws, self.model.policy()),
            &helpers,
            watch,
            work,
        )
    }
}

/// What is told of the [`Progress`].
type Watch<'a> = &'a mut dyn FnMut(Progress);

/// Puts the shortest forced goal, if the task's limits let one be found, at the head of a report.
/// Meanwhile it repeats the report now and then, with the nodes and the time so far.
pub(crate) fn improve(
    task: &Task,
    within: u32,
    mut report: Report,
    on_report: &mut dyn FnMut(&Report),
) -> Report {
    let mut turns: Vec<Turn> = task.choices.iter().map(|choice| choice.turn).collect();
    turns.sort_by_key(|&turn| Reverse(turn == report.best().turn()));
    let count_work = |report: &mut Report| {
        (report.nodes, report.elapsed) = (task.budget.meter(0).nodes(), task.budget.elapsed());
    };
    let mut watch = |_| {
        if task.budget.elapsed() >= report.elapsed + REPORT_INTERVAL {
            count_work(&mut report);
            on_report(&report);
        }
    };
    let root = Root { position: task.position(), within };
    let proof = Proof::new(&task.budget, &task.draws, task.policy());
    let found = sharing::on_all_threads(&proof, task.helpers, &mut watch, |prover, watch| {
        root.shortest_line(prover, &turns, watch)
    });
    if let Ok(Some((goal_in, line))) = found {
        report.lines.retain(|other| other.turn() != line[0]);
        report.lines.insert(0, Line::new(Score::GoalIn(goal_in as i32), line[0], &line[1..]));
        let mut makes_a_line = task.line_filter();
        report.lines.retain(|line| makes_a_line(line.turn()));
        report.lines.truncate(task.lines_wanted());
        run_to_shots(task, &mut report.lines, &|_| None);
        report.depth = 2 * goal_in - 1;
        report.seldepth = report.seldepth.max(report.depth);
    }
    count_work(&mut report);
    report
}
