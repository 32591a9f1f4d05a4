//! The tree that all threads share: atomic nodes in an arena of fixed size.

use std::hint::cold_path;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU16, AtomicU32, AtomicU64, AtomicUsize};

use prefetch_index::prefetch_index;
use taka_movegen::Turn;

use crate::value::Value;

/// The fixed-point unit of a reward and of a prior.
const ONE: f32 = u16::MAX as f32;
/// The unit of a minimax reward, which has to fit in one byte.
const MINIMAX_ONE: f32 = u8::MAX as f32;
/// The root's place. Nothing links to the root, so as a link it means "none".
const ROOT: u32 = 0;
/// The link to a sibling in the very next place. The CPU foresees it, and need not wait to read it.
const ADJACENT: u32 = u32::MAX;

/// The nodes that are kept free, which are more than any one expansion adds.
const HEADROOM: usize = 2048;

/// The children that are fetched before a node is visited.
const LOOK_AHEAD: usize = 6;

/// A position, seen by the side that has just played `turn` to reach it.
#[derive(Default)]
#[repr(align(32))]
pub(super) struct Node {
    rewards: AtomicU64,
    /// Counted on the way down, which makes a playout under way a virtual loss to other threads.
    visits: AtomicU32,
    turn: AtomicU32,
    first_child: AtomicU32,
    next_sibling: AtomicU32,
    prior: AtomicU16,
    /// The prior of the best turn that has no child yet, or zero if every turn has one.
    unseen_prior: AtomicU16,
    /// A proven value with its goal counted from the parent, or zero.
    proof: AtomicU16,
    /// Follows the static reward at the end of the line that is best for both sides.
    minimax: AtomicU8,
    is_growing: AtomicBool,
}

const _: () = assert!(size_of::<Node>() == 32);

fn fixed_prior(prior: f32) -> u16 {
    ((prior * ONE) as u16).max(1)
}

impl Node {
    /// Makes this a leaf that has been visited once.
    pub(super) fn reset(&self, turn: Option<Turn>, prior: f32, reward: f32) {
        self.rewards.store((reward * ONE) as u64, Relaxed);
        self.visits.store(1, Relaxed);
        self.set_minimax(reward);
        self.turn.store(turn.map_or(0, Turn::to_bits), Relaxed);
        self.first_child.store(ROOT, Relaxed);
        self.next_sibling.store(ROOT, Relaxed);
        self.prior.store(fixed_prior(prior), Relaxed);
        self.unseen_prior.store(u16::MAX, Relaxed);
        self.proof.store(0, Relaxed);
    }

    /// Takes over what was learnt about `other`, but not its children.
    pub(super) fn inherit(&self, other: &Self) {
        self.rewards.store(other.rewards.load(Relaxed), Relaxed);
        self.visits.store(other.visits(), Relaxed);
        self.set_minimax(other.minimax());
        self.proof.store(other.proof.load(Relaxed), Relaxed);
    }

    pub(super) fn turn(&self) -> Turn {
        Turn::from_bits(self.turn.load(Relaxed)).expect("only the root has no turn")
    }

    pub(super) fn visits(&self) -> u32 {
        self.visits.load(Relaxed)
    }

    /// The mean reward, from 0 for a loss to 1 for a win.
    pub(super) fn mean(&self) -> f32 {
        self.rewards.load(Relaxed) as i64 as f32 / (ONE * self.visits() as f32)
    }

    pub(super) fn minimax(&self) -> f32 {
        f32::from(self.minimax.load(Relaxed)) * (1.0 / MINIMAX_ONE)
    }

