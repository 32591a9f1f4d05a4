//! Perft's lock-free hash table of subtree counts.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::position::Position;

const DEPTH_KEY: u64 = 0x9e37_79b9_7f4a_7c15;

/// The memory for a perft table was not to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot allocate a table of {0} MB")]
pub struct PerftTableError(usize);

/// `check` is the key combined with the count, so that a torn entry matches no key.
#[derive(Debug, Default)]
struct Entry {
    check: AtomicU64,
    count: AtomicU64,
}

#[derive(Debug)]
pub(super) struct Table(Vec<Entry>);

impl Table {
    pub(super) fn new(megabytes: usize) -> Result<Self, PerftTableError> {
        let len = (megabytes.saturating_mul(1 << 20) / size_of::<Entry>()).max(1);
        let mut entries = Vec::new();
        entries.try_reserve_exact(len).map_err(|_| PerftTableError(megabytes))?;
        entries.resize_with(len, Entry::default);
        Ok(Self(entries))
    }

    fn locate(&self, position: &Position, depth: u32) -> (&Entry, u64) {
        let key = position.hash() ^ DEPTH_KEY.wrapping_mul(u64::from(depth));
        let index = (u128::from(key) * self.0.len() as u128) >> u64::BITS;
        (&self.0[index as usize], key)
    }

    pub(super) fn get(&self, position: &Position, depth: u32) -> Option<u128> {
        let (entry, key) = self.locate(position, depth);
        let count = entry.count.load(Relaxed);
        (entry.check.load(Relaxed) ^ count == key).then_some(count.into())
    }

    /// A count too large for an entry is not kept.
    pub(super) fn put(&self, position: &Position, depth: u32, count: u128) {
        if let Ok(count) = u64::try_from(count) {
            let (entry, key) = self.locate(position, depth);
            entry.check.store(key ^ count, Relaxed);
            entry.count.store(count, Relaxed);
        }
    }
}
