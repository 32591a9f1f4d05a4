//! What some games say together about their rules.

use std::collections::HashMap;
use std::sync::Arc;

use taka_movegen::{Rules, Setting, Switch};

use super::Constraint;
use super::replay::Witness;
use super::sets::{Sets, every_setting};
use super::strictest::strictest;

/// The sets that explain some games.
///
/// If the games contradict each other, it speaks of the sets that explain the most of them. Every
/// game is either explained by [`rules`](Self::rules) or [`unexplained`](Self::unexplained).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Of the sets that explain the games, one that turns the fewest switches.
    pub rules: Rules,
    /// Of the same sets, one that allows the fewest turns in the games' positions.
    pub strictest: Rules,
    /// How many sets explain the games.
    pub sets: usize,
    /// How many games they explain.
    pub explained: usize,
    /// Each setting that none of those sets has, in the order of the switches.
    pub exclusions: Vec<Exclusion>,
    /// The games that are left out, in order.
    pub unexplained: Vec<Unexplained>,
}

/// A setting that the games rule out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exclusion {
    /// The setting.
    pub setting: Setting,
    /// The turn that rules it out, given the turns before it.
    pub witness: Witness,
}

/// A game that the sets of a [`Verdict`] do not explain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unexplained {
    /// The turn at which the last set fails.
    pub witness: Witness,
    /// A set that explains this game alone, if it only contradicts other games.
    pub alone: Option<Rules>,
}

impl Verdict {
    /// The settings of a switch that remain possible, the standard one first.
    pub fn possible(&self, switch: Switch) -> impl Iterator<Item = Setting> {
        let is_excluded = |setting| self.exclusions.iter().any(|it| it.setting == setting);
        switch.settings().iter().copied().filter(move |&setting| !is_excluded(setting))
    }

    pub(super) fn on(games: &[Constraint]) -> Self {
        let rules = most_explaining(games).nearest().unwrap_or_default();
        let chosen = Sets::only(rules);
        let (explained, others): (Vec<_>, Vec<_>) =
            games.iter().enumerate().partition(|(_, game)| game.sets.meets(&chosen));
        let sets =
            explained.iter().fold(Sets::all(), |sets, (_, game)| sets.intersection(&game.sets));
        let replays: Vec<_> = explained.iter().map(|(_, game)| &game.replay).collect();
        let excluded = every_setting().filter(|&setting| !sets.meets(Sets::with(setting)));
        Self {
            rules,
            strictest: strictest(&sets, &replays).unwrap_or(rules),
            sets: sets.iter().count(),
            explained: explained.len(),
            exclusions: excluded.map(|setting| Exclusion::of(setting, &explained)).collect(),
            unexplained: others
                .into_iter()
                .map(|(index, game)| Unexplained::of(index, game, &sets))
                .collect(),
        }
    }
}

/// The sets that explain the greatest number of games.
fn most_explaining(games: &[Constraint]) -> Sets {
    let mut votes = HashMap::new();
    for game in games {
        votes.entry(Arc::as_ptr(&game.sets)).or_insert((&*game.sets, 0)).1 += 1;
    }
    Sets::most_voted(votes.into_values())
}

impl Exclusion {
    /// Prefers a game that rules the setting out without the help of others.
    fn of(setting: Setting, games: &[(usize, &Constraint)]) -> Self {
        let mut left = Sets::with(setting).clone();
        let decisive = games.iter().find(|(_, game)| !game.sets.meets(&left));
        let last_straw = || {
            games.iter().find(|(_, game)| {
                let is_last = !left.meets(&game.sets);
                if !is_last {
                    left = left.clone().intersection(&game.sets);
                }
                is_last
            })
        };
        let (index, game) = decisive.or_else(last_straw).expect("the games rule it out");
        let witness = game.replay.witness_against(&left, *index).expect("this game does");
        Self { setting, witness }
    }
}

impl Unexplained {
    fn of(index: usize, game: &Constraint, verdict: &Sets) -> Self {
        let alone = game.sets.nearest();
        let doubted = if alone.is_some() { verdict } else { &Sets::all() };
        let witness =
            game.replay.witness_against(doubted, index).expect("none of them explains it");
        Self { witness, alone }
    }
}
