//! A searcher as a player in the library's game loop.

use std::cell::RefCell;

use taka::games::{Clocks, Decision, Player, PlayerError, Source};
use taka_movegen::{Game, Score};
use taka_search::{Control, Limits, Searcher};

/// A player that may resign does so once it has been this far behind for some turns running.
const HOPELESS: Score = Score::Cp(-550);
const HOPELESS_TURNS: u32 = 2;

/// Both sides may share one searcher, and so what it has learnt.
pub(crate) struct SearchPlayer<'a> {
    searcher: &'a RefCell<Searcher>,
    limits: &'a Limits,
    /// The hopeless turns in a row, if it may resign.
    hopeless_turns: Option<u32>,
}

impl<'a> SearchPlayer<'a> {
    pub(crate) fn new(searcher: &'a RefCell<Searcher>, limits: &'a Limits) -> Self {
        Self { searcher, limits, hopeless_turns: None }
    }

    /// This player, who quits a game that it has as good as lost.
    pub(crate) fn resigning(self) -> Self {
        Self { hopeless_turns: Some(0), ..self }
    }

    fn resigns_at(&mut self, score: Score) -> bool {
        let Some(turns) = &mut self.hopeless_turns else { return false };
        *turns = if score <= HOPELESS { *turns + 1 } else { 0 };
        *turns >= HOPELESS_TURNS || matches!(score, Score::GoalIn(..=0))
    }
}

impl Player for SearchPlayer<'_> {
    fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
        let report = self.searcher.borrow_mut().search(game, self.limits, &Control::new(), |_| {});
        let report = report.ok_or("a game without a legal turn has ended")?;
        let best = report.best();
        let turn = Decision::Play(best.turn(), Source::Search(best.score));
        Ok(if self.resigns_at(best.score) { Decision::Quit } else { turn })
    }
}
