//! Iterative deepening over the root's turns, with aspiration windows and several lines.

use std::cmp::Reverse;

use taka_movegen::{Position, Turn};

use super::late_turns::root_width;
use super::node::{Node, PLY, Window};
use super::picker::Pick;
use super::table::Bound;
use super::worker::Worker;
use crate::report::Turns;
use crate::score::value::{MAX_PLY, Value};
use crate::solver::goal_lines::{Attack, run_to_shots};
use crate::task::draws::may_draw_before;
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
    /// Its value as last found, or its static value if it has none yet.
    value: Value,
    /// The play that leads to that value, as far as it is known.
    replies: Turns,
    /// Orders the turns: the logit, and after the first iteration also the value found there.
    promise: i32,
}

impl RootTurn {
    /// Takes an upper bound into account, so that a turn which has fallen behind does not keep a
    /// shallower and better score. A proven goal stays, since pruning may only have missed it.
    fn lower_to(&mut self, bound: Value) {
        if bound < self.value && !self.value.is_win() {
            self.value = bound;
            if bound.is_loss() {
                self.replies.clear();
            }
        }
    }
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
            if self.iterate().is_err() {
                return;
            }
            self.finished_depth = depth;
            if depth == 1 {
                let tried = self.width(1).clamp(task.lines_wanted(), self.turns.len());
                self.turns[task.lines_wanted()..tried].sort_by_key(|turn| Reverse(turn.promise));
            }
            stability = if self.turns[0].turn == previous { stability + 1 } else { 0 };
            let percent = TIME_BY_STABILITY[stability.min(TIME_BY_STABILITY.len() - 1)];
            if depth == last_depth || self.is_certain() || task.budget.is_past_target(percent) {
                return;
            }
            on_iteration(self);
        }
    }

    fn iterate(&mut self) -> Result<(), Stopped> {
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
        } else if result.is_err() {
            // Turns that are known to lose give way to those that the search did not get to.
            self.turns.sort_by_key(|turn| {
                Reverse(if turn.value.is_loss() { turn.value } else { Value::DRAW })
            });
        }
        result
    }

    /// The first iteration for several lines. One pass with the full window gives every turn an
    /// exact value, where a pass for each line would repeat the same work.
    fn score_every_turn(&mut self) -> Result<(), Stopped> {
        for place in 0..self.turns.len() {
            let value = self.search_turn(place, 0, Window::FULL)?;
            self.record(place, value);
        }
        Ok(())
    }

    fn width(&self, iteration: usize) -> usize {
        root_width(&self.worker.tuning, iteration as i32, self.worker.task.planned_nodes)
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
        let (guess, mut margin) = (self.turns[line].value, self.worker.tuning.aspiration_window);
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

    fn search_from(&mut self, line: usize, mut window: Window) -> Result<Value, Stopped> {
        let most_turns = self.width(self.worker.iteration);
        let mut best = -Value::INFINITE;
        for place in line..self.turns.len() {
            let (turn, rank) = (self.turns[place].turn, place - line);
            // With a goal in sight, any turn may be a way out or a quicker way in.
            if rank >= most_turns && best.plies_to_goal().is_none() {
                break;
            }
            let value = self.search_turn(place, rank, window)?;
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                self.record(place, value);
                self.turns[line..=place].rotate_right(1);
            } else if self.worker.task.lines_wanted() > 1 {
                self.turns[place].lower_to(value);
            }
            if value >= window.beta || turn.is_goal() {
                break;
            }
        }
        Ok(best)
    }

    fn search_turn(&mut self, place: usize, rank: usize, window: Window) -> Result<Value, Stopped> {
        let (position, depth) = (self.worker.task.position(), self.worker.iteration as i32);
        let (turn, node) = (
            self.turns[place].turn,
            Node { position, threat: None, window, depth: depth * PLY, ply: 0, is_cut: false },
        );
        self.under_way = place;
        let value = if turn.is_goal() {
            Value::scores_after(1)
        } else {
            self.worker.search_turn(&node, Pick { turn, rank, lag: 0, is_defence: false })?
        };
        if depth == 1 {
            self.turns[place].promise += value.get() * self.worker.tuning.root_value_weight;
        }
        Ok(value)
    }

    /// Gives the turn that has just been searched its value and its line.
    fn record(&mut self, place: usize, value: Value) {
        let searched = &mut self.turns[place];
        searched.value = value;
        if !searched.turn.is_goal() {
            searched.replies.clone_from(&self.worker.memory.frames[1].best_line);
        }
    }

    pub(super) fn report(&self) -> Report {
        let line = |root: &RootTurn| Line::new(root.value.into(), root.turn, &root.replies);
        let mut lines: Vec<Line> = self.lines().iter().map(line).collect();
        let Worker { task, table, meter, seldepth, .. } = &self.worker;
        run_to_shots(task, &mut lines, &|position| self.proven_attack(position));
        task.report(self.finished_depth, *seldepth, meter.nodes(), table.fullness(), lines)
    }

    fn proven_attack(&self, position: &Position) -> Option<Attack> {
        let entry = self.worker.table.get(self.worker.key(position))?;
        let attack = Attack { turn: entry.turn?, plies: entry.value.plies_to_goal()? };
        let is_proven = entry.value.is_win() && entry.bound != Bound::AtMost;
        (is_proven && !may_draw_before(position, attack.plies)).then_some(attack)
    }
}
