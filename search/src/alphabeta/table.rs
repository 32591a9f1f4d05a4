//! The transposition table that all threads share, without locks.

use prefetch_index::prefetch_index;
use taka_movegen::Turn;

use super::node::PLY;
use super::slot::Slot;
use crate::SettingsError;
use crate::allocation::allocate;
use crate::value::Value;

/// How a stored value stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) turn: Option<Turn>,
    /// A forced goal is counted from the entry's own position, and not from the root.
    pub(super) value: Value,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

/// A stored depth is rounded up to this.
const DEPTH_GRAIN: i32 = PLY / 4;
/// An entry of this search gives way to one for the same position that is no shallower than this.
const REPLACEMENT_SLACK: i32 = 2 * PLY;

const VALUE_SHIFT: u32 = 32;
const DEPTH_SHIFT: u32 = 48;
const BOUND_SHIFT: u32 = 56;
const AGE_SHIFT: u32 = 58;
const AGES: u64 = 1 << (u64::BITS - AGE_SHIFT);

impl Entry {
    fn pack(self, age: u64) -> u64 {
        u64::from(self.turn.map_or(0, Turn::to_bits))
            | u64::from(self.value.to_bits()) << VALUE_SHIFT
            | u64::from(((self.depth + DEPTH_GRAIN - 1) / DEPTH_GRAIN).min(u8::MAX.into()) as u8)
                << DEPTH_SHIFT
            | (self.bound as u64) << BOUND_SHIFT
            | age << AGE_SHIFT
    }

    #[inline(always)]
    fn unpack(bits: u64) -> Self {
        Self {
            turn: Turn::from_bits(bits as u32),
            value: Value::from_bits((bits >> VALUE_SHIFT) as u16),
            depth: i32::from((bits >> DEPTH_SHIFT) as u8) * DEPTH_GRAIN,
            bound: match bits >> BOUND_SHIFT & 3 {
                0 => Bound::Exact,
                1 => Bound::Lower,
                _ => Bound::Upper,
            },
        }
    }
}

#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

const _: () = assert!(size_of::<Bucket>() == 64, "a bucket is one cache line");

pub(super) struct Table {
    buckets: Vec<Bucket>,
    /// The generation, which counts searches. It is zero only while the table is empty.
    age: u64,
}

impl Table {
    pub(super) fn new(megabytes: usize) -> Result<Self, SettingsError> {
        Ok(Self { buckets: allocate(megabytes, 1)?, age: 0 })
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.age) != 0 {
            self.buckets.fill_with(Bucket::default);
        }
    }

    pub(super) fn begin_search(&mut self) {
        self.age = self.age % (AGES - 1) + 1;
    }

    /// The high half of the key times the number of buckets, which fits 32 bits. WebAssembly has no
    /// instruction for the whole product.
    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        let (len, high, low) = (self.buckets.len() as u64, key >> u32::BITS, u64::from(key as u32));
        ((high * len + ((low * len) >> u32::BITS)) >> u32::BITS) as usize
    }

    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.buckets[self.place(key)].0
    }

    /// Starts to bring a key's entries into the CPU's cache, so that other work hides the wait.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        prefetch_index(&self.buckets, self.place(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| slot.read(key)).map(Entry::unpack)
    }

    /// Replaces the position's own entry, or else the shallowest, those of earlier searches first.
    pub(super) fn put(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        // One number for each slot, with its place last, lets the least be found without a branch.
        let worth = |(place, slot): (usize, &Slot)| {
            let (data, is_other) = (slot.data(), slot.read(key).is_none());
            let is_fresh = data >> AGE_SHIFT == self.age;
            u32::from_be_bytes([
                is_other.into(),
                is_fresh.into(),
                (data >> DEPTH_SHIFT) as u8,
                place as u8,
            ])
        };
        let least = bucket.iter().enumerate().map(worth).fold(u32::MAX, u32::min);
        let slot = &bucket[least as usize % bucket.len()];
        if let Some(data) = slot.read(key) {
            let old = Entry::unpack(data);
            let is_deeper =
                data >> AGE_SHIFT == self.age && old.depth > entry.depth + REPLACEMENT_SLACK;
            if is_deeper && entry.bound != Bound::Exact && entry.value.plies_to_goal().is_none() {
                return;
            }
            entry.turn = entry.turn.or(old.turn);
        }
        slot.write(key, entry.pack(self.age));
    }

    /// Thousandths of the slots that this search has written, judged from a sample.
    pub(super) fn fullness(&self) -> u32 {
        let sample = self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000);
        sample.filter(|slot| slot.data() >> AGE_SHIFT == self.age).count() as u32
    }
}
