//! Iterative-deepening alpha-beta. Every thread searches the same tree, and they split its nodes
//! between them as they go.
//!
//! `root` deepens, `pvs` searches one position, and `work_sharing` keeps the threads out of each other's
//! way. `worker` is one thread's state, and `shared` that of all. The other files each hold one
//! technique, and know nothing of those five.

mod claims;
mod correction;
mod countermoves;
mod eval_cache;
mod late_turns;
mod node;
mod picker;
mod pvs;
mod root;
mod shared;
mod slot;
mod static_eval;
mod table;
mod work_sharing;
mod worker;

use self::root::Root;
use self::shared::Shared;
use self::worker::{Memory, Worker};
use crate::task::Task;
use crate::{Report, SettingsError};

pub(crate) struct AlphaBeta {
    shared: Shared,
    main: Memory,
    helpers: Vec<Memory>,
}

impl AlphaBeta {
    pub(crate) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        Ok(Self { shared: Shared::new(megabytes)?, main: Memory::default(), helpers: Vec::new() })
    }

    pub(crate) fn clear(&mut self) {
        self.shared.clear();
        self.main = Memory::default();
        self.helpers.clear();
    }

    pub(crate) fn run(&mut self, task: &Task, on_report: &mut dyn FnMut(&Report)) -> Report {
        self.helpers.resize_with(task.helpers.len(), Memory::default);
        self.shared.begin_search(1 + self.helpers.len());
        let shared = &self.shared;
        let mut root = Root::new(Worker::new(task, shared, &mut self.main));

        let jobs = self
            .helpers
            .iter_mut()
            .map(|memory| move || Root::new(Worker::new(task, shared, memory)).help());
        task.helpers.assist(jobs, || {
            root.lead(|root| on_report(&root.report()));
            task.budget.finish();
        });
        root.report()
    }
}
