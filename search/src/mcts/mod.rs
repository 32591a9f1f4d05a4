//! Monte Carlo tree search: PUCT on the policy and the evaluation, with goals proven on the way.

mod growth;
mod lines;
mod planting;
mod playout;
mod reward;
mod tree;
mod tuning;

use std::{mem, thread};

use self::planting::LastRoot;
use self::playout::Walker;
use self::tree::{Node, Tree};
use crate::common::allocate;
use crate::common::budget::Meter;
use crate::common::task::Task;
use crate::{Report, SettingsError};

const PLAYOUTS_BETWEEN_CHECKS: u64 = 16;
/// Depth 1 is this many playouts, and each further depth doubles them.
const PLAYOUTS_AT_DEPTH_ONE: u64 = 32;
/// A search ends before its visit counts could overflow.
const MOST_VISITS: u32 = u32::MAX / 2;
/// The part of its share of the clock that a search takes, in percent. It has no iteration to end.
const TIME_PERCENT: u32 = 130;

pub(crate) struct Mcts {
    tree: Tree,
    /// The other half of the memory, into which the next search copies what it can reuse.
    spare: Tree,
    last_root: Option<LastRoot>,
}

impl Mcts {
    pub(crate) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        let half = || allocate::<Node>(megabytes, 2).map(Tree::new);
        Ok(Self { tree: half()?, spare: half()?, last_root: None })
    }

    pub(crate) fn clear(&mut self) {
        self.last_root = None;
    }

    pub(crate) fn run(&mut self, task: &Task, on_report: &mut dyn FnMut(&Report)) -> Report {
        self.replant(task);
        let mut main = Runner::new(task, &self.tree);
        thread::scope(|scope| {
            for _ in 1..task.settings.threads {
                let help = || {
                    let mut helper = Runner::new(task, &self.tree);
                    while helper.playout() {}
                };
                // If the system has no thread to spare, the search is only slower.
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            main.lead(on_report);
            task.budget.finish();
        });
        main.report()
    }

    fn replant(&mut self, task: &Task) {
        mem::swap(&mut self.tree, &mut self.spare);
        self.tree.clear();
        planting::plant(&self.tree, task);
        let last_root = self.last_root.replace(LastRoot::of(task));
        if let Some(old_root) = last_root.and_then(|last| last.follow(&self.spare, task)) {
            planting::graft(&self.tree, task, &self.spare, old_root);
        }
    }
}

/// One thread of a search.
struct Runner<'a> {
    task: &'a Task<'a>,
    tree: &'a Tree,
    walker: Walker<'a>,
    meter: Meter<'a>,
    depth: u32,
}

impl<'a> Runner<'a> {
    fn new(task: &'a Task<'a>, tree: &'a Tree) -> Self {
        let meter = task.budget.meter(PLAYOUTS_BETWEEN_CHECKS);
        Self { task, tree, walker: Walker::new(task, tree), meter, depth: 0 }
    }

    /// Returns whether the limits allowed a playout, and the tree had one to offer.
    fn playout(&mut self) -> bool {
        self.meter.tick().is_ok() && self.walker.playout()
    }

    /// Plays out as the main thread does, which reports and decides when to end.
    fn lead(&mut self, on_report: &mut dyn FnMut(&Report)) {
        while !self.is_done() && (0..PLAYOUTS_BETWEEN_CHECKS).all(|_| self.playout()) {
            if self.meter.nodes() >= PLAYOUTS_AT_DEPTH_ONE << self.depth {
                self.depth += 1;
                if self.depth < self.task.depth {
                    on_report(&self.report());
                }
            }
        }
    }

    fn is_done(&self) -> bool {
        self.depth >= self.task.depth
            || self.task.budget.is_past_target(TIME_PERCENT)
            || self.tree.root().visits() >= MOST_VISITS
            || lines::is_won(self.tree, self.task.lines_wanted())
    }

    fn report(&self) -> Report {
        let lines = lines::best_lines(self.tree, self.task.lines_wanted());
        self.task.report(
            self.depth,
            self.walker.seldepth,
            self.meter.nodes(),
            self.tree.fullness(),
            lines,
        )
    }
}
