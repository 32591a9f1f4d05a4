//! A bit set of rule sets.

use std::sync::LazyLock;

use bitvec::vec::BitVec;
use taka_movegen::{Rules, Setting, Switch};

/// Every set, nearest to the standard one first. A set's place here is its bit.
static EVERY_SET: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let mut sets: Vec<Rules> = Rules::all().collect();
    sets.sort_by_cached_key(|rules| rules.changes().count());
    sets
});

/// The sets that have each setting, in the order of [`every_setting`].
static WITH_SETTING: LazyLock<Vec<Sets>> = LazyLock::new(|| {
    let with = |setting| Sets::filtered(|_, rules| rules.has(setting));
    every_setting().map(with).collect()
});

pub(super) fn every_setting() -> impl Iterator<Item = Setting> {
    Switch::ALL.iter().flat_map(|switch| switch.settings()).copied()
}

/// The sets are combined a word at a time. The spare bits of the last word stay zero.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sets(BitVec);

impl Sets {
    pub(super) fn all() -> Self {
        let mut bits = BitVec::repeat(true, EVERY_SET.len());
        bits.set_uninitialized(false);
        Self(bits)
    }

    pub(super) fn with(setting: Setting) -> &'static Self {
        let place = every_setting().position(|other| other == setting);
        &WITH_SETTING[place.expect("every setting belongs to a switch")]
    }

    pub(super) fn only(rules: Rules) -> Self {
        Self::filtered(|_, other| other == rules)
    }

    /// The sets that the greatest number of the `votes` hold.
    pub(super) fn most_voted<'a>(votes: impl Iterator<Item = (&'a Self, usize)>) -> Self {
        let mut totals = vec![0; EVERY_SET.len()];
        for (sets, count) in votes {
            sets.0.iter_ones().for_each(|place| totals[place] += count);
        }
        let most = totals.iter().max();
        Self::filtered(|place, _| Some(&totals[place]) == most)
    }

    fn filtered(keep: impl Fn(usize, Rules) -> bool) -> Self {
        let word = |(index, sets): (usize, &[Rules])| {
            let first = index * usize::BITS as usize;
            let bit = |(bit, &rules)| usize::from(keep(first + bit, rules)) << bit;
            sets.iter().enumerate().map(bit).sum::<usize>()
        };
        let words = EVERY_SET.chunks(usize::BITS as usize).enumerate().map(word);
        let mut bits = BitVec::from_vec(words.collect());
        bits.truncate(EVERY_SET.len());
        Self(bits)
    }

    /// The sets, nearest to the standard one first.
    pub(super) fn iter(&self) -> impl Iterator<Item = Rules> {
        self.0.iter_ones().map(|place| EVERY_SET[place])
    }

    /// One that turns the fewest switches.
    pub(super) fn nearest(&self) -> Option<Rules> {
        self.iter().next()
    }

    pub(super) fn meets(&self, other: &Self) -> bool {
        self.words().iter().zip(other.words()).any(|(own, other)| own & other != 0)
    }

    pub(super) fn intersection(mut self, other: &Self) -> Self {
        self.combine(other, |own, other| own & other);
        self
    }

    pub(super) fn union(mut self, other: &Self) -> Self {
        self.combine(other, |own, other| own | other);
        self
    }

    pub(super) fn remove(&mut self, other: &Self) {
        self.combine(other, |own, other| own & !other);
    }

    fn combine(&mut self, other: &Self, operation: impl Fn(usize, usize) -> usize) {
        for (own, &other) in self.0.as_raw_mut_slice().iter_mut().zip(other.words()) {
            *own = operation(*own, other);
        }
    }

    fn words(&self) -> &[usize] {
        self.0.as_raw_slice()
    }
}

/// By words, since a `BitVec` hashes bit by bit.
impl std::hash::Hash for Sets {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.words().hash(state);
    }
}
