//! A pair of games between two sets of parameters.

use std::cell::RefCell;

use anyhow::anyhow;
use taka::games::{Outcome, Referee};
use taka_movegen::{Color, Game, Position};
use taka_protocol::archive::GameResult;
use taka_search::tuning::Tuning;
use taka_search::{Limits, Searcher, Settings, SettingsError};

use crate::player::SearchPlayer;

/// A longer game is a draw.
const MAX_PLIES: usize = 160;

pub(super) struct Players {
    searchers: [RefCell<Searcher>; 2],
    limits: Limits,
}

impl Players {
    pub(super) fn new(settings: &Settings, limits: &Limits) -> Result<Self, SettingsError> {
        let searchers = [Searcher::new(settings.clone())?, Searcher::new(settings.clone())?];
        Ok(Self { searchers: searchers.map(RefCell::new), limits: limits.clone() })
    }

    /// The first set's wins less its losses, when each has had both colours from `opening`.
    pub(super) fn pair(&self, tunings: &[Tuning; 2], opening: Position) -> anyhow::Result<i32> {
        let [first, second] = &self.searchers;
        first.borrow_mut().tune(tunings[0]);
        second.borrow_mut().tune(tunings[1]);
        Ok(self.game(opening, [first, second])? - self.game(opening, [second, first])?)
    }

    /// 1 if White wins, and -1 if Black does.
    fn game(&self, opening: Position, searchers: [&RefCell<Searcher>; 2]) -> anyhow::Result<i32> {
        let [mut white, mut black] = searchers.map(|searcher| {
            searcher.borrow_mut().clear();
            SearchPlayer::new(searcher, &self.limits).resigning()
        });
        let played =
            Referee::new().max_plies(MAX_PLIES).play(Game::new(opening), &mut white, &mut black);
        let played = played.map_err(|error| anyhow!(error))?;
        let result = match played.outcome() {
            Outcome::Quit => GameResult::Win(!played.game().position().side_to_play()),
            outcome => outcome.result(),
        };
        Ok(match result {
            GameResult::Win(Color::White) => 1,
            GameResult::Win(Color::Black) => -1,
            GameResult::Draw | GameResult::Unfinished => 0,
        })
    }
}
