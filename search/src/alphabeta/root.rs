//! Iterative deepening over the root's turns.

use std::cmp::Reverse;

use taka_movegen::Turn;

use super::picker::Pick;
use super::shape::root_width;
use super::tuning::{aspiration_window, root_value_weight};
use super::worker::{Node, Window, Worker};
use crate::report::Turns;
use crate::score::value::{MAX_PLY, Value};
use crate::{Line, Report, Stopped};

const MAX_DEPTH: u32 = MAX_PLY as u32 * 2 / 3;
/// Shallower iterations swing too much for a narrow window to pay.
const ASPIRATION_DEPTH: usize = 4;
/// Iterations beyond a forced goal's length in which to look for a shorter one.
const ITERATIONS_PAST_GOAL: usize = 2;
/// The part of its time that a search takes, in percent, by how many iterations its turn has held.
const TIME_BY_STABILITY: [u32; 4] = [150, 110, 90, 75];

struct RootTurn {
    turn: Turn,
    /// As last found while this turn led its line, or the static value if it never has.
    value: Value,
    replies: Turns,
    /// The logit, and after the first iteration also the value found there.
    promise: i32,
}

/// The root's turns, with the lines that are reported at the front.
pub(super) struct Root<'a> {
    worker: Worker<'a>,
    turns: Vec<RootTurn>,
    /// The place of the turn being searched.
    under_way: usize,
    finished_depth: u32,
}

impl<'a> Root<'a> {
    pub(super) fn new(mut worker: Worker<'a>) -> Self {
        let standing = worker.evaluator.evaluate(worker.task.position());
        let turns = worker.task.choices.iter().map(|choice| RootTurn {
            turn: choice.turn,
            value: choice.settled.unwrap_or(standing),
            replies: Turns::new(),
            promise: choice.logit,
        });
        Self { turns: turns.collect(), worker, under_way: 0, finished_depth: 0 }
    }

    /// Deepens until a limit is met or the result is certain.
    pub(super) fn deepen(&mut self, mut on_iteration: impl FnMut(&Self)) {
        let (task, mut stability) = (self.worker.task, 0);
        let last_depth = task.depth.min(MAX_DEPTH);
        for depth in 1..=last_depth {
            let previous = self.turns[0].turn;
            self.worker.iteration = depth as usize;
            if (0..task.lines_wanted()).try_for_each(|line| self.search_line(line)).is_err() {
                return;
            }
            self.finished_depth = depth;
            if depth == 1 {
                self.turns[task.lines_wanted()..].sort_by_key(|turn| Reverse(turn.promise));
            }
            stability = if self.turns[0].turn == previous { stability + 1 } else { 0 };
            let percent = TIME_BY_STABILITY[stability.min(TIME_BY_STABILITY.len() - 1)];
            if depth == last_depth || self.is_certain() || task.budget.is_past_target(percent) {
                return;
            }
            on_iteration(self);
        }
    }

    fn is_certain(&self) -> bool {
        let is_proven = |plies| plies == 1 || plies + ITERATIONS_PAST_GOAL <= self.worker.iteration;
        self.lines().iter().all(|line| line.value.plies_to_goal().is_some_and(is_proven))
    }

    fn lines(&self) -> &[RootTurn] {
        &self.turns[..self.worker.task.lines_wanted()]
    }

    /// Brings the best of the turns from `line` on to that place, widening the window as needed.
    fn search_line(&mut self, line: usize) -> Result<(), Stopped> {
        let (guess, mut margin) = (self.turns[line].value, aspiration_window());
        let mut window = Window::FULL;
        if self.worker.iteration >= ASPIRATION_DEPTH && guess.plies_to_goal().is_none() {
            window = Window { alpha: guess - margin, beta: guess + margin };
        }
        loop {
            let value =
                self.search_from(line, window).inspect_err(|_| self.doubt_loss(line, guess))?;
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

    /// A line is lost only once every turn has been tried. If the search was cut off before that,
    /// the last value stands, and the turn then under way beats one that is known to lose.
    fn doubt_loss(&mut self, line: usize, last_value: Value) {
        if !self.turns[line].value.is_loss() {
            return;
        }
        if !last_value.is_loss() && !self.turns[self.under_way].value.is_loss() {
            self.turns[line..=self.under_way].rotate_right(1);
            self.turns[line].replies.clear();
        }
        self.turns[line].value = last_value;
    }

    fn search_from(&mut self, line: usize, mut window: Window) -> Result<Value, Stopped> {
        let (position, depth) = (self.worker.task.position(), self.worker.iteration as i32);
        let mut best = -Value::INFINITE;
        for place in line..self.turns.len() {
            let (turn, rank) = (self.turns[place].turn, place - line);
            // With a goal in sight, any turn may be a way out or a quicker way in.
            if rank >= root_width(depth) && best.plies_to_goal().is_none() {
                break;
            }
            self.under_way = place;
            let node = Node { position, threat: None, window, depth, ply: 0 };
            let value = if turn.is_goal() {
                Value::scores_after(1)
            } else {
                self.worker.search_turn(&node, Pick { turn, rank, lag: 0 })?
            };
            if depth == 1 && line == 0 {
                self.turns[place].promise += value.get() * root_value_weight();
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                self.promote(place, line, value);
            }
            if value >= window.beta || turn.is_goal() {
                break;
            }
        }
        Ok(best)
    }

    fn promote(&mut self, place: usize, line: usize, value: Value) {
        let promoted = &mut self.turns[place];
        promoted.value = value;
        if !promoted.turn.is_goal() {
            promoted.replies.clone_from(&self.worker.memory.frames[1].best_line);
        }
        self.turns[line..=place].rotate_right(1);
    }

    pub(super) fn report(&self) -> Report {
        let line = |root: &RootTurn| Line::new(root.value.into(), root.turn, &root.replies);
        let mut lines: Vec<Line> = self.lines().iter().map(line).collect();
        lines.sort_by_key(|line| Reverse(line.score));
        let worker = &self.worker;
        worker.task.report(
            self.finished_depth,
            worker.seldepth,
            worker.meter.nodes(),
            worker.table.fullness(),
            lines,
        )
    }
}
