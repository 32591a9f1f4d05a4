//! The evaluation cache. Deepening, re-searches and transpositions bring a search back to the same
//! positions, and most of a leaf's cost is in looking for goals and running the network.

use taka_movegen::Position;

use crate::allocation::boxed;
use crate::score::value::Value;

/// A cache of this size still stays near the CPU.
const INDEX_BITS: u32 = 15;
const VALUE_MASK: u64 = u16::MAX as u64;

/// The values of *calm* positions: those in which neither side has a goal at hand.
///
/// An entry is a hash with the value in place of its low bits, which have chosen the entry.
pub(super) struct EvalCache(Box<[u64; 1 << INDEX_BITS]>);

impl Default for EvalCache {
    fn default() -> Self {
        Self(boxed(0))
    }
}

impl EvalCache {
    /// The position's static value, if it is known to be calm.
    #[inline(always)]
    pub(super) fn get(&self, position: &Position) -> Option<Value> {
        let entry = self.0[index(position)];
        ((entry ^ position.hash()) & !VALUE_MASK == 0).then(|| Value::from_bits(entry as u16))
    }

    #[inline(always)]
    pub(super) fn put(&mut self, position: &Position, value: Value) {
        self.0[index(position)] = position.hash() & !VALUE_MASK | u64::from(value.to_bits());
    }
}

#[inline(always)]
fn index(position: &Position) -> usize {
    position.hash() as usize % (1 << INDEX_BITS)
}
