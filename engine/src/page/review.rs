//! The review of a game, a turn to a request, so that the page can show progress and stop asking.

use serde::Serialize;
use taka_movegen::Game;
use taka_search::{Control, Model};

use super::error::PageError;
use super::evaluation::Evaluation;
use super::step;
use super::tree::Tree;
use crate::study::{Backwards, Flaw, Reviewer, TurnReview, annotate};

/// A deeper review has this many times the usual nodes.
const DEEPER: u64 = 8;

/// Remembers the last game that was asked about, so that a cancelled review can go on.
#[derive(Debug, Default)]
pub(super) struct Reviews {
    /// The game, and whether its review is a deeper one.
    subject: Option<(Game, bool)>,
    /// From the last turn back.
    made: Vec<TurnReview>,
    /// The others. It holds a table, so it goes once it has none left.
    rest: Option<Backwards>,
}

#[derive(Serialize)]
pub(super) struct Progress {
    /// Of the main line's turns from the last back, as far as they are reviewed.
    scores: Vec<Evaluation>,
    /// The game with its review written in, once that is whole.
    game: Option<Tree>,
}

/// What is wrong with a try, short of giving the better turn away.
#[derive(Serialize)]
pub(super) struct Objection {
    reason: String,
    reply: Option<step::Turn>,
}

impl Reviews {
    /// Reviews one more turn of the tree's main line.
    pub(super) fn advance(
        &mut self,
        tree: &Tree,
        is_deeper: bool,
        model: &Model,
    ) -> Result<Progress, PageError> {
        let mut record = tree.record()?;
        let game = record.replay()?;
        let is_same = |(known, was_deeper): &(Game, bool)| {
            known.start() == game.start()
                && known.turns() == game.turns()
                && *was_deeper == is_deeper
        };
        if !self.subject.as_ref().is_some_and(is_same) {
            let nodes = Reviewer::USUAL_NODES * if is_deeper { DEEPER } else { 1 };
            let rest =
                Reviewer::new(nodes).with_model(model.clone()).backwards(&game, &Control::new())?;
            *self = Self {
                subject: Some((game.clone(), is_deeper)),
                made: Vec::new(),
                rest: Some(rest),
            };
        }
        self.made.extend(self.rest.as_mut().and_then(Iterator::next).transpose()?);
        let scores = self.made.iter().map(|review| Evaluation::new(review.score, model)).collect();
        if self.made.len() < game.turns().len() {
            return Ok(Progress { scores, game: None });
        }
        self.rest = None;
        annotate(&mut record, &game, &self.made.iter().rev().cloned().collect::<Vec<_>>());
        Ok(Progress { scores, game: Some(Tree::new(&record, game.start(), model)?) })
    }
}

/// What a review would have against a game's last turn.
pub(super) fn judge(game: &Game, model: &Model) -> Result<Option<Objection>, PageError> {
    let (reviewer, last) =
        (Reviewer::default().with_model(model.clone()), game.turns().len().saturating_sub(1));
    let objection = |Flaw { cause, reason, punishment, .. }| {
        let reply = punishment.first().map(|&turn| step::Turn::new(turn, game.position()));
        Objection { reason: cause.clue().map_or(reason, str::to_owned), reply }
    };
    Ok(reviewer.review_turn(game, last, &Control::new())?.flaw.map(objection))
}

/// What the turns of a game do for the side that plays the one with `ply` turns before it.
pub(super) fn purpose(game: &Game, ply: usize) -> Option<String> {
    Some(crate::study::purpose(game.positions().get(ply)?, game.turns().get(ply..)?))
}
