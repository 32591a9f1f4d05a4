//! The policy's logits for recent lists of turns. Deepening, re-searches, widening and the next
//! search all come back to the same positions.

use prefetch_index::prefetch_index;

use crate::allocation::boxed;

const ENTRIES: usize = 1 << 12;
/// The logits that are kept. More would no longer stay near the CPU.
const CAPACITY: u64 = 1 << 18;

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The position's hash, mixed with the length of its list.
    key: u64,
    /// What [`LogitCache::written`] was before that list.
    start: u64,
}

pub(super) struct LogitCache {
    entries: Box<[Entry; ENTRIES]>,
    /// The lists, one after another. Once it is full they overwrite the oldest.
    ring: Vec<i16>,
    /// The logits that were ever put there, and the places that were skipped at its end.
    written: u64,
}

impl Default for LogitCache {
    fn default() -> Self {
        // An unused entry then counts as overwritten.
        let written = 2 * CAPACITY;
        Self { entries: boxed(Entry::default), ring: vec![0; CAPACITY as usize], written }
    }
}

impl LogitCache {
    /// Starts to bring a position's entry into the CPU's cache, so that other work hides the wait.
    #[inline(always)]
    pub(super) fn prefetch(&self, hash: u64) {
        prefetch_index(self.entries.as_slice(), place(hash));
    }

    /// Fills `logits` with those that were kept for a position, and tells whether there were as many.
    #[inline(always)]
    pub(super) fn recall(&self, hash: u64, logits: &mut [i32]) -> bool {
        let Entry { key, start } = self.entries[place(hash)];
        let is_known = key == hash ^ logits.len() as u64 && self.written - start <= CAPACITY;
        if is_known {
            for (logit, &kept) in logits.iter_mut().zip(&self.ring[(start % CAPACITY) as usize..]) {
                *logit = kept.into();
            }
        }
        is_known
    }

    /// Keeps a list unless it has a logit beyond 16 bits, as trained weights give none.
    #[inline(always)]
    pub(super) fn keep(&mut self, hash: u64, logits: &[i32]) {
        let len = logits.len() as u64;
        if self.written % CAPACITY + len > CAPACITY {
            self.written = self.written.next_multiple_of(CAPACITY);
        }
        let (start, mut lost_bits) = (self.written, 0);
        for (kept, &logit) in self.ring[(start % CAPACITY) as usize..].iter_mut().zip(logits) {
            *kept = logit as i16;
            lost_bits |= logit ^ i32::from(*kept);
        }
        self.written += len;
        if lost_bits == 0 {
            self.entries[place(hash)] = Entry { key: hash ^ len, start };
        }
    }
}

#[inline(always)]
fn place(hash: u64) -> usize {
    hash as usize % ENTRIES
}

#[cfg(test)]
mod tests {
    use super::{CAPACITY, LogitCache};
    use crate::hashing::mix;

    fn recalled(cache: &LogitCache, hash: u64, len: usize) -> Option<Vec<i32>> {
        let mut logits = vec![0; len];
        cache.recall(hash, &mut logits).then_some(logits)
    }

    #[test]
    fn a_list_comes_back_whole_until_it_is_overwritten() {
        const LEN: u64 = 1_000;
        let list = |hash| (0..LEN).map(|place| (mix(hash * LEN + place) as i16).into()).collect();
        let (mut cache, lists) =
            (LogitCache::default(), (0..600).map(list).collect::<Vec<Vec<_>>>());
        for (hash, logits) in (0..).zip(&lists) {
            cache.keep(hash, logits);
        }
        for (hash, logits) in (0..).zip(&lists) {
            let is_recent = lists.len() as u64 - hash <= CAPACITY / LEN;
            assert_eq!(recalled(&cache, hash, logits.len()).as_ref(), is_recent.then_some(logits));
        }
    }

    #[test]
    fn a_list_of_another_length_or_with_a_huge_logit_is_unknown() {
        let mut cache = LogitCache::default();
        cache.keep(7, &[1, -2, 3]);
        cache.keep(8, &[1, -40_000, 3]);
        assert_eq!(recalled(&cache, 7, 3), Some(vec![1, -2, 3]));
        assert_eq!([recalled(&cache, 7, 2), recalled(&cache, 8, 3)], [None, None]);
    }
}
