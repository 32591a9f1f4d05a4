//! Finds what a turn is worth beside the best one.
//!
//! The solver decides about goals that are near, so those findings are proofs. For the rest, a look
//! at a turn is two searches: one of all turns names the best, and one of just the two scores both
//! at the same depth. Looks get deeper until the verdict is beyond doubt.

use std::{array, mem};

use taka_movegen::{Game, Turn, TurnList};
use taka_search::{
    Control, Limits, Model, Score, Searcher, Settings, SettingsError, Solution, Solver, Stopped,
};

use super::judgement::{accuracy, is_beyond_doubt, is_trusted, judge, judge_with_doubt};
use super::steady::{steadied, steadied_line};
use super::{Flaw, PROOF_TURNS, Reviewer, ScoredLine, TurnReview, shown};
use crate::study::proof::{draws, game_with};
use crate::study::reason::explain;

/// The nodes of the looks after the first, as multiples of the reviewer's.
const DEEPER_LOOKS: [u64; 2] = [3, 7];

const NODES_PER_TABLE_MB: u64 = 5_000;
const MAX_TABLE_MB: u64 = 64;

const DRAWN: Score = Score::Cp(0);

#[derive(Debug)]
pub(super) struct Analyst {
    searcher: Searcher,
    solver: Solver,
    nodes: u64,
    control: Control,
}

/// The line of the turn that was played, and that of the best turn, which may be the same.
#[derive(Clone)]
struct Comparison {
    played: ScoredLine,
    best: ScoredLine,
}

/// What the solver knows: the goal that the player could force, and the line of the turn that was
/// played, if that draws or loses.
#[derive(Clone)]
struct Proofs {
    goal: Option<ScoredLine>,
    played: Option<ScoredLine>,
}

impl Analyst {
    pub(super) fn new(reviewer: &Reviewer, control: Control) -> Result<Self, SettingsError> {
        let mut settings = Settings::default();
        settings.model = reviewer.model.clone();
        settings.hash_mb = (reviewer.nodes / NODES_PER_TABLE_MB).clamp(1, MAX_TABLE_MB) as usize;
        let (searcher, solver) = (Searcher::new(settings)?, Solver::default());
        Ok(Self { searcher, solver, nodes: reviewer.nodes, control })
    }

    /// Reviews a legal turn in the current position of `game`.
    pub(super) fn review(&mut self, game: &Game, turn: Turn) -> Result<TurnReview, Stopped> {
        if turn.is_goal() || game.ending().is_some() {
            let score = if turn.is_goal() { Score::GoalIn(1) } else { DRAWN };
            return Ok(TurnReview { score, accuracy: None, flaw: None });
        }
        let Comparison { played, best } = self.compare(game, turn)?;
        let (score, verdict) =
            (played.score, judge_with_doubt(self.model(), best.score, played.score, self.nodes));
        let accuracy = accuracy(self.model(), best.score, score);
        let flaw = verdict.map(|(gravity, kind)| {
            let (cause, reason) = explain(game, kind, &played, &best);
            let punishment = played.turns[1..].to_vec();
            Flaw { gravity, kind, cause, reason, punishment, better: best }
        });
        Ok(TurnReview { score, accuracy, flaw })
    }

    fn model(&self) -> &Model {
        &self.searcher.settings().model
    }

    fn compare(&mut self, game: &Game, turn: Turn) -> Result<Comparison, Stopped> {
        let goal = match self.solver.solve(game, PROOF_TURNS, &self.control)? {
            Some(Solution { goal_in, first_turns, .. }) if first_turns.contains(&turn) => {
                let score = Score::GoalIn(goal_in as i32);
                return Ok(Comparison::of_best(ScoredLine { score, turns: vec![turn] }));
            }
            other => other.map(|goal| ScoredLine {
                score: Score::GoalIn(goal.goal_in as i32),
                turns: goal.line,
            }),
        };
        let proofs = Proofs { goal, played: self.proved_line(game, turn)? };
        let mut nodes = self.nodes;
        let mut latest = self.look(game, turn, &proofs, nodes)?;
        let mut found = latest.clone();
        for multiple in DEEPER_LOOKS {
            let (best, played) = (found.best.score, found.played.score);
            // The later turns have shown what the played turn leads to, but the best one may still
            // hide as bad an end. So a mark gets every look.
            let may_stand = is_trusted(nodes) || judge(self.model(), best, played).is_none();
            if may_stand && is_beyond_doubt(self.model(), best, played, nodes) {
                break;
            }
            nodes = self.nodes.saturating_mul(multiple);
            let earlier = mem::replace(&mut latest, self.look(game, turn, &proofs, nodes)?);
            found = latest.clone().steadied_by(&earlier);
        }
        Ok(found)
    }

