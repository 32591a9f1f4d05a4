//! One pass over the root's turns, at one depth and within one window.

use taka_movegen::Turn;

use super::Root;
use crate::alphabeta::claims::PutOff;
use crate::alphabeta::late_turns::root_width;
use crate::alphabeta::node::{Interruption, Node, PLY, Window};
use crate::alphabeta::picker::Pick;
use crate::value::Value;

/// How far one pass over the turns has come.
#[derive(Default)]
struct Pass {
    /// The place of its first turn.
    line: usize,
    picked: usize,
    put_off: PutOff,
}

impl<'a> Root<'a> {
    /// Brings the best of the turns from `line` on to that place, if it beats alpha.
    pub(super) fn search_from(
        &mut self,
        line: usize,
        mut window: Window,
    ) -> Result<Value, Interruption> {
        let max_turns = self.width(self.worker.iteration);
        let (mut best, mut pass) = (-Value::INFINITE, Pass { line, ..Pass::default() });
        // With a goal in sight, any turn may be a way out or a quicker way in.
        let width_at = |best: Value| best.plies_to_goal().map_or(max_turns, |_| usize::MAX);
        while let Some(Pick { turn, rank, .. }) = self.next_pick(&mut pass, window, width_at(best))
        {
            let place = self.place_of(turn, line + rank);
            let value = self.search_turn(place, rank, window)?;
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                self.record(place, value, window);
                self.turns[line..=place].rotate_right(1);
            }
            if value >= window.beta || turn.is_goal() {
                break;
            }
        }
        Ok(best)
    }

    /// The first iteration for several lines. One pass with the full window gives every turn an
    /// exact value, where a pass for each line would repeat the same work.
    pub(super) fn score_every_turn(&mut self) -> Result<(), Interruption> {
        for place in 0..self.turns.len() {
            let value = self.search_turn(place, 0, Window::FULL)?;
            self.record(place, value, Window::FULL);
        }
        Ok(())
    }

    /// How many turns an iteration tries.
    pub(super) fn width(&self, iteration: usize) -> usize {
        root_width(self.worker.task.tuning, iteration as i32, self.worker.task.planned_nodes)
    }

    /// The pass's next turn, of the first `width` from its line on.
    fn next_pick(&self, pass: &mut Pass, window: Window, width: usize) -> Option<Pick> {
        let Pass { line, picked, put_off } = pass;
        put_off.next(self.worker.split(&self.node(window)), || {
            let open = self.turns[*line..].iter().filter(|root| !root.is_set_aside);
            let root = open.take(width).nth(*picked)?;
            *picked += 1;
            Some(Pick::plain(root.turn, *picked - 1))
        })
    }

    /// Where a turn is now. Better ones may have overtaken it while it was put off.
    fn place_of(&self, turn: Turn, picked_at: usize) -> usize {
        picked_at + self.turns[picked_at..].iter().take_while(|root| root.turn != turn).count()
    }

    fn node(&self, window: Window) -> Node<'a> {
        let (position, depth) = (self.worker.task.position(), self.worker.iteration as i32 * PLY);
        Node { position, threat: None, window, depth, ply: 0 }
    }

    fn search_turn(
        &mut self,
        place: usize,
        rank: usize,
        window: Window,
    ) -> Result<Value, Interruption> {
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
    fn record(&mut self, place: usize, value: Value, window: Window) {
        let searched = &mut self.turns[place];
        // A forced goal is a score in any case, since it never claims to be the quickest.
        (searched.value, searched.is_lower_bound) =
            (value, value >= window.beta && !value.is_win());
        if !searched.turn.is_goal() {
            searched.replies.clone_from(&self.worker.memory.frames[1].best_line);
        }
    }
}
