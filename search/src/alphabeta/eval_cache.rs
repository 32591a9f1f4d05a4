//! The evaluation cache. Deepening, re-searches and transpositions bring a search back to the same
//! positions, and most of a leaf's cost is in looking for goals and running the network.

use std::iter;

use prefetch_index::prefetch_index;
use taka_movegen::Position;

use super::slot::Slot;
use taka_model::Assessment;

/// So many slots for each thread still stay near the CPU.
const SLOTS_FOR_A_THREAD: usize = 1 << 16;

/// What is known of a calm position.
#[derive(Clone, Copy)]
pub(super) struct Calm {
    pub(super) assessment: Assessment,
    /// Whether its turns have been searched. If not, the transposition table is unlikely to have it.
    pub(super) is_searched: bool,
}

/// The assessments of *calm* positions: those in which neither side has a goal at hand.
///
/// A slot holds the whole hash, since a false hit would hide a goal.
pub(super) struct EvalCache(Box<[Slot]>);

impl EvalCache {
    pub(super) fn new(threads: usize) -> Self {
        Self(iter::repeat_with(Slot::default).take(slots_for(threads)).collect())
    }

    /// Keeps what it knows unless so many threads need another size.
    pub(super) fn resize(&mut self, threads: usize) {
        if self.0.len() != slots_for(threads) {
            *self = Self::new(threads);
        }
    }

    pub(super) fn clear(&mut self) {
        self.0.fill_with(Slot::default);
    }

    /// `None` unless the position is known to be calm.
    #[inline(always)]
    pub(super) fn get(&self, position: &Position) -> Option<Calm> {
        let bits = self.slot(position).read(position.hash())?;
        let [low, high, downside, upside, is_searched, ..] = bits.to_le_bytes();
        let assessment = Assessment { cp: i16::from_le_bytes([low, high]), downside, upside };
        Some(Calm { assessment, is_searched: is_searched != 0 })
    }

    #[inline(always)]
    pub(super) fn put(&self, position: &Position, Calm { assessment, is_searched }: Calm) {
        let (Assessment { downside, upside, .. }, [low, high]) =
            (assessment, assessment.cp.to_le_bytes());
        let bytes = [low, high, downside, upside, is_searched.into(), 0, 0, 0];
        self.slot(position).write(position.hash(), u64::from_le_bytes(bytes));
    }

    /// Starts to bring a position's slot into the CPU's cache, so that other work hides the wait.
    #[inline(always)]
    pub(super) fn prefetch(&self, position: &Position) {
        prefetch_index(&self.0, self.place(position));
    }

    #[inline(always)]
    fn slot(&self, position: &Position) -> &Slot {
        &self.0[self.place(position)]
    }

    #[inline(always)]
    fn place(&self, position: &Position) -> usize {
        position.hash() as usize & (self.0.len() - 1)
    }
}

fn slots_for(threads: usize) -> usize {
    SLOTS_FOR_A_THREAD * threads.next_power_of_two()
}
