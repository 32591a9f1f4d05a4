//! Classes a turn as a mistake or a blunder, by how far it scores below the best one.

use taka_protocol::archive::Mark;
use taka_search::{Model, Score};

use super::PROOF_TURNS;

/// The fall in expected result, per mille, that makes a mistake and a blunder.
const MISTAKE: u32 = 150;
const BLUNDER: u32 = 300;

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
    if played >= best {
        return None;
    }
    let near = 1..=PROOF_TURNS;
    match (best, played) {
        // Where every turn loses, none is to blame.
        (Score::GoalIn(..0), _) => None,
        (Score::GoalIn(turns), _) if near.contains(&turns.unsigned_abs()) => {
            let still_wins = matches!(played, Score::GoalIn(1..));
            let severity = if still_wins { Severity::Mistake } else { Severity::Blunder };
            Some((severity, FlawKind::MissedGoal(turns.unsigned_abs())))
        }
        (_, Score::GoalIn(turns @ ..0)) if near.contains(&turns.unsigned_abs()) => {
            Some((Severity::Blunder, FlawKind::AllowedGoal(turns.unsigned_abs())))
        }
        _ => match expected_result(model, best).saturating_sub(expected_result(model, played)) {
            BLUNDER.. => Some((Severity::Blunder, FlawKind::LostGround)),
            MISTAKE.. => Some((Severity::Mistake, FlawKind::LostGround)),
            _ => None,
        },
    }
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
    fn a_slower_goal_is_a_mistake_only_if_the_faster_one_is_near() {
        assert_eq!(judge(GoalIn(1), GoalIn(2)), Some((Severity::Mistake, FlawKind::MissedGoal(1))));
        assert_eq!(judge(GoalIn(5), GoalIn(6)), None);
    }

    #[test]
    fn no_turn_is_to_blame_in_a_lost_position() {
        assert_eq!(judge(GoalIn(-3), GoalIn(-1)), None);
    }

    #[test]
    fn only_a_real_fall_in_the_score_is_marked() {
        assert_eq!(judge(Cp(10), Cp(0)), None);
        assert_eq!(judge(Cp(0), Cp(2000)), None);
        assert_eq!(judge(Cp(2000), Cp(-2000)), Some((Severity::Blunder, FlawKind::LostGround)));
    }
}
