//! Which games of a run have been seen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use bitvec::BitArr;

const PAGE: usize = 1024;

/// A bit for each game, in pages, so that an absurd number costs one page and not all below it.
#[derive(Debug, Default)]
pub(super) struct Rounds(BTreeMap<u64, BitArr!(for PAGE)>);

impl Rounds {
    /// Tells whether `round` is new.
    pub(super) fn insert(&mut self, round: u64) -> bool {
        let page = self.0.entry(round / PAGE as u64).or_default();
        !page.replace((round % PAGE as u64) as usize, true)
    }

    pub(super) fn last(&self) -> Option<u64> {
        self.seen().last()
    }

    /// The gaps from 1 to `last`, which is no lower than any that has been seen.
    pub(super) fn missing(&self, last: u64) -> impl Iterator<Item = RangeInclusive<u64>> {
        let starts = std::iter::once(0).chain(self.seen());
        let ends = self.seen().map(|round| round - 1).chain([last]);
        starts.zip(ends).filter(|(before, end)| before < end).map(|(before, end)| before + 1..=end)
    }

    fn seen(&self) -> impl Iterator<Item = u64> {
        self.0.iter().flat_map(|(number, page)| {
            page.iter_ones().map(move |index| number * PAGE as u64 + index as u64)
        })
    }
}
