//! Statistics over games: results, lengths, openings and goals, for each rule set.

mod balance;
mod digest;
mod estimate;
mod figures;
mod flow;
mod html;
mod json;
mod results;
mod timeline;

use std::collections::{BTreeMap, HashSet};

use taka_movegen::{Color, Rules, Square};

use super::kinds::KindCounts;
use super::{Fingerprint, ReadGame, counted};
use crate::ratings::evidence::History;
pub(crate) use balance::Balance;
use balance::Means;
pub(crate) use digest::Digest;
pub(crate) use estimate::Estimate;
pub(crate) use figures::{Counts, LengthSummary, Lengths};
pub use results::Results;
pub(crate) use results::{RESULTS, Sample};
use timeline::Timelines;

/// Results, lengths, endings, openings and goals, summed over games.
///
/// Its figures are for the [rule set](Self::rules) of the first game, and each
/// [other set](Self::other_sets) has its own. To tell repeats it holds 128 bits for each game.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    rules: Rules,
    sample: Sample,
    means: Means,
    lengths: Lengths,
    endings: Counts,
    openings: Counts,
    turn_kinds: KindCounts,
    goal_kinds: KindCounts,
    shots: BTreeMap<Square, u64>,
    fingerprints: HashSet<Fingerprint>,
    history: History,
    timelines: Timelines,
    other_sets: BTreeMap<Rules, Statistics>,
}

impl Statistics {
    /// Counts a game.
    pub fn add(&mut self, game: &ReadGame) {
        self.count(&Digest::of(game.into(), game.record.notes()));
    }

    pub(crate) fn count(&mut self, game: &Digest) {
        let encounter = &game.encounter;
        if self.games() > 0 && encounter.rules != self.rules {
            return self.other_sets.entry(encounter.rules).or_default().count(game);
        }
        self.rules = encounter.rules;
        let novelty = self.history.add(encounter);
        self.sample.add(encounter.result, novelty);
        self.timelines.add(encounter, novelty);
        self.means.add(game, novelty);
        self.lengths.add(game.length);
        self.endings.add(&game.ending, 1);
        if !game.opening.is_empty() {
            self.openings.add(&game.opening, 1);
        }
        self.turn_kinds.add_all(&game.kinds);
        if let Some((scorer, turn)) = game.goal {
            self.goal_kinds.add(turn.kind());
            if let Some(square) = digest::shot_from(scorer, turn) {
                *self.shots.entry(square).or_default() += 1;
            }
        }
        self.fingerprints.insert(game.fingerprint);
    }

    /// The rule set that these figures are for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The figures for each other rule set.
    pub fn other_sets(&self) -> impl Iterator<Item = &Self> {
        self.other_sets.values()
    }

    /// Each set's figures, with its heading if there are several.
    pub(crate) fn sets(&self) -> impl Iterator<Item = (Option<String>, &Self)> {
        let heading = |set: &Self| format!("Under the rules \"{}\"", set.rules);
        let sets = std::iter::once(self).chain(self.other_sets());
        sets.map(move |set| ((!self.other_sets.is_empty()).then(|| heading(set)), set))
    }

    /// As in `40 games, 2000 turns, 0 duplicates`.
    pub(crate) fn summary(&self) -> String {
        let counts =
            [(self.games(), "game"), (self.turns(), "turn"), (self.duplicates(), "duplicate")];
        counts.map(|(count, noun)| counted(count, noun)).join(", ")
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.results().games()
    }

    /// The number of turns, both sides' counted.
    pub fn turns(&self) -> u64 {
        self.turn_kinds.named().map(|(_, count)| count).sum()
    }

    /// The number of games with the same start and the same turns as an earlier one.
    pub fn duplicates(&self) -> u64 {
        self.games() - self.fingerprints.len() as u64
    }

    /// Who won.
    pub fn results(&self) -> &Results {
        &self.sample.all
    }

    pub(crate) fn sample(&self) -> &Sample {
        &self.sample
    }

    /// How long the games are.
    pub(crate) fn lengths(&self) -> &Lengths {
        &self.lengths
    }

    /// The games by [termination](ReadGame::termination), or `unknown`.
    pub(crate) fn endings(&self) -> &Counts {
        &self.endings
    }

    /// The games by each side's first turn.
    pub(crate) fn openings(&self) -> &Counts {
        &self.openings
    }

    /// The turns by kind.
    pub(crate) fn turn_kinds(&self) -> Counts {
        by_name(&self.turn_kinds)
    }

    /// The turns that scored, by kind.
    pub(crate) fn goal_kinds(&self) -> Counts {
        by_name(&self.goal_kinds)
    }

    /// The goals by the square of the shot, Black's with the rows flipped.
    pub(crate) fn shots(&self) -> &BTreeMap<Square, u64> {
        &self.shots
    }

    /// The first row of a map of the shots: that of Black's end, unless a goal came from further.
    pub(crate) fn first_row_of_shots(&self) -> u8 {
        let end = Square::all().filter(|square| square.is_in_end_of(Color::Black));
        end.chain(self.shots.keys().copied()).map(Square::row).min().unwrap_or(0)
    }

    /// A page with charts that needs no other file, as `taka stats --html` writes it.
    pub fn to_html(&self, title: &str) -> String {
        std::fmt::from_fn(|f| html::write(self, title, f)).to_string()
    }

    /// All the figures as one JSON object, as `taka stats --json` prints it.
    pub fn to_json(&self) -> String {
        json::report(self).to_string()
    }
}

impl<'a> Extend<&'a ReadGame> for Statistics {
    fn extend<I: IntoIterator<Item = &'a ReadGame>>(&mut self, games: I) {
        games.into_iter().for_each(|game| self.add(game));
    }
}

impl FromIterator<ReadGame> for Statistics {
    fn from_iter<I: IntoIterator<Item = ReadGame>>(games: I) -> Self {
        let mut statistics = Self::default();
        games.into_iter().for_each(|game| statistics.add(&game));
        statistics
    }
}

fn by_name(kinds: &KindCounts) -> Counts {
    let mut counts = Counts::default();
    kinds.named().for_each(|(name, count)| counts.add(name, count));
    counts
}
