//! Rule sets side by side: the figures by which a designer judges them, and which of their
//! differences are more than chance.

use taka_movegen::{Rules, TurnKind};
use taka_protocol::archive::GameResult;

use super::estimate::Mean;
use super::{Digest, Estimate, Statistics};
use crate::archives::kind_name;
use crate::ratings::evidence::Novelty;

/// The chance that a table has any mark that is due to chance.
const ERROR_RATE: f64 = 0.05;

/// The kinds of turn that can end in a shot.
const SCORING_KINDS: [TurnKind; 5] =
    [TurnKind::Shot, TurnKind::OneTwo, TurnKind::Tackle, TurnKind::Pickup, TurnKind::Activation];

/// What the table needs of one set's games beside their results. Repeats are left out.
#[derive(Clone, Debug, Default)]
pub(super) struct Means {
    length: Mean,
    lead_changes: Mean,
    possession_changes: Mean,
    /// For each of `SCORING_KINDS`, whether a goal came that way.
    goals: [Mean; SCORING_KINDS.len()],
}

impl Means {
    pub(super) fn add(&mut self, game: &Digest, novelty: Novelty) {
        if novelty == Novelty::Repeat {
            return;
        }
        let is_paired = novelty != Novelty::Single;
        self.length.add(game.length as f64, is_paired);
        self.possession_changes.add(game.possession_changes.into(), is_paired);
        if let Some(changes) = game.lead_changes {
            self.lead_changes.add(changes.into(), is_paired);
        }
        if let Some((_, turn)) = game.goal {
            for (goals, kind) in self.goals.iter_mut().zip(SCORING_KINDS) {
                goals.add((turn.kind() == kind).into(), is_paired);
            }
        }
    }
}

/// One row's subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    WhiteScore,
    Draws,
    Length,
    LeadChanges,
    PossessionChanges,
    /// With its place among `SCORING_KINDS`.
    Goals(usize),
}

impl Measure {
    fn all() -> impl Iterator<Item = Self> {
        [Self::WhiteScore, Self::Draws, Self::Length, Self::LeadChanges, Self::PossessionChanges]
            .into_iter()
            .chain((0..SCORING_KINDS.len()).map(Self::Goals))
    }

    fn of(self, set: &Statistics) -> Option<Estimate> {
        match self {
            Self::WhiteScore => set.sample.white_score(),
            Self::Draws => set.sample.share(GameResult::Draw),
            Self::Length => set.means.length.estimate(),
            Self::LeadChanges => set.means.lead_changes.estimate(),
            Self::PossessionChanges => set.means.possession_changes.estimate(),
            Self::Goals(place) => set.means.goals[place].share(),
        }
    }

    /// Its key in JSON.
    pub(super) fn key(self) -> String {
        match self {
            Self::WhiteScore => "white_score".to_owned(),
            other => other.label().to_lowercase().replace([' ', '-'], "_"),
        }
    }

    pub(crate) fn label(self) -> String {
        match self {
            Self::WhiteScore => "White's score",
            Self::Draws => "Draws",
            Self::Length => "Length",
            Self::LeadChanges => "Lead changes",
            Self::PossessionChanges => "Possession changes",
            Self::Goals(place) => return format!("Goals by {}", kind_name(SCORING_KINDS[place])),
        }
        .to_owned()
    }

    /// The value of a cell with its mark, and its interval.
    pub(crate) fn shown(self, cell: Option<Cell>) -> [String; 2] {
        let Some(Cell { estimate: Estimate { value, low, high, .. }, differs, .. }) = cell else {
            let cause = if self == Self::LeadChanges { "no scores" } else { "" };
            return ["-".to_owned(), cause.to_owned()];
        };
        let (scale, decimals, unit) = match self {
            Self::WhiteScore | Self::Draws | Self::Goals(_) => (100.0, 1, "%"),
            Self::Length => (1.0, 1, ""),
            Self::LeadChanges | Self::PossessionChanges => (1.0, 2, ""),
        };
        let number = |figure: f64| format!("{:.decimals$}", scale * figure);
        let end = if high.is_finite() { format!("to {}", number(high)) } else { "up".to_owned() };
        let mark = if differs { " *" } else { "" };
        [format!("{}{unit}{mark}", number(value)), format!("{} {end}", number(low))]
    }
}

/// One set's figure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(super) estimate: Estimate,
    /// Of its gap to the first set's figure.
    pub(super) p_value: Option<f64>,
    /// Whether that gap is more than chance.
    pub(super) differs: bool,
}

/// A column for each rule set. The first, which the others are held against, is the standard set if
/// that is there.
pub(crate) struct Balance {
    /// Each with its number of games.
    pub(crate) sets: Vec<(Rules, u64)>,
    pub(crate) rows: Vec<(Measure, Vec<Option<Cell>>)>,
}

impl Balance {
    pub(crate) fn of(statistics: &Statistics) -> Self {
        let mut sets: Vec<_> = statistics.sets().map(|(_, set)| set).collect();
        sets.sort_by_key(|set| !set.rules.is_standard());
        let row = |measure: Measure| {
            let first = measure.of(sets[0]);
            let cell = |(place, set): (usize, &&Statistics)| {
                let estimate = measure.of(set)?;
                let p_value = first.filter(|_| place > 0).map(|first| first.p_value(estimate));
                Some(Cell { estimate, p_value, differs: false })
            };
            (measure, sets.iter().enumerate().map(cell).collect())
        };
        let rows = Measure::all().map(row).collect();
        let sets = sets.iter().map(|set| (set.rules, set.games())).collect();
        let mut balance = Self { sets, rows };
        balance.mark_differences();
        balance
    }

    /// Holm's method, since among dozens of gaps a few would look large by chance.
    fn mark_differences(&mut self) {
        let cells = self.rows.iter_mut().flat_map(|(_, cells)| cells).flatten();
        let mut tested: Vec<_> = cells.filter_map(|cell| Some((cell.p_value?, cell))).collect();
        tested.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        for (left, (p_value, cell)) in (1..=tested.len()).rev().zip(tested) {
            if p_value * left as f64 > ERROR_RATE {
                break;
            }
            cell.differs = true;
        }
    }

    /// The switches that a set turns, as its column's heading.
    pub(crate) fn heading(rules: Rules) -> Vec<String> {
        if rules.is_standard() {
            return vec!["standard".to_owned()];
        }
        rules.changes().map(|setting| setting.to_string()).collect()
    }

    /// What the marks mean, if there are sets to compare.
    pub(crate) fn legend(&self) -> Option<&'static str> {
        let has_marks = self.rows.iter().flat_map(|row| &row.1).flatten().any(|cell| cell.differs);
        (self.sets.len() > 1).then_some(if has_marks {
            "A * marks a difference from the first set that is more than chance"
        } else {
            "No difference from the first set is more than chance"
        })
    }
}
