//! Iterative-deepening alpha-beta with Lazy SMP: every thread searches the root, and they help each
//! other through the shared transposition table.
//!
//! `root` deepens, `pvs` searches one position, and `worker` is the state that they share. The other
//! files each hold one technique, and know nothing of those three.

mod correction;
mod eval_cache;
mod futility;
mod hashing;
mod history;
mod late_turns;
mod node;
mod picker;
mod pvs;
mod root;
mod table;
mod worker;

use self::root::Root;
use self::table::Table;
use self::worker::{Memory, Worker};
use crate::task::Task;
use crate::{Report, SettingsError};

pub(crate) struct AlphaBeta {
    table: Table,
    main: Memory,
    helpers: Vec<Memory>,
}

impl AlphaBeta {
    pub(crate) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        Ok(Self { table: Table::new(megabytes)?, main: Memory::default(), helpers: Vec::new() })
    }

    pub(crate) fn clear(&mut self) {
        self.table.clear();
        self.main = Memory::default();
        self.helpers.clear();
    }

    pub(crate) fn run(&mut self, task: &Task, on_report: &mut dyn FnMut(&Report)) -> Report {
        self.table.begin_search();
        self.helpers.resize_with(task.helpers.len(), Memory::default);
        let table = &self.table;
        let mut root = Root::new(Worker::new(task, table, &mut self.main));

        let jobs = self
            .helpers
            .iter_mut()
            .map(|memory| move || Root::new(Worker::new(task, table, memory)).deepen(|_| {}));
        task.helpers.assist(jobs, || {
            root.deepen(|root| on_report(&root.report()));
            task.budget.finish();
        });
        root.report()
    }
}
