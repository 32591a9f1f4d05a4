//! The principal variation search of one position, fail-soft.
//!
//! A forced goal is never an artefact of pruning: no turn is skipped until one has been found that
//! does not lose, and no shortcut returns a goal that it has not proven.

use arrayvec::ArrayVec;
use fearless_simd::{Level, Simd, dispatch};
use taka_movegen::{Position, Turn};

use super::late_turns::{reduction, width};
use super::node::{Node, Window};
use super::picker::Pick;
use super::table::{Bound, Entry};
use super::tuning;
use super::worker::Worker;
use crate::Stopped;
use crate::score::value::{MAX_PLY, Value};
use crate::task::draws::may_draw_before;

/// The most turns that get a history malus for having been tried before the one that cut off.
const PENALISED_TURNS: usize = 16;

impl Worker<'_> {
    /// The value of `position` to its side to play: exact inside the window, a bound outside it.
    fn search(
        &mut self,
        position: &Position,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> Result<Value, Stopped> {
        self.meter.tick()?;
        if depth > 0 {
            self.table.prefetch(self.key(position));
        }
        self.enter(position, ply);
        let calm = self.memory.eval_cache.get(position);
        if let Some(value) = self.settled_value(position, calm.is_some(), window, ply) {
            return Ok(value);
        }
        let threat = if calm.is_some() { None } else { position.threat() };
        let node = Node { position, threat: threat.as_ref(), window, depth, ply };
        if depth <= 0 { self.quiescence(&node, calm) } else { self.search_interior(&node, calm) }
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
    fn quiescence(&mut self, node: &Node, calm: Option<Value>) -> Result<Value, Stopped> {
        if node.threat.is_none() || node.depth <= -tuning::quiescence_plies() {
            return Ok(self.static_eval(node, calm).value);
        }
        Ok(self.search_turns(node, None, tuning::quiescence_defences() as usize)?.0)
    }

    #[inline(always)]
    fn search_interior(&mut self, node: &Node, calm: Option<Value>) -> Result<Value, Stopped> {
        let eval = node.threat.is_none().then(|| self.static_eval(node, calm));
        // This comes before the table is probed, because a probe often misses the CPU's caches.
        if let Some(value) = eval.and_then(|eval| eval.reverse_futility(node)) {
            return Ok(value);
        }
        let key = self.key(node.position);
        let entry = self.table.get(key);
        let refined = eval.map(|eval| eval.refined(entry));
        let stored = entry.and_then(|entry| table_cutoff(node, entry));
        if let Some(value) = stored.or_else(|| refined?.reverse_futility(node)) {
            return Ok(value);
        }
        let is_futile = refined.is_some_and(|eval| eval.is_futile(node));
        let most_turns =
            if is_futile { tuning::futility_turns() as usize } else { width(node.depth) };
        let (value, turn) =
            self.search_turns(node, entry.and_then(|entry| entry.turn), most_turns)?;
        let bound = match turn {
            None => Bound::AtMost,
            Some(_) if value >= node.window.beta => Bound::AtLeast,
            Some(_) => Bound::Exact,
        };
        if let Some(error) = eval.and_then(|eval| eval.error(value, bound)) {
            self.memory.correction.learn(node.position, error, node.depth);
        }
        let from_here = value.delayed(-(node.ply as i32));
        self.table.put(key, Entry { turn, value: from_here, depth: node.depth as u8, bound });
        Ok(value)
    }

    /// The best value of the node's turns, and its turn if that beat alpha. `first` leads them.
    fn search_turns(
        &mut self,
        node: &Node,
        first: Option<Turn>,
        most_turns: usize,
    ) -> Result<(Value, Option<Turn>), Stopped> {
        // Playing, picking and ranking are all inlined here, and so get the CPU's best instructions.
        dispatch!(Level::new(), simd => self.try_turns(simd, node, first, most_turns))
    }

    #[inline(always)]
    fn try_turns<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        first: Option<Turn>,
        most_turns: usize,
    ) -> Result<(Value, Option<Turn>), Stopped> {
        let (mut window, mut best, mut best_turn) = (node.window, -Value::INFINITE, None);
        let mut failed = ArrayVec::<Turn, PENALISED_TURNS>::new();
        self.restart_picker(node, first);
        while let Some(pick @ Pick { turn, rank, .. }) = self.next_pick(simd, node) {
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
            if rank + 1 >= most_turns && !best.is_loss() {
                break;
            }
            failed.try_push(turn).ok();
        }
        if best == -Value::INFINITE {
            best = self.value_without_turns(node.ply);
        }
        Ok((best, best_turn))
    }

    /// Searches the first turn with the whole window. A later one gets a reduced null-window search,
    /// and is searched again, deeper and then wider, only while it keeps beating alpha.
    #[inline(always)]
    pub(super) fn search_turn(&mut self, node: &Node, pick: Pick) -> Result<Value, Stopped> {
        let next = node.position.play_unchecked(pick.turn);
        self.memory.frames[node.ply].played = Some(pick);
        let (window, ply) = (node.window, node.ply + 1);
        // The check extension: answering a threat costs no depth, unless the line is already long.
        let is_extended = node.threat.is_some() && node.depth > 0 && node.ply < self.iteration;
        let depth = node.depth - i32::from(!is_extended);
        if pick.rank > 0 {
            let null_window = Window::above(window.alpha).flipped();
            let reduced = depth - reduction(node, pick).min(depth.max(0));
            let mut value = -self.search(&next, null_window, reduced, ply)?;
            if value > window.alpha && reduced < depth {
                value = -self.search(&next, null_window, depth, ply)?;
            }
            if value <= window.alpha || !window.is_open() {
                return Ok(value);
            }
        }
        Ok(-self.search(&next, window.flipped(), depth, ply)?)
    }

    /// Updates the killer, the countermove and the history after a beta cutoff.
    fn remember_cutoff(&mut self, node: &Node, turn: Turn, failed: &[Turn]) {
        let color = node.position.side_to_play();
        let step = tuning::history_step() * node.depth.max(1);
        self.memory.frames[node.ply].killer = Some(turn);
        if let Some(last) = self.last_pick(node.ply) {
            self.memory.history.set_counter(!color, last.turn, turn);
        }
        self.memory.history.reward(color, turn, 2 * step);
        for &turn in failed {
            self.memory.history.reward(color, turn, -step);
        }
    }
}

/// An entry's value, if the node is no PV node and may return that value without a search.
fn table_cutoff(node: &Node, entry: Entry) -> Option<Value> {
    let value = entry.value.delayed(node.ply as i32);
    let is_trusted = match entry.value.plies_to_goal() {
        Some(plies) if may_draw_before(node.position, plies) => false,
        // A proven goal holds at any depth.
        Some(_) if value.is_win() && value >= node.window.beta => true,
        Some(_) if value.is_loss() && value <= node.window.alpha => true,
        _ => i32::from(entry.depth) >= node.depth,
    };
    let answers = match entry.bound {
        Bound::Exact => true,
        Bound::AtLeast => value >= node.window.beta,
        Bound::AtMost => value <= node.window.alpha,
    };
    (is_trusted && answers && !node.window.is_open()).then_some(value)
}
