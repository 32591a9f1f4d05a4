//! The review of a game, from its last turn back.
//!
//! `analyst` finds what a turn and the best one are worth, `judgement` turns that into a mark and an
//! accuracy, and `super::reason` puts it in words.

mod analyst;
mod judgement;
mod steady;

use taka_movegen::{ByColor, Game, Turn};
use taka_search::{Control, Model, Score};

use self::analyst::Analyst;
pub(super) use self::judgement::judge;
pub use self::judgement::{FlawKind, Severity};
use super::{Cause, StudyError, game_after};

/// How far the solver looks, in turns of one side.
const PROOF_TURNS: u32 = 3;

/// A turn, and four more of each side. A search's later turns are guesses.
const MAX_UNPROVED_TURNS: usize = 9;

/// Reviews games. The same game, nodes and model always give the same review.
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
    /// From 0 to 100, unless the game was as good as decided, so that the turn hardly mattered.
    pub accuracy: Option<u32>,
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
    /// Why.
    pub cause: Cause,
    /// The cause in a player's words.
    pub reason: String,
    /// The play that follows it, from the opponent's reply on. Empty if the turn draws the game.
    pub punishment: Vec<Turn>,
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

    /// A reviewer with the built-in model, which judges each turn by searches of `nodes` nodes. A
    /// mark or a close call gets more.
    pub fn new(nodes: u64) -> Self {
        Self { nodes, model: Model::default() }
    }

    /// The same reviewer with other weights.
    #[must_use]
    pub fn with_model(self, model: Model) -> Self {
        Self { model, ..self }
    }

    /// The reviews of all turns of a game, from the first.
    ///
    /// # Errors
    ///
    /// If `control` is stopped first, or memory is short.
    pub fn review(&self, game: &Game, control: &Control) -> Result<Vec<TurnReview>, StudyError> {
        let backwards = self.backwards(game, control)?;
        let mut reviews = backwards.collect::<Result<Vec<_>, _>>()?;
        reviews.reverse();
        Ok(reviews)
    }

    /// The same as [`review`](Self::review) gives, one by one, or its error for each turn.
    pub fn reviews(
        &self,
        game: &Game,
        control: &Control,
    ) -> impl ExactSizeIterator<Item = Result<TurnReview, StudyError>> {
        let reviews = self.review(game, control);
        (0..game.turns().len())
            .map(move |ply| reviews.as_ref().map(|all| all[ply].clone()).map_err(Clone::clone))
    }

    /// The same reviews in the order in which they are made, for a caller that shows progress.
    ///
    /// # Errors
    ///
    /// If memory is short.
    pub fn backwards(&self, game: &Game, control: &Control) -> Result<Backwards, StudyError> {
        Ok(Backwards { game: game.clone(), analyst: Analyst::new(self, control.clone())? })
    }

    /// Reviews the turn of a game that has `ply` turns before it, as if it were the last.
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
        let &played = game.turns().get(ply).ok_or(StudyError::NoSuchTurn(ply))?;
        Ok(Analyst::new(self, control.clone())?.review(&game_after(game, ply), played)?)
    }
}

impl Default for Reviewer {
    fn default() -> Self {
        Self::new(Self::USUAL_NODES)
    }
}

/// The reviews of a game's turns from the last back, each made when it is asked for.
///
/// They share one table, so each search knows what the game's later turns have shown.
#[derive(Debug)]
pub struct Backwards {
    /// The part that is still to be reviewed.
    game: Game,
    analyst: Analyst,
}

impl Iterator for Backwards {
    type Item = Result<TurnReview, StudyError>;

    fn next(&mut self) -> Option<Self::Item> {
        let played = self.game.undo()?;
        Some(self.analyst.review(&self.game, played).map_err(StudyError::from))
    }
}

/// Each side's accuracy from 0 to 100, given a review for each turn of a game from the first: the
/// mean over its turns that mattered. A side with no turn at all has none.
pub fn accuracy(game: &Game, reviews: &[TurnReview]) -> ByColor<Option<u32>> {
    ByColor::from_fn(|side| {
        let first = usize::from(side != game.start().side_to_play());
        let own = reviews.get(first..).filter(|rest| !rest.is_empty())?.iter().step_by(2);
        let counted = own.filter_map(|review| review.accuracy);
        let (sum, count) = counted.fold((0, 0), |(sum, count), each| (sum + each, count + 1));
        Some((sum + count / 2).checked_div(count).unwrap_or(judgement::FLAWLESS))
    })
}

/// As much of a line as is worth showing: all of one that runs to a goal.
pub(super) fn shown(turns: &[Turn]) -> &[Turn] {
    let scores = turns.last().is_some_and(|turn| turn.is_goal());
    if scores { turns } else { &turns[..turns.len().min(MAX_UNPROVED_TURNS)] }
}
