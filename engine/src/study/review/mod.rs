//! The review of one turn.
//!
//! The solver decides about goals that are near, so those findings are proofs. Anything else rests
//! on two searches: one of all turns, and one of the turn that was played.

mod judgement;

use taka_movegen::{Game, Turn};
use taka_search::{Control, Limits, Model, Score, Searcher, Settings, Solver, Stopped};

pub(super) use self::judgement::judge;
pub use self::judgement::{FlawKind, Severity};
use super::{StudyError, game_after};

/// How far the solver looks, in turns of one side.
const PROOF_TURNS: u32 = 3;

/// Each turn has a table of its own, so that no review depends on another.
const NODES_PER_TABLE_MB: u64 = 25_000;
const MAX_TABLE_MB: u64 = 64;

const DRAWN: Score = Score::Cp(0);

/// Reviews turns. No review depends on another, so they may be made in any order, on any threads.
#[derive(Clone, Debug)]
pub struct Reviewer {
    nodes: u64,
    model: Model,
}

/// A turn as it was played, against the best that was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TurnReview {
    /// What the turn is worth to its player.
    pub score: Score,
    /// What is wrong with it, if anything is.
    pub flaw: Option<Flaw>,
}

/// What is wrong with a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flaw {
    /// How much it costs.
    pub gravity: Severity,
    /// What it costs.
    pub kind: FlawKind,
    /// What could have been played in its place.
    pub better: ScoredLine,
}

/// Turns of both sides, and their worth to the side that plays the first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoredLine {
    /// What the line is worth.
    pub score: Score,
    /// One turn at least.
    pub turns: Vec<Turn>,
}

impl Reviewer {
    /// The nodes of [`Reviewer::default`].
    pub const USUAL_NODES: u64 = 20_000;

    /// A reviewer whose searches take `nodes` nodes each, with the built-in model.
    pub fn new(nodes: u64) -> Self {
        Self { nodes, model: Model::default() }
    }

    /// The same reviewer with other weights.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { model, ..self }
    }

    /// The reviews of all turns of a game, each made when it is asked for.
    pub fn reviews(
        &self,
        game: &Game,
        control: &Control,
    ) -> impl ExactSizeIterator<Item = Result<TurnReview, StudyError>> {
        (0..game.turns().len()).map(move |ply| self.review_turn(game, ply, control))
    }

    /// Reviews the turn of a game that has `ply` turns before it.
    ///
    /// # Errors
    ///
    /// If there is no such turn, `control` is stopped first, or memory is short.
    pub fn review_turn(
        &self,
        game: &Game,
        ply: usize,
        control: &Control,
    ) -> Result<TurnReview, StudyError> {
        let flawless = |score| Ok(TurnReview { score, flaw: None });
        let &played = game.turns().get(ply).ok_or(StudyError::NoSuchTurn(ply))?;
        let game = game_after(game, ply);
        if played.is_goal() {
            return flawless(Score::GoalIn(1));
        } else if game.ending().is_some() {
            return flawless(DRAWN);
        }
        let mut analyst = Analyst::new(self, game, control)?;
        let best = match Solver::default().solve(&analyst.game, PROOF_TURNS, control)? {
            Some(goal) if goal.first_turns.contains(&played) => {
                return flawless(Score::GoalIn(goal.goal_in as i32));
            }
            Some(goal) => {
                ScoredLine { score: Score::GoalIn(goal.goal_in as i32), turns: goal.line }
            }
            None => analyst.best_line(Vec::new())?,
        };
        if best.turns.first() == Some(&played) {
            return flawless(best.score);
        }
        let score = analyst.best_line(vec![played])?.score;
        let verdict = judge(&self.model, best.score, score);
        let flaw = verdict.map(|(severity, kind)| Flaw { gravity: severity, kind, better: best });
        Ok(TurnReview { score, flaw })
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new(Self::USUAL_NODES)
    }
}

/// Searches of the current position of a game that has not ended.
struct Analyst<'a> {
    game: Game,
    searcher: Searcher,
    limits: Limits,
    control: &'a Control,
}

impl<'a> Analyst<'a> {
    fn new(reviewer: &Reviewer, game: Game, control: &'a Control) -> Result<Self, StudyError> {
        let mut settings = Settings::default();
        settings.model = reviewer.model.clone();
        settings.hash_mb = (reviewer.nodes / NODES_PER_TABLE_MB).clamp(1, MAX_TABLE_MB) as usize;
        let limits = Limits::nodes(reviewer.nodes);
        Ok(Self { game, searcher: Searcher::new(settings)?, limits, control })
    }

    /// The best line that starts with one of `turns`, or with any turn if there are none.
    fn best_line(&mut self, turns: Vec<Turn>) -> Result<ScoredLine, Stopped> {
        self.limits.root_turns = turns;
        let report = self.searcher.search(&self.game, &self.limits, self.control, |_| {});
        let report = report.expect("a game that has not ended has a legal turn");
        if self.control.is_stopped() {
            return Err(Stopped);
        }
        // A later search goes no deeper, so that its score can be compared with this one.
        self.limits.depth = Some(report.depth.max(1));
        let line = report.best();
        let score = self.proved_score(line.turn())?.unwrap_or(line.score);
        Ok(ScoredLine { score, turns: line.turns().to_vec() })
    }

    /// The score of `turn` if it draws at once, or if the solver proves that it loses.
    fn proved_score(&self, turn: Turn) -> Result<Option<Score>, Stopped> {
        let mut after = self.game.clone();
        after.play(turn).expect("a search chooses a legal turn");
        if !turn.is_goal() && after.ending().is_some() {
            return Ok(Some(DRAWN));
        }
        let conceded = Solver::default().goal_in(&after, PROOF_TURNS, self.control)?;
        Ok(conceded.map(|turns| Score::GoalIn(-(turns as i32))))
    }
}