    /// Searches for whichever of the two lines the solver has not given.
    fn look(
        &mut self,
        game: &Game,
        turn: Turn,
        proofs: &Proofs,
        nodes: u64,
    ) -> Result<Comparison, Stopped> {
        let (played, best) = match proofs.clone() {
            Proofs { goal: Some(goal), played: Some(played) } => {
                return Ok(Comparison { played, best: goal });
            }
            Proofs { goal: Some(goal), played: None } => {
                let [played] = self.search(game, vec![turn], nodes)?;
                return Ok(Comparison { played, best: goal });
            }
            Proofs { goal: None, played: Some(played) } => {
                let [best] = self.search(game, alternatives(game, turn), nodes)?;
                (played, best)
            }
            Proofs { goal: None, played: None } => {
                let [best] = self.search(game, Vec::new(), nodes)?;
                if is_same(game, best.turns[0], turn) {
                    return Ok(Comparison::of_best(best));
                }
                let [one, other] = self.search(game, vec![best.turns[0], turn], nodes)?;
                if one.turns[0] == turn { (one, other) } else { (other, one) }
            }
        };
        let best = self.proved_line(game, best.turns[0])?.unwrap_or(best);
        Ok(Comparison { played, best })
    }

    /// The best lines that begin with one of `turns`, or with any turn if there are none.
    fn search<const LINES: usize>(
        &mut self,
        game: &Game,
        turns: Vec<Turn>,
        nodes: u64,
    ) -> Result<[ScoredLine; LINES], Stopped> {
        let (mut settings, mut limits) = (self.searcher.settings().clone(), Limits::nodes(nodes));
        (settings.multi_pv, limits.root_turns) = (LINES, turns);
        self.searcher.configure(settings).expect("more lines need no more memory");
        let mut reports = Vec::new();
        let last =
            self.searcher.search(game, &limits, &self.control, |it| reports.push(it.clone()));
        let last = last.expect("a game that has not ended has a legal turn");
        if self.control.is_stopped() {
            return Err(Stopped);
        }
        Ok(array::from_fn(|place| ScoredLine {
            score: steadied_line(&last.lines[place], &last, &reports),
            turns: shown(last.lines[place].turns()).to_vec(),
        }))
    }

    /// The line of `turn` if it draws at once, or if the solver proves that it loses.
    fn proved_line(&self, game: &Game, turn: Turn) -> Result<Option<ScoredLine>, Stopped> {
        if draws(game, turn) {
            return Ok(Some(ScoredLine { score: DRAWN, turns: vec![turn] }));
        }
        let conceded = self.solver.solve(&game_with(game, turn), PROOF_TURNS, &self.control)?;
        Ok(conceded.map(|goal| ScoredLine {
            score: Score::GoalIn(-(goal.goal_in as i32)),
            turns: [turn].into_iter().chain(goal.line).collect(),
        }))
    }
}

impl Comparison {
    fn of_best(line: ScoredLine) -> Self {
        Self { played: line.clone(), best: line }
    }

    /// A turn that the deeper look ranks first keeps that rank.
    fn steadied_by(mut self, earlier: &Self) -> Self {
        if self.played.score < self.best.score {
            self.played.score = steadied(self.played.score, [earlier.played.score]);
            self.best.score = steadied(self.best.score, [earlier.best.score]);
        }
        self
    }
}

/// Whether two turns lead to one position, if by other routes.
fn is_same(game: &Game, one: Turn, other: Turn) -> bool {
    game.position().play_unchecked(one) == game.position().play_unchecked(other)
}

fn alternatives(game: &Game, turn: Turn) -> Vec<Turn> {
    let mut turns = TurnList::default();
    game.position().distinct_turns_into(&mut turns);
    turns.retain(|other| !is_same(game, other, turn));
    turns.to_vec()
}
