//! The principal variation search of one position, fail-soft.
//!
//! A forced goal is never an artefact of pruning: no turn is skipped until one has been found that
//! does not lose, and no shortcut returns a goal that it has not proven.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};
use taka_movegen::{Position, Turn};

use super::eval_cache::Calm;
use super::late_turns::{Width, reduced_depth, reduction};
use super::node::{ChildSearch, Interruption, Node, PLY, Window};
use super::picker::Pick;
use super::static_eval::StaticEval;
use super::table::{Bound, Entry};
use super::worker::{Played, Worker};
use crate::task::draws::may_draw_before;
use crate::tuning::percent;
use crate::value::{MAX_PLY, Value};

/// The most turns that get a history malus for having been tried before the one that cut off.
const PENALISED_TURNS: usize = 16;
/// The least depth for an internal iterative reduction, of a node for which the table has no turn.
const IIR_DEPTH: i32 = 3 * PLY;

impl Worker<'_> {
    /// The value of `position` to its side to play: exact inside the window, a bound outside it.
    pub(super) fn search(
        &mut self,
        position: &Position,
        child: ChildSearch,
    ) -> Result<Value, Interruption> {
        let ChildSearch { window, depth, ply, .. } = child;
        self.meter.tick()?;
        self.enter(position, ply);
        let calm = self.shared.eval_cache.get(position);
        if let Some(value) = self.settled_value(position, calm.is_some(), window, ply) {
            return Ok(value);
        }
        let threat = if calm.is_some() { None } else { position.threat() };
        if threat.is_some() || child.reduction == 0 && depth > 0 {
            self.shared.table.prefetch(self.key(position));
        }
        let mut node = Node { position, threat: threat.as_ref(), window, depth, ply };
        let may_stand = threat.is_none() || depth <= -self.task.tuning.quiescence_plies * PLY;
        let eval = may_stand.then(|| self.static_eval(&node, calm));
        node.depth = reduced_depth(self.task.tuning, child, eval);
        // Most nodes end here, and so never wait for the table's memory.
        let is_new = threat.is_none() && !calm.is_some_and(|calm| calm.is_searched);
        if is_new && let Some(value) = eval.and_then(|eval| eval.shortcut(self.task.tuning, &node))
        {
            Ok(value)
        } else if node.depth <= 0 {
            self.quiescence(&node, eval)
        } else {
            self.search_interior(node, eval)
        }
    }

    /// The value of a position that needs no search: a draw, a goal at hand, or one that mate
    /// distance pruning rules out because no goal from here could be quick enough to matter.
    #[inline(always)]
    fn settled_value(
        &mut self,
        position: &Position,
        is_calm: bool,
        window: Window,
        ply: usize,
    ) -> Option<Value> {
        if self.task.draws.is_draw_after(&self.line[..ply], position) {
            return Some(Value::DRAW);
        }
        let may_score = !is_calm && !self.last_pick(ply).is_some_and(|last| last.is_defence);
        if may_score && let Some(goal) = position.goal_turn() {
            self.memory.frames[ply].best_line.push(goal);
            return Some(Value::scores_after(ply + 1));
        }
        let (worst, best) = (Value::concedes_after(ply + 2), Value::scores_after(ply + 3));
        if best <= window.alpha {
            Some(best)
        } else if worst >= window.beta {
            Some(worst)
        } else {
            (ply == MAX_PLY).then(|| self.evaluator.evaluate(position))
        }
    }

    /// The quiescence search stands pat unless it faces a goal threat, and then tries the defences.
    #[inline(always)]
    fn quiescence(&mut self, node: &Node, eval: Option<StaticEval>) -> Result<Value, Interruption> {
        let entry = self.shared.table.get(self.key(node.position));
        let stored = entry.and_then(|entry| table_cutoff(node, entry, 0));
        if let Some(value) = stored.or(eval.map(|eval| eval.value)) {
            return Ok(value);
        }
        let first = entry.and_then(|entry| entry.turn);
        let (value, turn) =
            self.search_turns(node, first, Width::of_quiescence(self.task.tuning))?;
        self.remember_result(&Node { depth: 0, ..*node }, None, value, turn);
        Ok(value)
    }

    #[inline(always)]
    fn search_interior(
        &mut self,
        mut node: Node,
        eval: Option<StaticEval>,
    ) -> Result<Value, Interruption> {
        let (tuning, key) = (self.task.tuning, self.key(node.position));
        let entry = self.shared.table.get(key);
        let refined = eval.map(|eval| eval.refined(entry));
        let shortcut = entry
            .and_then(|entry| table_cutoff(&node, entry, tuning.table_slack))
            .or_else(|| refined?.shortcut(tuning, &node));
        if let Some(value) = shortcut {
            return Ok(value);
        }
        let first = entry.and_then(|entry| entry.turn);
        if first.is_none() && node.depth >= IIR_DEPTH {
            node.depth -= tuning.iir;
        }
        let width = Width::new(tuning, &node, refined);
        let (value, turn) = self.search_turns(&node, first, width)?;
        self.remember_result(&node, eval, value, turn);
        Ok(value)
    }

    /// Updates the table and the correction history, where `turn` is the best if it beat alpha.
    #[inline(always)]
    fn remember_result(
        &mut self,
        node: &Node,
        eval: Option<StaticEval>,
        value: Value,
        turn: Option<Turn>,
    ) {
        let bound = match turn {
            None => Bound::Upper,
            Some(_) if value >= node.window.beta => Bound::Lower,
            Some(_) => Bound::Exact,
        };
        if let Some(error) = eval.and_then(|eval| eval.error(value, bound)) {
            self.shared.correction.learn(self.task.tuning, node.position, error, node.depth);
        }
        if let Some(StaticEval { assessment, .. }) = eval {
            self.shared.eval_cache.put(node.position, Calm { assessment, is_searched: true });
        }
        let from_here = value.delayed(-(node.ply as i32));
        self.shared.table.put(
            self.key(node.position),
            Entry { turn, value: from_here, depth: node.depth, bound },
        );
    }

    /// The best value of the node's turns, and its turn if that beat alpha. `first` leads them.
    fn search_turns(
        &mut self,
        node: &Node,
        first: Option<Turn>,
        width: Width,
    ) -> Result<(Value, Option<Turn>), Interruption> {
        // Playing, picking and ranking are all inlined here, and so get the CPU's best instructions.
        dispatch!(Level::new(), simd => self.try_turns(simd, node, first, width))
    }

    #[inline(always)]
    fn try_turns<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        first: Option<Turn>,
        width: Width,
    ) -> Result<(Value, Option<Turn>), Interruption> {
        let (mut window, mut best, mut best_turn) = (node.window, -Value::INFINITE, None);
        let mut failed = ArrayVec::<Turn, PENALISED_TURNS>::new();
        self.restart_picker(node, first);
        let width_at = |best: Value| if best.is_loss() { Width::ALL } else { width };
        while let Some(pick @ Pick { turn, .. }) = self.next_pick(simd, node, width_at(best)) {
            let value = self.search_turn(&Node { window, ..*node }, pick)?;
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_turn) = (value, Some(turn));
                if node.window.is_open() {
                    self.extend_best_line(node.ply, turn);
                }
            }
            if value >= window.beta {
                self.remember_cutoff(node, turn, &failed);
                break;
            }
            failed.try_push(turn).ok();
        }
        if best == -Value::INFINITE {
            best = self.value_without_turns(node.ply);
        }
        Ok((best, best_turn))
    }

    /// Searches the first turn with the whole window. A later one is probed, and gets the whole window
    /// only if it beats alpha.
    #[inline(always)]
    pub(super) fn descend(&mut self, node: &Node, pick: Pick) -> Result<Value, Interruption> {
        self.memory.frames[node.ply].played =
            Some(Played { turn: pick.turn, is_defence: pick.is_defence });
        let next = node.position.play_unchecked(pick.turn);
        if pick.rank > 0 {
            let value = self.probe(node, pick, &next)?;
            if value <= node.window.alpha || !node.window.is_open() {
                return Ok(value);
            }
        }
        Ok(-self.search(&next, node.child(self.depth_after(node)))?)
    }

    /// Whether a later turn beats alpha: a reduced null-window search, and a full one if it seems to.
    #[inline(always)]
    fn probe(&mut self, node: &Node, pick: Pick, next: &Position) -> Result<Value, Interruption> {
        let (alpha, depth) = (node.window.alpha, self.depth_after(node));
        let window = Window::above(alpha).flipped();
        let probe = ChildSearch { window, ..node.child(depth) };
        let reduction = if depth > 0 { reduction(self.task.tuning, node, pick) } else { 0 };
        let value = -self.search(next, ChildSearch { reduction, ..probe })?;
        if value > alpha && reduction > 0 { Ok(-self.search(next, probe)?) } else { Ok(value) }
    }

    /// The depth that is left after a turn. This holds the check extension: answering a threat costs
    /// little, unless the line is already long.
    #[inline(always)]
    fn depth_after(&self, node: &Node) -> i32 {
        if node.depth <= 0 || node.ply == 0 {
            return node.depth - PLY;
        }
        let is_early =
            node.ply as i32 * PLY < self.iteration as i32 * self.task.tuning.extension_reach;
        let cost = if node.threat.is_some() && is_early {
            self.task.tuning.defence_cost
        } else {
            self.task.tuning.turn_cost
        };
        (node.depth - cost).max(0)
    }

    /// Updates the killer, the countermove and the history after a beta cutoff.
    fn remember_cutoff(&mut self, node: &Node, turn: Turn, failed: &[Turn]) {
        let color = node.position.side_to_play();
        let step = self.task.tuning.history_step * node.depth.max(PLY) / PLY;
        self.memory.frames[node.ply].killers[usize::from(node.threat.is_some())] = Some(turn);
        if let Some(last) = self.last_pick(node.ply) {
            self.memory.countermoves.set(!color, last.turn, turn);
        }
        let history = &mut self.memory.rater.history;
        history.reward(color, turn, percent(step, self.task.tuning.history_bonus));
        for &turn in failed {
            history.reward(color, turn, -step);
        }
    }
}

/// An entry's value, if the node is no PV node and may return that value without a search. The
/// entry may be shallower than the node by `slack`.
fn table_cutoff(node: &Node, entry: Entry, slack: i32) -> Option<Value> {
    let value = entry.value.delayed(node.ply as i32);
    let is_trusted = match entry.value.plies_to_goal() {
        Some(plies) if may_draw_before(node.position, plies) => false,
        // A proven goal holds at any depth.
        Some(_) if value.is_win() && value >= node.window.beta => true,
        Some(_) if value.is_loss() && value <= node.window.alpha => true,
        _ => entry.depth + slack >= node.depth,
    };
    let answers = match entry.bound {
        Bound::Exact => true,
        Bound::Lower => value >= node.window.beta,
        Bound::Upper => value <= node.window.alpha,
    };
    (is_trusted && answers && !node.window.is_open()).then_some(value)
}
