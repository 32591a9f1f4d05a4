//! The review of a game, a turn to a request, so that the page can show progress and stop asking.

use serde::Serialize;
use taka_movegen::Game;
use taka_search::{Control, Model};

use super::error::PageError;
use super::evaluation::Evaluation;
use super::tree::Tree;
use crate::study::{Reviewer, TurnReview, annotate};

/// Remembers the last game that was asked about, so that a cancelled review can go on.
#[derive(Debug, Default)]
pub(super) struct Reviews {
    game: Option<Game>,
    made: Vec<TurnReview>,
}

#[derive(Serialize)]
pub(super) struct Progress {
    /// Of the main line's turns, as far as they are reviewed.
    scores: Vec<Evaluation>,
    /// The game with its review written in, once that is whole.
    game: Option<Tree>,
}

#[derive(Serialize)]
pub(super) struct Verdict {
    score: Evaluation,
    flawed: bool,
}

impl Reviews {
    /// Reviews one more turn of the tree's main line.
    pub(super) fn advance(&mut self, tree: &Tree, model: &Model) -> Result<Progress, PageError> {
        let mut record = tree.record()?;
        let game = record.replay()?;
        let is_same = |known: &Game| known.start() == game.start() && known.turns() == game.turns();
        if !self.game.as_ref().is_some_and(is_same) {
            *self = Self { game: Some(game.clone()), made: Vec::new() };
        }
        if self.made.len() < game.turns().len() {
            self.made.push(review_turn(&game, self.made.len(), model)?);
        }
        let scores = self.made.iter().map(|review| Evaluation::new(review.score, model)).collect();
        if self.made.len() < game.turns().len() {
            return Ok(Progress { scores, game: None });
        }
        annotate(&mut record, &game, &self.made);
        Ok(Progress { scores, game: Some(Tree::new(&record, game.start(), model)?) })
    }
}

/// What a review would make of a game's last turn.
pub(super) fn judge(game: &Game, model: &Model) -> Result<Verdict, PageError> {
    let review = review_turn(game, game.turns().len().saturating_sub(1), model)?;
    Ok(Verdict { score: Evaluation::new(review.score, model), flawed: review.flaw.is_some() })
}

fn review_turn(game: &Game, ply: usize, model: &Model) -> Result<TurnReview, PageError> {
    Ok(Reviewer::default().with_model(model.clone()).review_turn(game, ply, &Control::new())?)
}
