//! The judgement of one turn.
//!
//! The solver decides about goals that are near, so those findings are proofs. Anything else rests
//! on two searches: one of all turns, and one of the turn that was played.

use anyhow::Context;
use taka_movegen::{Game, Position, Turn};
use taka_search::{Control, Limits, Score, Searcher, Settings, goal_in, solve};

/// How far the solver looks, in turns of one side.
const PROOF_TURNS: u32 = 3;

/// The fall in expected result, per mille, that makes a mistake and a blunder.
const MISTAKE: u32 = 150;
const BLUNDER: u32 = 300;

/// Each turn has a table of its own, so that no review depends on another.
const NODES_PER_TABLE_MB: u64 = 25_000;
const LARGEST_TABLE_MB: u64 = 64;

/// A turn as it was played, against the best that was found.
pub(super) struct Review {
    /// What the turn is worth to its player.
    pub(super) score: Score,
    pub(super) fault: Option<Fault>,
}

/// What was wrong with a turn.
pub(super) struct Fault {
    pub(super) gravity: Gravity,
    pub(super) kind: FaultKind,
    pub(super) better: ScoredLine,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gravity {
    Mistake,
    Blunder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FaultKind {
    /// The player could have forced a goal in so many turns.
    MissedGoal(u32),
    /// The opponent can now force a goal in so many turns.
    AllowedGoal(u32),
    LostGround,
}

pub(super) struct ScoredLine {
    pub(super) score: Score,
    pub(super) turns: Vec<Turn>,
}

/// Reviews `played` as the next turn of `game`, with searches of `nodes` nodes.
pub(super) fn review(game: &Game, played: Turn, nodes: u64) -> anyhow::Result<Review> {
    if played.is_goal() {
        return Ok(Review { score: Score::GoalIn(1), fault: None });
    }
    let mut analyst = Analyst::new(game, nodes)?;
    let best = match solve(game.position(), PROOF_TURNS, &Control::new())? {
        Some(solution) if solution.first_turns.contains(&played) => {
            return Ok(Review { score: Score::GoalIn(solution.goal_in as i32), fault: None });
        }
        Some(solution) => {
            ScoredLine { score: Score::GoalIn(solution.goal_in as i32), turns: solution.line }
        }
        None => analyst.best_line(Vec::new())?,
    };
    if best.turns.first() == Some(&played) {
        return Ok(Review { score: best.score, fault: None });
    }
    let score = analyst.best_line(vec![played])?.score;
    let fault =
        judge(best.score, score).map(|(gravity, kind)| Fault { gravity, kind, better: best });
    Ok(Review { score, fault })
}

fn judge(best: Score, played: Score) -> Option<(Gravity, FaultKind)> {
    if played >= best {
        return None;
    }
    let near = 1..=PROOF_TURNS as i32;
    match (best, played) {
        // Where every turn loses, none is to blame.
        (Score::GoalIn(..0), _) => None,
        (Score::GoalIn(turns), _) if near.contains(&turns) => {
            let still_wins = matches!(played, Score::GoalIn(1..));
            let gravity = if still_wins { Gravity::Mistake } else { Gravity::Blunder };
            Some((gravity, FaultKind::MissedGoal(turns.unsigned_abs())))
        }
        (_, Score::GoalIn(turns)) if near.contains(&-turns) => {
            Some((Gravity::Blunder, FaultKind::AllowedGoal(turns.unsigned_abs())))
        }
        _ => match expected_result(best).saturating_sub(expected_result(played)) {
            BLUNDER.. => Some((Gravity::Blunder, FaultKind::LostGround)),
            MISTAKE.. => Some((Gravity::Mistake, FaultKind::LostGround)),
            _ => None,
        },
    }
}

/// Per mille, a draw counting half.
fn expected_result(score: Score) -> u32 {
    let [win, draw, _] = score.wdl();
    win + draw / 2
}

/// Searches of one position.
struct Analyst<'a> {
    game: &'a Game,
    searcher: Searcher,
    limits: Limits,
}

impl<'a> Analyst<'a> {
    fn new(game: &'a Game, nodes: u64) -> anyhow::Result<Self> {
        let mut settings = Settings::default();
        settings.hash_mb = (nodes / NODES_PER_TABLE_MB).clamp(1, LARGEST_TABLE_MB) as usize;
        let mut limits = Limits::default();
        limits.nodes = Some(nodes);
        Ok(Self { game, searcher: Searcher::new(settings)?, limits })
    }

    /// The best line that starts with one of `turns`, or with any turn if there are none.
    fn best_line(&mut self, turns: Vec<Turn>) -> anyhow::Result<ScoredLine> {
        self.limits.root_turns = turns;
        let report = self.searcher.search(self.game, &self.limits, &Control::new(), |_| {});
        let report = report.context("there is no turn to review")?;
        // A later search goes no deeper, so that its score can be compared with this one.
        self.limits.depth = Some(report.depth.max(1));
        let line = report.best();
        let conceded = conceded_goal(self.game.position(), line.turn())?;
        Ok(ScoredLine { score: conceded.unwrap_or(line.score), turns: line.turns().to_vec() })
    }
}

/// The score of `turn` if the solver proves that it loses.
fn conceded_goal(position: &Position, turn: Turn) -> anyhow::Result<Option<Score>> {
    let turns = goal_in(&position.play_unchecked(turn), PROOF_TURNS, &Control::new())?;
    Ok(turns.map(|turns| Score::GoalIn(-(turns as i32))))
}

#[cfg(test)]
mod tests {
    use taka_search::Score::{Cp, GoalIn};

    use super::{FaultKind, Gravity, judge};

    #[test]
    fn a_slower_goal_is_a_mistake_only_if_the_faster_one_is_near() {
        assert!(judge(GoalIn(1), GoalIn(2)) == Some((Gravity::Mistake, FaultKind::MissedGoal(1))));
        assert!(judge(GoalIn(5), GoalIn(6)).is_none());
    }

    #[test]
    fn no_turn_is_to_blame_in_a_lost_position() {
        assert!(judge(GoalIn(-3), GoalIn(-1)).is_none());
    }

    #[test]
    fn only_a_real_fall_in_the_score_is_marked() {
        assert!(judge(Cp(10), Cp(0)).is_none());
        assert!(judge(Cp(0), Cp(2000)).is_none());
        assert!(judge(Cp(2000), Cp(-2000)) == Some((Gravity::Blunder, FaultKind::LostGround)));
    }
}
