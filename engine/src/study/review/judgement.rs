//! Gives a turn its mark and its accuracy, by how far it scores below the best one.

use taka_protocol::archive::Mark;
use taka_search::{Model, Score};

use super::PROOF_TURNS;

/// The fall in expected result, per mille, that makes a mistake and a blunder.
const MISTAKE: u32 = 150;
const BLUNDER: u32 = 300;

/// The expected result of a sure win.
const WON: u32 = 1_000;
/// This near to a sure result, per mille, a game is as good as decided.
const DECIDED: u32 = 50;

/// A turn that misses a near goal is marked unless it is as sure of the win as this.
const SURE: u32 = 990;

/// A look of this many nodes is taken at its word. For each halving of them, a fall may be off by
/// [`DOUBT_PER_HALVING`] more.
const TRUSTED_NODES: u64 = 4_000_000;
const DOUBT_PER_HALVING: u32 = 16;
/// For each such halving of a review's nodes, a mistake must fall by this much more.
const BENEFIT_PER_HALVING: u32 = 2;

/// The accuracy of a best turn, and the fall that halves a turn's accuracy.
pub(super) const FLAWLESS: u32 = 100;
const HALVING_FALL: f64 = 100.0;

/// How much a turn costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// Marked `?`.
    Mistake,
    /// Marked `??`.
    Blunder,
}

impl From<Severity> for Mark {
    fn from(severity: Severity) -> Self {
        match severity {
            Severity::Mistake => Self::Mistake,
            Severity::Blunder => Self::Blunder,
        }
    }
}

/// What a turn costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FlawKind {
    /// The player could have forced a goal in so many turns.
    MissedGoal(u32),
    /// The opponent can now force a goal in so many turns.
    AllowedGoal(u32),
    /// The expected result falls.
    LostGround,
}

pub(crate) fn judge(model: &Model, best: Score, played: Score) -> Option<(Severity, FlawKind)> {
    let is_near = |turns: i32| turns.unsigned_abs() <= PROOF_TURNS;
    let kind = match (best, played) {
        (Score::GoalIn(turns @ 1..), _)
            if is_near(turns) && expected_result(model, played) < SURE =>
        {
            FlawKind::MissedGoal(turns.unsigned_abs())
        }
        _ if is_decided(model, best, played) => return None,
        (_, Score::GoalIn(turns @ ..0)) if is_near(turns) => {
            FlawKind::AllowedGoal(turns.unsigned_abs())
        }
        _ => FlawKind::LostGround,
    };
    match (kind, fall(model, best, played)) {
        (FlawKind::LostGround, ..MISTAKE) => None,
        (FlawKind::LostGround, ..BLUNDER) => Some((Severity::Mistake, kind)),
        _ => Some((Severity::Blunder, kind)),
    }
}

/// As [`judge`], but the player has the benefit of the doubt, which is greater the fewer the `nodes`.
pub(super) fn judge_with_doubt(
    model: &Model,
    best: Score,
    played: Score,
    nodes: u64,
) -> Option<(Severity, FlawKind)> {
    let is_clear = fall(model, best, played) >= MISTAKE + halvings(nodes) * BENEFIT_PER_HALVING;
    judge(model, best, played).filter(|&(_, kind)| is_clear || kind != FlawKind::LostGround)
}

pub(super) fn is_trusted(nodes: u64) -> bool {
    halvings(nodes) == 0
}

fn halvings(nodes: u64) -> u32 {
    (TRUSTED_NODES / nodes.max(1)).checked_ilog2().unwrap_or(0)
}

/// Whether scores from searches of `nodes` nodes lie too far from the bound of a mistake for
/// deeper ones to be likely to cross it.
pub(super) fn is_beyond_doubt(model: &Model, best: Score, played: Score, nodes: u64) -> bool {
    match judge(model, best, played) {
        // The turn may yet prove to force a slower goal.
        Some((_, FlawKind::MissedGoal(_))) => is_trusted(nodes),
        _ => fall(model, best, played).abs_diff(MISTAKE) >= halvings(nodes) * DOUBT_PER_HALVING,
    }
}

pub(super) fn accuracy(model: &Model, best: Score, played: Score) -> Option<u32> {
    let share = (-f64::from(fall(model, best, played)) / HALVING_FALL).exp2();
    (!is_decided(model, best, played)).then(|| (f64::from(FLAWLESS) * share).round() as u32)
}

/// Whether the game is lost whatever is played, or won in spite of the turn. A slower goal will do.
fn is_decided(model: &Model, best: Score, played: Score) -> bool {
    expected_result(model, best) <= DECIDED || expected_result(model, played) >= WON - DECIDED
}

fn fall(model: &Model, best: Score, played: Score) -> u32 {
    expected_result(model, best).saturating_sub(expected_result(model, played))
}

/// Per mille, a draw counting half.
fn expected_result(model: &Model, score: Score) -> u32 {
    let [win, draw, _] = model.wdl(score);
    win + draw / 2
}

#[cfg(test)]
mod tests {
    use taka_search::Score::{Cp, GoalIn};
    use taka_search::{Model, Score};

    use super::{FlawKind, Severity};

    fn judge(best: Score, played: Score) -> Option<(Severity, FlawKind)> {
        super::judge(&Model::default(), best, played)
    }

    #[test]
    fn a_slower_goal_is_no_mistake() {
        assert_eq!(judge(GoalIn(1), GoalIn(2)), None);
        assert_eq!(judge(GoalIn(5), GoalIn(6)), None);
    }

    #[test]
    fn no_turn_is_to_blame_in_a_lost_position() {
        assert_eq!(judge(GoalIn(-3), GoalIn(-1)), None);
    }

    #[test]
    fn a_close_call_is_marked_only_by_a_deep_review() {
        let played = (1..400).map(|loss| Cp(-loss)).find(|&played| judge(Cp(0), played).is_some());
        let is_marked = |nodes| {
            super::judge_with_doubt(&Model::default(), Cp(0), played.unwrap(), nodes).is_some()
        };
        assert_eq!([20_000, super::TRUSTED_NODES].map(is_marked), [false, true]);
    }

    #[test]
    fn only_a_real_fall_in_the_score_is_marked() {
        assert_eq!(judge(Cp(10), Cp(0)), None);
        assert_eq!(judge(Cp(0), Cp(2000)), None);
        assert_eq!(judge(Cp(2000), Cp(-2000)), Some((Severity::Blunder, FlawKind::LostGround)));
    }
}
