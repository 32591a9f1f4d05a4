//! The evaluation cache. Deepening, re-searches and transpositions bring a search back to the same
//! positions, and most of a leaf's cost is in looking for goals and running the network.

use taka_movegen::Position;

use crate::allocation::boxed;
use crate::model::Assessment;
use crate::score::value::Value;

/// A cache of this size still stays near the CPU.
const INDEX_BITS: u32 = 14;

/// The assessments of *calm* positions: those in which neither side has a goal at hand.
pub(super) struct EvalCache(Box<[Entry; 1 << INDEX_BITS]>);

/// It holds the whole hash, since a false hit would hide a goal.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
struct Entry {
    hash: u64,
    value: u16,
    risk: u8,
    hope: u8,
}

impl Default for EvalCache {
    fn default() -> Self {
        Self(boxed(Entry::default()))
    }
}

impl EvalCache {
    /// The position's assessment, if it is known to be calm.
    #[inline(always)]
    pub(super) fn get(&self, position: &Position) -> Option<Assessment> {
        let Entry { hash, value, risk, hope } = self.0[index(position)];
        (hash == position.hash()).then(|| Assessment { value: Value::from_bits(value), risk, hope })
    }

    #[inline(always)]
    pub(super) fn put(
        &mut self,
        position: &Position,
        Assessment { value, risk, hope }: Assessment,
    ) {
        self.0[index(position)] =
            Entry { hash: position.hash(), value: value.to_bits(), risk, hope };
    }
}

#[inline(always)]
fn index(position: &Position) -> usize {
    position.hash() as usize % (1 << INDEX_BITS)
}
