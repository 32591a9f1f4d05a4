//! One thread's state, and the terms in which a node is described.

use taka_movegen::internals::Threat;
use taka_movegen::{Position, Turn};

use super::correction::Correction;
use super::history::History;
use super::picker::{Pick, Picker};
use super::standing::Standing;
use super::table::Table;
use crate::model::Evaluator;
use crate::report::Turns;
use crate::score::value::{MAX_PLY, Value};
use crate::task::Task;
use crate::task::budget::Meter;

/// About a tenth of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 128;

/// The values between which a node's exact value matters.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: Value,
    pub(super) beta: Value,
}

impl Window {
    pub(super) const FULL: Self =
        Self { alpha: Value::concedes_after(0), beta: Value::scores_after(0) };

    /// Asks only whether the value is above `alpha`.
    pub(super) fn above(alpha: Value) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    /// Whether the node may lie on the best line.
    pub(super) fn is_open(self) -> bool {
        self.beta > self.alpha + 1
    }

    pub(super) fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// A position in which the side to play has no goal at hand, and that is no draw.
pub(super) struct Node<'a> {
    pub(super) position: &'a Position,
    pub(super) threat: Option<&'a Threat>,
    pub(super) window: Window,
    pub(super) depth: i32,
    pub(super) ply: usize,
}

/// What a thread keeps for each ply of its line.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) picker: Picker,
    pub(super) best_line: Turns,
    /// The turn being searched.
    pub(super) played: Option<Turn>,
    /// The turn that last refuted a sibling.
    pub(super) killer: Option<Turn>,
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) history: History,
    pub(super) correction: Correction,
    /// Grown as lines get longer.
    pub(super) frames: Vec<Frame>,
}

pub(super) struct Worker<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) table: &'a Table,
    pub(super) memory: &'a mut Memory,
    pub(super) meter: Meter<'a>,
    pub(super) evaluator: Evaluator<'a>,
    /// The hashes of the line from the root, by ply.
    pub(super) line: [u64; MAX_PLY + 1],
    pub(super) table_salt: u64,
    /// The depth of the iteration under way.
    pub(super) iteration: usize,
    pub(super) seldepth: usize,
}

impl<'a> Worker<'a> {
    pub(super) fn new(task: &'a Task<'a>, table: &'a Table, memory: &'a mut Memory) -> Self {
        let mut worker = Self {
            task,
            table,
            memory,
            meter: task.budget.meter(NODES_BETWEEN_CHECKS),
            evaluator: task.evaluator(),
            line: [0; MAX_PLY + 1],
            table_salt: task.draws.signature(),
            iteration: 0,
            seldepth: 0,
        };
        worker.enter(task.position(), 0);
        worker
    }

    pub(super) fn enter(&mut self, position: &Position, ply: usize) {
        if ply >= self.memory.frames.len() {
            self.memory.frames.resize_with(ply + 1, Frame::default);
        }
        self.memory.frames[ply].best_line.clear();
        self.line[ply] = position.hash();
        self.seldepth = self.seldepth.max(ply);
    }

    pub(super) fn standing(&mut self, position: &Position) -> Standing {
        Standing::new(self.evaluator.evaluate(position), self.memory.correction.get(position))
    }

    /// The turn that led to a node.
    pub(super) fn last_turn(&self, node: &Node) -> Option<Turn> {
        self.memory.frames[node.ply.checked_sub(1)?].played
    }

    pub(super) fn restart_picker(&mut self, node: &Node, first: Option<Turn>) {
        let opponent = !node.position.side_to_play();
        let answer =
            self.last_turn(node).and_then(|last| self.memory.history.answer(opponent, last));
        let frame = &mut self.memory.frames[node.ply];
        frame.picker.restart(first, [frame.killer, answer]);
    }

    pub(super) fn next_pick(&mut self, node: &Node) -> Option<Pick> {
        self.memory.frames[node.ply].picker.next(node, self.task, &self.memory.history)
    }

    /// Makes `turn`, and the best line found after it, the best line at `ply`.
    pub(super) fn extend_best_line(&mut self, ply: usize, turn: Turn) {
        if let [frame, next, ..] = &mut self.memory.frames[ply..] {
            frame.best_line.clear();
            frame.best_line.push(turn);
            frame.best_line.extend_from_slice(&next.best_line);
        }
    }

    /// The value of a node whose picker gave nothing: no defence, or no turn at all.
    pub(super) fn value_without_turns(&self, ply: usize) -> Value {
        if self.memory.frames[ply].picker.has_legal_turn() {
            Value::concedes_after(ply + 2)
        } else {
            Value::DRAW
        }
    }
}
