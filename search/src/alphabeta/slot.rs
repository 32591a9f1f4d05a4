//! A place for a key and 64 bits of data, which threads read and write without a lock.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// `check` is the key XOR the data, so a slot that two threads have each half written matches no key.
#[derive(Default)]
#[repr(align(16))]
pub(super) struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline(always)]
    pub(super) fn read(&self, key: u64) -> Option<u64> {
        let data = self.data();
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }

    /// The data, whichever key it is for.
    #[inline(always)]
    pub(super) fn data(&self) -> u64 {
        self.data.load(Relaxed)
    }

    #[inline(always)]
    pub(super) fn write(&self, key: u64, data: u64) {
        self.check.store(key ^ data, Relaxed);
        self.data.store(data, Relaxed);
    }
}
