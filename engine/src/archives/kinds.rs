//! The names of the kinds of turn, and counts by kind.

use taka_movegen::TurnKind;

pub(crate) const KINDS: [(TurnKind, &str); 12] = [
    (TurnKind::Move, "move"),
    (TurnKind::Pickup, "pickup"),
    (TurnKind::Dribble, "dribble"),
    (TurnKind::Face, "turn"),
    (TurnKind::Pass, "pass"),
    (TurnKind::PassIntoSpace, "pass into space"),
    (TurnKind::Collect, "pass and collect"),
    (TurnKind::Shot, "shot"),
    (TurnKind::OneTwo, "one-two"),
    (TurnKind::Tackle, "tackle"),
    (TurnKind::Activation, "activation"),
    (TurnKind::Return, "return"),
];

/// What statistics and questions call a kind of turn, such as `one-two` or `pass into space`.
pub fn kind_name(kind: TurnKind) -> &'static str {
    KINDS.iter().find(|&&(known, _)| known == kind).map_or("other", |&(_, name)| name)
}

/// A count for each of [`KINDS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct KindCounts([u64; KINDS.len()]);

impl KindCounts {
    pub(super) fn add(&mut self, kind: TurnKind) {
        if let Some(index) = KINDS.iter().position(|&(known, _)| known == kind) {
            self.0[index] += 1;
        }
    }

    pub(super) fn add_all(&mut self, others: &Self) {
        self.0.iter_mut().zip(others.0).for_each(|(count, more)| *count += more);
    }

    /// The name and the count of each kind that has come.
    pub(super) fn named(&self) -> impl Iterator<Item = (&'static str, u64)> {
        KINDS
            .iter()
            .zip(self.0)
            .filter(|(_, count)| *count > 0)
            .map(|(kind, count)| (kind.1, count))
    }
}
