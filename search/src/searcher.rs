use std::{fmt, mem};

use taka_movegen::{Game, Rules, Turn};

use crate::allocation::check_available;
use crate::alphabeta::AlphaBeta;
use crate::mcts::Mcts;
use crate::task::Task;
use crate::task::helpers::Helpers;
use crate::tuning::Tuning;
use crate::{Control, Limits, Method, Report, Settings, SettingsError, solver};

/// The depth of the search that supplies a turn in case the solver finds no goal.
const DEPTH_BEFORE_SOLVING: u32 = 4;

/// The one entry to every search. It keeps what it has learnt from one search to the next.
pub struct Searcher {
    settings: Settings,
    memory: Memory,
    helpers: Helpers,
    /// The rule set under which the memory was filled.
    rules: Rules,
    tuning: Tuning,
}

enum Memory {
    AlphaBeta(AlphaBeta),
    Mcts(Box<Mcts>),
}

impl Memory {
    fn new(settings: &Settings) -> Result<Self, SettingsError> {
        Ok(match settings.method {
            Method::AlphaBeta => Self::AlphaBeta(AlphaBeta::new(settings.hash_mb)?),
            Method::Mcts => Self::Mcts(Box::new(Mcts::new(settings.hash_mb)?)),
        })
    }

    fn search(&mut self, task: &Task, on_report: &mut dyn FnMut(&Report)) -> Report {
        match self {
            Self::AlphaBeta(search) => search.run(task, on_report),
            Self::Mcts(search) => search.run(task, on_report),
        }
    }
}

impl Searcher {
    /// A searcher that has learnt nothing yet.
    ///
    /// # Errors
    /// If a setting is out of range, or the memory or the threads are not to be had.
    pub fn new(settings: Settings) -> Result<Self, SettingsError> {
        settings.check()?;
        Ok(Self {
            memory: Memory::new(&settings)?,
            helpers: Helpers::new(settings.threads)?,
            settings,
            rules: Rules::STANDARD,
            tuning: Tuning::default(),
        })
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings, and forgets whatever they make untrue.
    ///
    /// # Errors
    /// As for [`new`](Self::new). The old settings then stay.
    pub fn configure(&mut self, settings: Settings) -> Result<(), SettingsError> {
        settings.check()?;
        let size = |settings: &Settings| (settings.method, settings.hash_mb);
        let scoring = |settings: &Settings| {
            let seed = settings.strength().map(|_| settings.seed);
            (settings.model.fingerprint(), settings.evaluation, settings.strength(), seed)
        };
        let has_other_threads = settings.threads != self.settings.threads;
        let helpers = has_other_threads.then(|| Helpers::new(settings.threads)).transpose()?;
        if size(&settings) != size(&self.settings) {
            self.replace_memory(&settings)?;
        } else if scoring(&settings) != scoring(&self.settings) {
            self.clear();
        }
        if let Some(helpers) = helpers {
            self.helpers = helpers;
        }
        self.settings = settings;
        Ok(())
    }

    /// Frees the old memory before it fills the new, as the machine may not hold both. The smallest
    /// table takes its place meanwhile, so that a failure leaves a searcher that still works.
    fn replace_memory(&mut self, settings: &Settings) -> Result<(), SettingsError> {
        check_available(settings.hash_mb)?;
        let least = Settings { hash_mb: *Settings::HASH_MB.start(), ..self.settings.clone() };
        self.memory = Memory::new(&least)?;
        self.memory = Memory::new(settings)?;
        Ok(())
    }

    /// Goes by other parameters than the built-in ones from now on, for a trial.
    pub fn tune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Forgets all that was learnt: the next search equals a new searcher's.
    pub fn clear(&mut self) {
        match &mut self.memory {
            Memory::AlphaBeta(search) => search.clear(),
            Memory::Mcts(search) => search.clear(),
        }
    }

    /// Searches a game's current position, or gives `None` if it has no legal turn.
    ///
    /// It returns at a limit, when stopped, or when nothing is left to find, and even if stopped
    /// from the start it takes a goal at hand. The result is also the last report given.
    ///
    /// It obeys the game's rule set, and first forgets what it has learnt under another.
    pub fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        control: &Control,
        mut on_report: impl FnMut(&Report),
    ) -> Option<Report> {
        if mem::replace(&mut self.rules, game.rules()) != game.rules() {
            self.clear();
        }
        let mut task =
            Task::new(game, limits, control, &self.settings, &self.tuning, &self.helpers)?;
        let report = if let Some(within) = limits.goal_in {
            task.depth = task.depth.min(DEPTH_BEFORE_SOLVING).min(within.saturating_mul(2));
            let unproven = self.memory.search(&task, &mut |_| {});
            task.budget.resume();
            solver::improve(&task, within, unproven, &mut on_report)
        } else {
            self.memory.search(&task, &mut on_report)
        };
        on_report(&report);
        Some(report)
    }

    /// The policy's probability for each of `turns`, or if there are none for the turns that a
    /// search would choose among. A goal takes it all, and a turn that gives one away gets none
    /// while there is another.
    pub fn policy(&self, game: &Game, turns: &[Turn]) -> Vec<(Turn, f32)> {
        let limits = Limits { root_turns: turns.to_vec(), ..Limits::default() };
        Task::new(game, &limits, &Control::new(), &self.settings, &self.tuning, &self.helpers)
            .map_or_else(Vec::new, |task| task.probabilities())
    }

    /// The playouts that each turn at the root has had in the last MCTS, with those of the tree
    /// that it took over. There are none after [`clear`](Self::clear), or with alpha-beta.
    pub fn visits(&self) -> Vec<(Turn, u32)> {
        match &self.memory {
            Memory::AlphaBeta(_) => Vec::new(),
            Memory::Mcts(search) => search.root_visits(),
        }
    }
}

impl fmt::Debug for Searcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Searcher").field("settings", &self.settings).finish_non_exhaustive()
    }
}
