//! Groups the rule sets by what they make of one turn.
//!
//! At most six switches bear on any turn, so it is judged once for each way of setting those, and
//! not once for each set.

use std::sync::LazyLock;

use taka_movegen::Switch::{
    Activation, Chips, Circle, Collector, Kicks, Middle, Moves, Range, Return, Saves, Tackler,
    Tackles,
};
use taka_movegen::{Rules, Step, Switch};

use super::sets::Sets;

/// All the sets that agree with `rules` on some switches.
pub(super) struct Case {
    pub(super) rules: Rules,
    pub(super) sets: Sets,
}

/// The cases of a turn. Each set is in exactly one, and judges the turn as its `rules` do.
pub(super) fn cases_of(steps: &[Step]) -> &'static [Case] {
    macro_rules! by {
        ($($switch:expr),*) => {{
            static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| split_by(&[$($switch),*]));
            &CASES
        }};
    }
    match steps {
        [Step::Move { .. }] => by!(Moves),
        [Step::Move { .. }, ..] => by!(Moves, Kicks, Saves, Circle),
        [Step::Tackle { .. }, ..] => by!(Tackles, Tackler, Kicks, Saves, Circle),
        [Step::Activate { .. }, ..] => by!(Activation, Kicks, Saves, Circle),
        [Step::Return { .. }, ..] => by!(Return),
        [Step::Pass { .. } | Step::Kick { .. }] => by!(Kicks, Saves, Circle),
        [Step::Pass { .. }, ..] => by!(Kicks, Saves, Circle, Range, Chips, Middle),
        [Step::Kick { .. }, ..] => by!(Kicks, Circle, Range, Collector),
        _ => by!(),
    }
}

fn split_by(switches: &[Switch]) -> Vec<Case> {
    let whole = vec![Case { rules: Rules::STANDARD, sets: Sets::all() }];
    switches
        .iter()
        .fold(whole, |cases, &switch| cases.iter().flat_map(|case| case.split_by(switch)).collect())
}

impl Case {
    fn split_by(&self, switch: Switch) -> impl Iterator<Item = Self> {
        switch.settings().iter().map(|&setting| Self {
            rules: self.rules.with(setting),
            sets: self.sets.clone().intersection(Sets::with(setting)),
        })
    }
}
