//! The transposition table that a proof's threads share, and their marks on the work under way.

use std::array;
use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use taka_movegen::{Position, QUIET_TURN_LIMIT};

use crate::allocation::allocate;
use crate::hashing::scramble;

/// Most proofs are over in less time than it takes to clear the large tier.
const TIER_MEGABYTES: [usize; 2] = [1, 64];
/// The stores after which the small tier is about half full.
const SMALL_TIER_STORES: u64 = 1 << 16;
const CLAIMS: usize = 1024;

/// An entry is a key's hash, whose lowest byte gives way to its plies and to this bit.
const IS_GOAL: u64 = 1;
const LOW_BYTE: u64 = 0xff;

/// A question for the table: whether a goal is forced within so many plies of a position.
#[derive(Clone, Copy)]
pub(super) struct Key {
    hash: u64,
    plies: u32,
}

impl Key {
    /// The count of quiet turns is part of the key only where the draw is within reach.
    pub(super) fn new(position: &Position, plies: u32) -> Self {
        let until_draw = QUIET_TURN_LIMIT.saturating_sub(position.quiet_turns()).min(plies);
        let question = u64::from(plies) << u8::BITS | u64::from(until_draw);
        Self { hash: position.hash() ^ scramble(question), plies }
    }

    fn entry(self) -> u64 {
        self.hash & !LOW_BYTE | (2 * u64::from(self.plies)).min(LOW_BYTE - IS_GOAL)
    }

    /// The index comes from the low bits, so that those which an entry lacks still count.
    fn bucket(self, tier: &[Bucket]) -> Option<&Bucket> {
        tier.get(self.hash as usize & tier.len().wrapping_sub(1))
    }
}

/// The entry with the most plies so far, and the latest of the others.
type Bucket = [AtomicU64; 2];

pub(super) struct Table {
    /// Each is made at its first store. One for which there is no memory stays empty.
    tiers: [OnceLock<Vec<Bucket>>; 2],
    small_stores: AtomicU64,
    claims: [AtomicU64; CLAIMS],
}

impl Table {
    pub(super) fn new() -> Self {
        Self {
            tiers: Default::default(),
            small_stores: AtomicU64::new(0),
            claims: array::from_fn(|_| AtomicU64::new(0)),
        }
    }

    pub(super) fn is_goal(&self, key: Key) -> Option<bool> {
        let buckets = self.tiers.iter().filter_map(|tier| key.bucket(tier.get()?));
        let mut entries = buckets.flatten().map(|entry| entry.load(Relaxed));
        entries.find(|entry| entry & !IS_GOAL == key.entry()).map(|entry| entry & IS_GOAL != 0)
    }

    pub(super) fn store(&self, key: Key, is_goal: bool) {
        let is_large = self.tiers[1].get().is_some()
            || self.small_stores.fetch_add(1, Relaxed) >= SMALL_TIER_STORES;
        let size = usize::from(is_large);
        let tier =
            self.tiers[size].get_or_init(|| allocate(TIER_MEGABYTES[size], 1).unwrap_or_default());
        let Some([deepest, latest]) = key.bucket(tier) else { return };
        let is_deeper = key.entry() & LOW_BYTE > deepest.load(Relaxed) & LOW_BYTE;
        let slot = if is_deeper { deepest } else { latest };
        slot.store(key.entry() | u64::from(is_goal), Relaxed);
    }

    /// Marks a question as this thread's, unless another is at work on it. A mark that is lost or
    /// mistaken costs only time.
    pub(super) fn claim(&self, key: Key) -> Option<Claim<'_>> {
        let mark = &self.claims[key.hash as usize % CLAIMS];
        (mark.swap(key.hash, Relaxed) != key.hash).then(|| Claim(mark))
    }
}

/// A mark that lasts until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
