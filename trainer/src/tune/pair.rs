//! A pair of games between two sets of parameters.

use taka_movegen::{Game, Position};
use taka_search::tuning::Tuning;
use taka_search::{Control, Limits, Score, Searcher, Settings, SettingsError};

/// A longer game is a draw.
const MAX_TURNS: usize = 160;
/// A game is over once both players have seen this lead for some turns running.
const DECISIVE_CP: i32 = 550;
const DECISIVE_TURNS: i32 = 3;

pub(super) struct Players {
    searchers: [Searcher; 2],
    limits: Limits,
}

impl Players {
    pub(super) fn new(settings: &Settings, limits: &Limits) -> Result<Self, SettingsError> {
        let searchers = [Searcher::new(settings.clone())?, Searcher::new(settings.clone())?];
        Ok(Self { searchers, limits: limits.clone() })
    }

    /// The first set's wins less its losses, when each has had the first turn from `opening`.
    pub(super) fn pair(&mut self, tunings: &[Tuning; 2], opening: Position) -> i32 {
        for (player, &tuning) in self.searchers.iter_mut().zip(tunings) {
            player.tune(tuning);
        }
        self.game(opening, 0) + self.game(opening, 1)
    }

    /// 1 if the first player wins, and -1 if the second does.
    fn game(&mut self, opening: Position, starter: usize) -> i32 {
        self.searchers.iter_mut().for_each(Searcher::clear);
        let (mut game, mut streak) = (Game::new(opening), 0_i32);
        for mover in (starter..).map(|turn| turn % 2).take(MAX_TURNS) {
            let player = &mut self.searchers[mover];
            let Some(report) = player.search(&game, &self.limits, &Control::new(), |_| {}) else {
                break;
            };
            let sign = if mover == 0 { 1 } else { -1 };
            let leader = match report.best().score {
                Score::GoalIn(turns) => return sign * turns.signum(),
                Score::Cp(cp) => sign * (cp / DECISIVE_CP).signum(),
            };
            streak = if leader == streak.signum() { streak + leader } else { leader };
            if streak.abs() >= DECISIVE_TURNS {
                return leader;
            }
            if game.play(report.best().turn()).is_err() || game.ending().is_some() {
                break;
            }
        }
        0
    }
}
