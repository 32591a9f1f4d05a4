//! One thread of a search.

use std::iter;
use std::ops::ControlFlow;

use super::lines;
use super::playout::Walker;
use super::tree::Tree;
use crate::Report;
use crate::solver::goal_lines::run_to_shots;
use crate::task::Task;
use crate::task::budget::Meter;

const PLAYOUTS_BETWEEN_CHECKS: u64 = 16;
/// Depth 1 is this many playouts, and each further depth doubles them.
const PLAYOUTS_AT_DEPTH_ONE: u64 = 32;
/// A search ends before its visit counts could overflow.
const MAX_VISITS: u32 = u32::MAX / 2;
/// The part of its share of the clock that a search takes, in percent. It has no iteration to end.
const TIME_PERCENT: u32 = 130;

/// Why the threads have come to rest.
#[derive(PartialEq, Eq)]
pub(super) enum Pause {
    /// The search is over.
    Done,
    /// The tree is nearly full.
    Crowded,
}

pub(super) struct Runner<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    walker: Walker<'a>,
    meter: Meter<'a>,
    pub(super) depth: u32,
}

impl<'a> Runner<'a> {
    pub(super) fn new(task: &'a Task<'a>, tree: &'a Tree, depth: u32) -> Self {
        let meter = task.budget.meter(PLAYOUTS_BETWEEN_CHECKS);
        Self { task, tree, walker: Walker::new(task, tree), meter, depth }
    }

    /// Searches on this thread and on the task's others.
    pub(super) fn lead_threads(&mut self, on_report: &mut dyn FnMut(&Report)) -> Pause {
        let (task, tree) = (self.task, self.tree);
        let help = || {
            let mut helper = Runner::new(task, tree, 0);
            while helper.play_some().is_continue() {}
        };
        task.helpers.assist(iter::repeat(help), || {
            let pause = self.lead(on_report);
            if pause == Pause::Done {
                task.budget.finish();
            }
            pause
        })
    }

    fn play_some(&mut self) -> ControlFlow<Pause> {
        let wanted = PLAYOUTS_BETWEEN_CHECKS as usize;
        let granted = (0..wanted).take_while(|_| self.meter.tick().is_ok()).count();
        if !self.walker.play(granted as u32) || granted < wanted {
            return ControlFlow::Break(Pause::Done);
        }
        if self.tree.is_crowded() {
            ControlFlow::Break(Pause::Crowded)
        } else {
            ControlFlow::Continue(())
        }
    }

    /// Plays out as the main thread does, which reports and decides when to end.
    fn lead(&mut self, on_report: &mut dyn FnMut(&Report)) -> Pause {
        while !self.is_done() {
            if let ControlFlow::Break(pause) = self.play_some() {
                return pause;
            }
            if self.meter.nodes() >= PLAYOUTS_AT_DEPTH_ONE << self.depth {
                self.depth += 1;
                if self.depth < self.task.depth {
                    on_report(&self.report());
                }
            }
        }
        Pause::Done
    }

    fn is_done(&self) -> bool {
        self.depth >= self.task.depth
            || self.task.budget.is_past_target(TIME_PERCENT)
            || self.tree.root().visits() >= MAX_VISITS
            || lines::is_won(self.task, self.tree)
    }

    pub(super) fn report(&self) -> Report {
        let mut lines = lines::best_lines(self.task, self.tree);
        run_to_shots(self.task, &mut lines, &|_| None);
        self.task.report(
            self.depth,
            self.walker.seldepth,
            self.meter.nodes(),
            self.tree.fullness(),
            lines,
        )
    }
}