    /// The greatest minimax reward of some nodes.
    #[inline(always)]
    pub(super) fn best_minimax<'a>(nodes: impl Iterator<Item = &'a Self>) -> Option<f32> {
        let mut best = None;
        for node in nodes {
            best = best.max(Some(node.minimax.load(Relaxed)));
        }
        best.map(|best| f32::from(best) * (1.0 / MINIMAX_ONE))
    }

    pub(super) fn set_minimax(&self, reward: f32) {
        self.minimax.store((reward * MINIMAX_ONE + 0.5) as u8, Relaxed);
    }

    /// The mean, which is steady, mixed with the minimax reward, which sees a refutation sooner.
    pub(super) fn q(&self, weight: f32) -> f32 {
        self.puct(weight, 0.0)
    }

    /// The PUCT score: Q, plus the prior times `exploration` divided by the visits.
    #[inline(always)]
    pub(super) fn puct(&self, weight: f32, exploration: f32) -> f32 {
        let rewards = (1.0 - weight) * self.rewards.load(Relaxed) as i64 as f32;
        let bonus = exploration * f32::from(self.prior.load(Relaxed));
        (rewards + bonus) / (ONE * self.visits() as f32) + weight * self.minimax()
    }

    pub(super) fn prior(&self) -> f32 {
        f32::from(self.prior.load(Relaxed)) / ONE
    }

    pub(super) fn unseen_prior(&self) -> Option<f32> {
        Some(self.unseen_prior.load(Acquire))
            .filter(|&prior| prior > 0)
            .map(|prior| f32::from(prior) / ONE)
    }

    pub(super) fn set_unseen_prior(&self, prior: Option<f32>) {
        self.unseen_prior.store(prior.map_or(0, fixed_prior), Release);
    }

    pub(super) fn proof(&self) -> Option<Value> {
        Some(self.proof.load(Relaxed)).filter(|&bits| bits != 0).map(Value::from_bits)
    }

    pub(super) fn prove(&self, value: Value) {
        self.proof.store(value.to_bits(), Relaxed);
    }

    pub(super) fn begin_visits(&self, playouts: u32) {
        self.visits.fetch_add(playouts, Relaxed);
    }

    pub(super) fn end_visits(&self, total_reward: f32) {
        self.rewards.fetch_add((total_reward * ONE) as u64, Relaxed);
    }

    /// Runs `grow` unless another thread is adding children to this node.
    pub(super) fn exclusively<T>(&self, grow: impl FnOnce() -> T) -> Option<T> {
        if self.is_growing.swap(true, Acquire) {
            return None;
        }
        let result = grow();
        self.is_growing.store(false, Release);
        Some(result)
    }
}

/// The number of nodes in use. Every playout writes it, so it has a cache line of its own.
#[repr(align(64))]
struct Used(AtomicUsize);

pub(super) struct Tree {
    nodes: Vec<Node>,
    used: Used,
}

impl Tree {
    pub(super) fn new(nodes: Vec<Node>) -> Self {
        Self { nodes, used: Used(AtomicUsize::new(1)) }
    }

    pub(super) fn clear(&mut self) {
        *self.used.0.get_mut() = 1;
        self.root().reset(None, 1.0, 0.5);
    }

    pub(super) fn root(&self) -> &Node {
        &self.nodes[ROOT as usize]
    }

    /// Starts to bring a node's first children into the CPU's cache.
    #[inline(always)]
    pub(super) fn prefetch_children(&self, parent: &Node) {
        let first = parent.first_child.load(Relaxed) as usize;
        for place in (first..first + LOOK_AHEAD).step_by(2) {
            prefetch_index(&self.nodes, place);
        }
    }

    pub(super) fn children<'a>(
        &'a self,
        parent: &'a Node,
    ) -> impl Iterator<Item = &'a Node> + Clone {
        let mut place = parent.first_child.load(Acquire);
        std::iter::from_fn(move || {
            let child = (place != ROOT).then(|| &self.nodes[place as usize])?;
            let link = child.next_sibling.load(Acquire);
            if link == ADJACENT {
                place += 1;
            } else {
                cold_path();
                place = link;
            }
            Some(child)
        })
    }

    /// Gives `parent` more children, each set up by `fill` before any other thread can see it.
    /// Gives `None`, and changes nothing, if the arena is full.
    pub(super) fn append(
        &self,
        parent: &Node,
        count: usize,
        mut fill: impl FnMut(usize, &Node),
    ) -> Option<&[Node]> {
        let reserve = |used: usize| Some(used + count).filter(|&end| end <= self.nodes.len());
        let first = self.used.0.fetch_update(Relaxed, Relaxed, reserve).ok()?;
        let batch = &self.nodes[first..first + count];
        for (place, child) in batch.iter().enumerate() {
            fill(place, child);
            if place + 1 < count {
                child.next_sibling.store(ADJACENT, Relaxed);
            }
        }
        if count > 0 {
            let last_link =
                self.children(parent).last().map_or(&parent.first_child, |last| &last.next_sibling);
            last_link.store(first as u32, Release);
        }
        Some(batch)
    }

    pub(super) fn capacity(&self) -> u64 {
        self.nodes.len() as u64
    }

    /// Whether some node might no longer get its children.
    pub(super) fn is_crowded(&self) -> bool {
        self.used.0.load(Relaxed) + HEADROOM > self.nodes.len()
    }

    /// Thousandths of the arena in use.
    pub(super) fn fullness(&self) -> u32 {
        (self.used.0.load(Relaxed) as u64 * 1000 / self.capacity()) as u32
    }
}
