//! Iterative deepening over the root's turns, with aspiration windows and several lines.

use std::cmp::Reverse;
use std::iter;

use taka_movegen::{Position, Turn};

use super::claims::PutOff;
use super::late_turns::root_width;
use super::node::{Node, PLY, Window};
use super::picker::Pick;
use super::root_turn::RootTurn;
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

/// The root's turns, with the lines that are reported at the front.
pub(super) struct Root<'a> {
    worker: Worker<'a>,
    turns: Vec<RootTurn>,
    /// The place of the turn being searched.
    under_way: usize,
    finished_depth: u32,
}

/// How far one pass over the turns has come.
#[derive(Default)]
struct Pass {
    /// The place of its first turn.
    line: usize,
    picked: usize,
    put_off: PutOff,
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
        root_width(self.worker.task.tuning, iteration as i32, self.worker.task.planned_nodes)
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
    fn search_line(&mut self, line: usize) -> Result<(), Stopped> {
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

    fn search_from(&mut self, line: usize, mut window: Window) -> Result<Value, Stopped> {
        let most_turns = self.width(self.worker.iteration);
        self.scout(line, window, most_turns)?;
        let (mut best, mut pass) = (-Value::INFINITE, Pass { line, ..Pass::default() });
        // With a goal in sight, any turn may be a way out or a quicker way in.
        let width_at = |best: Value| best.plies_to_goal().map_or(most_turns, |_| usize::MAX);
        while let Some(Pick { turn, rank, .. }) = self.next_pick(&mut pass, window, width_at(best))
        {
            let place = self.place_of(turn, line + rank);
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

    /// As [`Worker::scout_turns`], for the turns from `line` on.
    fn scout(&mut self, line: usize, window: Window, width: usize) -> Result<(), Stopped> {
        let RootTurn { turn, value, .. } = self.turns[line];
        let Some(scout) = self.worker.scout(&self.node(window), turn, value) else { return Ok(()) };
        let turns = self.turns[line..].iter().take(width).take_while(|_| scout.is_ahead());
        for (rank, root) in turns.enumerate() {
            self.worker.scout_turn(&scout, Pick::plain(root.turn, rank))?;
        }
        Ok(())
    }

    /// As [`Worker::next_pick`], for the turns from the pass's line on.
    fn next_pick(&self, pass: &mut Pass, window: Window, width: usize) -> Option<Pick> {
        let split = self.worker.split(&self.node(window));
        if let Some(finished) = pass.put_off.finished(split) {
            return Some(finished);
        }
        for RootTurn { turn, .. } in self.turns[pass.line..].iter().take(width).skip(pass.picked) {
            let pick = Pick::plain(*turn, pass.picked);
            pass.picked += 1;
            if !pass.put_off.takes(split, pick) {
                return Some(pick);
            }
        }
        pass.put_off.oldest()
    }

    /// Where a turn is now. Better ones may have overtaken it while it was put off.
    fn place_of(&self, turn: Turn, picked_at: usize) -> usize {
        picked_at + self.turns[picked_at..].iter().take_while(|root| root.turn != turn).count()
    }

    fn node(&self, window: Window) -> Node<'a> {
        let (position, depth) = (self.worker.task.position(), self.worker.iteration as i32 * PLY);
        Node { position, threat: None, window, depth, ply: 0, is_cut: false }
    }

    fn search_turn(&mut self, place: usize, rank: usize, window: Window) -> Result<Value, Stopped> {
        let turn = self.turns[place].turn;
        self.under_way = place;
        let value = if turn.is_goal() {
            Value::scores_after(1)
        } else {
            self.worker.search_turn(&self.node(window), Pick::plain(turn, rank))?
        };
        if self.worker.iteration == 1 {
            self.turns[place].promise += value.get() * self.worker.task.tuning.root_value_weight;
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
        let mut lines: Vec<Line> = self.lines().iter().map(|root| self.line_of(root)).collect();
        let Worker { task, shared, meter, seldepth, .. } = &self.worker;
        run_to_shots(task, &mut lines, &|position| self.proven_attack(position));
        task.report(self.finished_depth, *seldepth, meter.nodes(), shared.table.fullness(), lines)
    }

    fn line_of(&self, root: &RootTurn) -> Line {
        let mut turns: Turns = iter::once(root.turn).chain(root.replies.iter().copied()).collect();
        if self.worker.shared.claims.is_some() && root.value.plies_to_goal().is_none() {
            self.worker.complete(&mut turns);
        }
        Line::new(root.value.into(), root.turn, &turns[1..])
    }

    fn proven_attack(&self, position: &Position) -> Option<Attack> {
        let entry = self.worker.shared.table.get(self.worker.key(position))?;
        let attack = Attack { turn: entry.turn?, plies: entry.value.plies_to_goal()? };
        let is_proven = entry.value.is_win() && entry.bound != Bound::AtMost;
        (is_proven && !may_draw_before(position, attack.plies)).then_some(attack)
    }
}
