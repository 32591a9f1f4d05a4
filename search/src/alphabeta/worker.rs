//! One thread's state.

use fearless_simd::Simd;
use taka_movegen::{Position, Turn};

use super::claims::{Claim, PutOff, Split};
use super::countermoves::Countermoves;
use super::eval_cache::Calm;
use super::late_turns::Width;
use super::node::Node;
use super::picker::{Pick, Picker};
use super::shared::Shared;
use super::static_eval::StaticEval;
use crate::ordering::rater::Rater;
use crate::report::Turns;
use crate::task::Task;
use crate::task::budget::Meter;
use crate::task::evaluation::Evaluator;
use crate::value::{MAX_PLY, Value};

/// This many nodes take about a tenth of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 128;

/// What a thread keeps for each ply of its line.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) picker: Picker,
    put_off: PutOff,
    /// The principal variation from this ply on.
    pub(super) best_line: Turns,
    /// The turn being searched.
    pub(super) played: Option<Played>,
    /// The killers: the turn that last caused a beta cutoff at this ply, and the defence that did.
    pub(super) killers: [Option<Turn>; 2],
}

/// What a position's search needs to know of the [`Pick`] that led there.
#[derive(Clone, Copy)]
pub(super) struct Played {
    pub(super) turn: Turn,
    pub(super) is_defence: bool,
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct Memory {
    pub(super) rater: Rater,
    pub(super) countermoves: Countermoves,
    /// The search stack, which grows as lines get longer.
    pub(super) frames: Vec<Frame>,
}

pub(super) struct Worker<'a> {
    pub(super) task: &'a Task<'a>,
    pub(super) shared: &'a Shared,
    pub(super) memory: &'a mut Memory,
    pub(super) meter: Meter<'a>,
    pub(super) evaluator: Evaluator,
    /// The hashes of the line from the root, by ply.
    pub(super) line: [u64; MAX_PLY + 1],
    /// Its claims on the turns of that line.
    pub(super) held_claims: Vec<Claim<'a>>,
    /// Mixed into every key, so that no entry is used once other positions draw by repetition.
    pub(super) table_salt: u64,
    /// The depth of the iteration under way.
    pub(super) iteration: usize,
    pub(super) seldepth: usize,
}

impl<'a> Worker<'a> {
    pub(super) fn new(task: &'a Task<'a>, shared: &'a Shared, memory: &'a mut Memory) -> Self {
        let mut worker = Self {
            task,
            shared,
            memory,
            meter: task.budget.meter(NODES_BETWEEN_CHECKS),
            evaluator: Evaluator::new(task.settings),
            line: [0; MAX_PLY + 1],
            held_claims: Vec::new(),
            table_salt: task.draws.signature(),
            iteration: 0,
            seldepth: 0,
        };
        worker.enter(task.position(), 0);
        worker
    }

    #[inline(always)]
    pub(super) fn frame(&mut self, ply: usize) -> &mut Frame {
        if ply >= self.memory.frames.len() {
            self.memory.frames.resize_with(ply + 1, Frame::default);
        }
        &mut self.memory.frames[ply]
    }

    #[inline(always)]
    pub(super) fn enter(&mut self, position: &Position, ply: usize) {
        self.frame(ply).best_line.clear();
        self.line[ply] = position.hash();
        self.seldepth = self.seldepth.max(ply);
    }

    /// The node's evaluation, where `known` is what the cache had for it.
    #[inline(always)]
    pub(super) fn static_eval(&mut self, node: &Node, known: Option<Calm>) -> StaticEval {
        let position = node.position;
        // Read first, so that the network hides the wait for it.
        let correction = self.shared.correction.get(self.task.tuning, position);
        let assessment =
            known.map_or_else(|| self.evaluator.assess(position), |calm| calm.assessment);
        if known.is_none() && node.threat.is_none() {
            self.shared.eval_cache.put(position, Calm { assessment, is_searched: false });
        }
        StaticEval::new(assessment, correction)
    }

    /// The transposition table's key for a position.
    pub(super) fn key(&self, position: &Position) -> u64 {
        position.hash() ^ self.table_salt
    }

    /// The turn that led to a ply.
    #[inline(always)]
    pub(super) fn last_pick(&self, ply: usize) -> Option<Played> {
        self.memory.frames[ply.checked_sub(1)?].played
    }

    #[inline(always)]
    pub(super) fn restart_picker(&mut self, node: &Node, first: Option<Turn>) {
        let opponent = !node.position.side_to_play();
        let counter = self
            .last_pick(node.ply)
            .and_then(|last| self.memory.countermoves.get(opponent, last.turn));
        let frame = &mut self.memory.frames[node.ply];
        frame.put_off.clear();
        let killer = frame.killers[usize::from(node.threat.is_some())];
        frame.picker.restart(first, [killer, counter]);
        for turn in [first, killer, counter].into_iter().flatten() {
            self.prefetch_after(node, turn);
        }
    }

    /// Starts to fetch what is known of the position after a turn, which need not be legal.
    #[inline(always)]
    fn prefetch_after(&self, node: &Node, turn: Turn) {
        let next = node.position.play_unchecked(turn);
        self.shared.eval_cache.prefetch(&next);
        self.shared.table.prefetch(self.key(&next));
    }

    /// The node's part of the claims, if other threads may take some of its turns.
    #[inline(always)]
    pub(super) fn split(&self, node: &Node) -> Option<Split<'a>> {
        self.shared.claims.as_ref()?.at(node, self.iteration)
    }

    /// The node's next turn, of those that `width` admits.
    #[inline(always)]
    pub(super) fn next_pick<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        width: Width,
    ) -> Option<Pick> {
        let split = self.split(node);
        let Memory { rater, frames, .. } = &mut *self.memory;
        let Frame { picker, put_off, .. } = &mut frames[node.ply];
        let pick = put_off.next(
            split,
            #[inline(always)]
            || {
                if !width.admits(self.task.tuning, picker.handed_out(), picker.upcoming_gap()) {
                    return None;
                }
                picker.next(simd, node, self.task, rater)
            },
        )?;
        if let Some(turn) = picker.upcoming() {
            self.prefetch_after(node, turn);
            split.inspect(|split| split.claim(turn).prefetch());
        }
        Some(pick)
    }

    /// Makes `turn`, and the best line found after it, the best line at `ply`.
    pub(super) fn extend_best_line(&mut self, ply: usize, turn: Turn) {
        if let [frame, next, ..] = &mut self.memory.frames[ply..] {
            frame.best_line.clear();
            frame.best_line.push(turn);
            frame.best_line.extend_from_slice(&next.best_line);
        }
    }

    /// The value of a node whose picker gave nothing: a loss if it has no defence, and a draw if it
    /// has no turn at all.
    pub(super) fn value_without_turns(&self, ply: usize) -> Value {
        if self.memory.frames[ply].picker.has_legal_turn() {
            Value::concedes_after(ply + 2)
        } else {
            Value::DRAW
        }
    }
}
