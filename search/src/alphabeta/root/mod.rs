//! Iterative deepening over the root's turns, with aspiration windows and several lines.

mod ideas;
mod pass;
mod report;
mod turn;

use std::cmp::Reverse;

use self::turn::RootTurn;
use super::node::{Interruption, Window};
use super::worker::Worker;
use crate::report::Turns;
use crate::value::{MAX_PLY, Value};

const MAX_DEPTH: u32 = MAX_PLY as u32 * 2 / 3;
/// Shallower iterations swing too much for a narrow window to pay.
const ASPIRATION_DEPTH: usize = 4;
/// Iterations beyond a forced goal's length in which to look for a shorter one.
const ITERATIONS_PAST_GOAL: usize = 2;
/// The part of its time that a search takes, in percent, by how many iterations its turn has held.
const TIME_BY_STABILITY: [u32; 4] = [150, 110, 90, 75];

/// The root's turns, with the lines that are reported at the front.
pub(super) struct Root<'a> {
    worker: Worker<'a>,
    turns: Vec<RootTurn>,
    /// The lines of the last whole iteration.
    whole: Vec<RootTurn>,
    /// The place of the turn being searched.
    under_way: usize,
    finished_depth: u32,
}

impl<'a> Root<'a> {
    pub(super) fn new(mut worker: Worker<'a>) -> Self {
        let task = worker.task;
        let mut static_value = |place, turn| {
            let next = task.position().play_unchecked(turn);
            if place > 0 && task.lines_wanted() == 1 || task.draws.is_draw(&next) {
                // With one line, no other turn is reported before it has been searched.
                Value::DRAW
            } else {
                -worker.evaluator.evaluate(&next)
            }
        };
        let turns = task.choices.iter().enumerate().map(|(place, choice)| RootTurn {
            turn: choice.turn,
            value: choice.settled.unwrap_or_else(|| static_value(place, choice.turn)),
            is_lower_bound: false,
            replies: Turns::new(),
            promise: choice.logit,
            is_set_aside: false,
        });
        let turns = turns.collect();
        let mut root = Self { turns, whole: Vec::new(), worker, under_way: 0, finished_depth: 0 };
        root.open_all_lines();
        root
    }

    /// Deepens until a limit is met, the result is certain or the clock's share is used.
    pub(super) fn lead(&mut self, mut on_iteration: impl FnMut(&Self)) {
        let (mut previous, mut stability) = (self.turns[0].turn, 0);
        while self.deepen() {
            stability = if self.turns[0].turn == previous { stability + 1 } else { 0 };
            previous = self.turns[0].turn;
            let percent = TIME_BY_STABILITY[stability.min(TIME_BY_STABILITY.len() - 1)];
            if self.worker.task.budget.is_past_target(percent) {
                return;
            }
            on_iteration(self);
        }
    }

    /// Deepens beside the lead, which alone minds the clock's share.
    pub(super) fn help(mut self) {
        while self.deepen() {}
    }

    /// Searches one iteration, and tells whether another is called for.
    fn deepen(&mut self) -> bool {
        let last_depth = self.worker.task.depth.min(MAX_DEPTH);
        self.worker.iteration = self.finished_depth as usize + 1;
        if last_depth == 0 || self.iterate().is_err() {
            return false;
        }
        self.finish_iteration();
        self.finished_depth < last_depth && !self.is_certain()
    }

    fn finish_iteration(&mut self) {
        let task = self.worker.task;
        self.finished_depth += 1;
        if self.finished_depth == 1 {
            let tried = self.width(1).clamp(task.lines_wanted(), self.turns.len());
            self.turns[task.lines_wanted()..tried].sort_by_key(|turn| Reverse(turn.promise));
        }
        self.whole.clear();
        self.whole.extend_from_slice(&self.turns[..task.lines_wanted()]);
    }

    fn iterate(&mut self) -> Result<(), Interruption> {
        let lines = self.worker.task.lines_wanted();
        if lines == 1 {
            let last_value = self.turns[0].value;
            return self.search_line(0).inspect_err(|_| self.doubt_loss(last_value));
        }
        let result = if self.worker.iteration == 1 {
            self.score_every_turn()
        } else {
            (0..lines).try_for_each(|line| self.search_line(line))
        };
        if self.worker.iteration == 1 {
            self.turns.sort_by_key(|turn| Reverse(turn.value));
            self.open_all_lines();
        } else if result.is_err() {
            // Lines of two depths cannot be ranked together. The search is over, so no turn is missed.
            self.turns[..lines].clone_from_slice(&self.whole);
        } else {
            self.turns[..lines].sort_by_key(|turn| Reverse(turn.value));
        }
        result
    }

    fn is_certain(&self) -> bool {
        let is_proven =
            |plies| plies == 1 || plies + ITERATIONS_PAST_GOAL <= self.finished_depth as usize;
        self.lines().iter().all(|line| line.value.plies_to_goal().is_some_and(is_proven))
    }

    fn lines(&self) -> &[RootTurn] {
        &self.turns[..self.worker.task.lines_wanted()]
    }

    /// Brings the best of the turns from `line` on to that place, widening the window as needed.
    fn search_line(&mut self, line: usize) -> Result<(), Interruption> {
        self.open_line(line);
        let (guess, mut margin) =
            (self.turns[line].value, self.worker.task.tuning.aspiration_window);
        let mut window = Window::FULL;
        if self.worker.iteration >= ASPIRATION_DEPTH && guess.plies_to_goal().is_none() {
            window = Window { alpha: guess - margin, beta: guess + margin };
        }
        loop {
            let value = self.search_from(line, window)?;
            margin *= 2;
            if value <= window.alpha {
                window.alpha = (value - margin).max(Window::FULL.alpha);
            } else if value >= window.beta {
                window.beta = (value + margin).min(Window::FULL.beta);
            } else {
                return Ok(());
            }
        }
    }

    /// The position is lost only once every turn has been tried. If the search was cut off before
    /// that, the last iteration's value stands, and the turn under way beats one that is known to lose.
    fn doubt_loss(&mut self, last_value: Value) {
        if !self.turns[0].value.is_loss() || self.turns[0].value == last_value {
            return;
        }
        if !last_value.is_loss() && !self.turns[self.under_way].value.is_loss() {
            self.turns[..=self.under_way].rotate_right(1);
        }
        self.turns[0].value = last_value;
        self.turns[0].replies.clear();
    }
}
