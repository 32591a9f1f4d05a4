//! Distinct lines: once a line is chosen, the other turns with its idea are set aside.

use std::collections::HashSet;

use super::{Root, RootTurn};
use crate::Idea;

impl Root<'_> {
    /// Sets aside the turns that repeat the idea of a line before `line`, and brings the first of
    /// the others to that place.
    pub(super) fn open_line(&mut self, line: usize) {
        let task = self.worker.task;
        if !task.settings.distinct_lines {
            return;
        }
        let idea = |root: &RootTurn| Idea::of(task.position(), root.turn);
        let (chosen, rest) = self.turns.split_at_mut(line);
        let taken: HashSet<_> = chosen.iter().map(idea).collect();
        for root in &mut *rest {
            root.is_set_aside = taken.contains(&idea(root));
        }
        if let Some(place) = rest.iter().position(|root| !root.is_set_aside) {
            rest[..=place].rotate_right(1);
        }
    }

    /// Opens each line in turn, for when they are not searched one by one.
    pub(super) fn open_all_lines(&mut self) {
        (0..self.worker.task.lines_wanted()).for_each(|line| self.open_line(line));
    }
}
