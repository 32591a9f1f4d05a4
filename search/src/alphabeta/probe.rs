//! Searches of a few dozen nodes, one after another, with which the trainer labels positions.
//!
//! A whole search would spend more on its root and its report than on so few nodes.

use taka_movegen::{Game, Position, Turn};

use super::node::{ChildSearch, PLY, Window};
use super::shared::Shared;
use super::worker::{Memory, Worker};
use crate::task::Task;
use crate::task::helpers::Helpers;
use crate::tuning::Tuning;
use crate::{Control, Limits, Model, Score, Settings, SettingsError};

const TABLE_MB: usize = 1;

/// Searches any positions to a fixed depth, with no regard to the games that led to them.
pub struct Probe<'a>(Worker<'a>);

impl Probe<'_> {
    /// Lends `work` a probe that has learnt nothing yet.
    ///
    /// # Errors
    /// If the memory is not to be had.
    #[expect(clippy::missing_panics_doc, reason = "the start position has legal turns")]
    pub fn with<T>(model: &Model, work: impl FnOnce(&mut Probe) -> T) -> Result<T, SettingsError> {
        let settings = Settings { model: model.clone(), ..Settings::default() };
        // What one position taught the correction history would be noise in the next.
        let tuning = Tuning { correction_weight: 0, ..Tuning::default() };
        let (game, control, helpers) = (Game::default(), Control::new(), Helpers::new(1)?);
        let task = Task::new(&game, &Limits::default(), &control, &settings, &tuning, &helpers)
            .expect("the start position has legal turns");
        let (shared, mut memory) = (Shared::new(TABLE_MB)?, Memory::default());
        Ok(work(&mut Probe(Worker::new(&task, &shared, &mut memory))))
    }

    /// The best turn and its score, as seen in so many plies. `None` if no turn stops a goal, or if
    /// the game is drawn.
    pub fn search(&mut self, position: &Position, plies: u8) -> Option<(Turn, Score)> {
        let worker = &mut self.0;
        worker.iteration = plies.into();
        let depth = PLY + (i32::from(plies) - 1) * worker.task.tuning.turn_cost;
        let root = ChildSearch { window: Window::FULL, depth, reduction: 0, ply: 0, is_cut: false };
        let value = worker.search(position, root).ok()?;
        Some((*worker.memory.frames[0].best_line.first()?, value.into()))
    }
}
