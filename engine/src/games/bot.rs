//! This engine as a player, searching in this process.

use anyhow::{Context, ensure};
use taka_movegen::Game;
use taka_search::{Clock, Control, Limits, Searcher};

use super::{Clocks, Decision, Limit, Player, PlayerSpec, Source, TimeControl};
use crate::book::own_book_turn;
use crate::cli::terminal::WrongCall;
use crate::options::EngineOptions;

/// The table is cleared for each game, so short searches get a small one.
const SMALL_TABLE_MB: usize = 1;

/// The longest search that the small table serves well.
const SMALL_TABLE_NODES: u64 = 20_000;

/// A searcher with its limit. It quits the game when its control is stopped.
pub(crate) struct Bot {
    searcher: Searcher,
    options: EngineOptions,
    limit: Limit,
    control: Control,
}

impl Bot {
    /// A bot that is ready for a game in which `seed` decides its chance choices.
    pub(crate) fn new(spec: &PlayerSpec, seed: u64, control: Control) -> anyhow::Result<Self> {
        let only_in_matches = || WrongCall("cmd= is for `taka match` only".to_owned());
        ensure!(spec.command().is_none(), only_in_matches());
        let mut options = spec.engine_options()?;
        let limit = spec.limit();
        let is_short = limit.nodes.is_some_and(|nodes| nodes <= SMALL_TABLE_NODES);
        if is_short && !spec.options().contains_key("hash") {
            options.settings.hash_mb = SMALL_TABLE_MB;
        }
        let searcher = Searcher::new(options.settings.clone())?;
        let mut bot = Self { searcher, options, limit, control };
        bot.new_game(seed)?;
        Ok(bot)
    }

    /// Forgets all earlier games, so that the next one depends on `seed` alone.
    pub(crate) fn new_game(&mut self, seed: u64) -> anyhow::Result<()> {
        let mut settings = self.options.settings.clone();
        settings.seed ^= seed;
        self.searcher.configure(settings)?;
        self.searcher.clear();
        Ok(())
    }

    fn limits(&self, clock: Option<TimeControl>) -> Limits {
        let mut limits = Limits::default();
        limits.nodes = self.limit.nodes;
        limits.depth = self.limit.depth;
        limits.movetime = self.limit.movetime;
        limits.clock = clock.map(|clock| Clock::new(clock.remaining, clock.increment, None));
        limits
    }
}

impl Player for Bot {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> anyhow::Result<Decision> {
        let position = game.position();
        if self.options.own_book
            && let Some(turn) = own_book_turn(position, self.searcher.settings().seed)
        {
            return Ok(Decision::Play(turn, Source::Book));
        }
        let limits = self.limits(clocks[position.side_to_play()]);
        let report = self.searcher.search(game, &limits, &self.control, |_| {});
        // A search that was cut short would make this game differ from its unbroken twin.
        if self.control.is_stopped() {
            return Ok(Decision::Quit);
        }
        let report = report.context("there is no turn to play")?;
        let best = report.best();
        Ok(Decision::Play(best.turn(), Source::Search(Some(best.score))))
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.limit.clock
    }
}
