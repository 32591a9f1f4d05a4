//! This engine as a player, searching in this process.

use taka_movegen::Game;
use taka_search::{Clock, Control, Limits};

use super::{
    Clocks, Decision, Limit, Player, PlayerError, PlayerSpec, RunError, Source, TimeControl,
};
use crate::Engine;

/// The table is cleared for each game, so short searches get a small one.
const SMALL_TABLE_MB: usize = 1;

/// The longest search that the small table serves well.
const SMALL_TABLE_NODES: u64 = 20_000;

/// An [`Engine`] with a limit for each turn, as a [`Player`].
#[derive(Debug)]
pub struct Bot {
    engine: Engine,
    /// The `Seed` option as it was given, into which each game's seed is mixed.
    own_seed: u64,
    limit: Limit,
    control: Control,
}

impl Bot {
    /// The player that `spec` describes, ready for a game.
    ///
    /// # Errors
    /// If `spec` names an outside program, or the memory or the threads are not to be had.
    pub fn new(spec: &PlayerSpec) -> Result<Self, RunError> {
        if spec.program().is_some() {
            return Err(RunError::Settings(
                "an outside program can play in a match only".to_owned(),
            ));
        }
        let (mut options, limit) = (spec.engine_options().clone(), spec.limit());
        let is_short = limit.nodes.is_some_and(|nodes| nodes <= SMALL_TABLE_NODES);
        if is_short && !spec.options().contains_key("hash") {
            options.settings.hash_mb = SMALL_TABLE_MB;
        }
        let own_seed = options.settings.seed;
        Ok(Self { engine: Engine::new(options)?, own_seed, limit, control: Control::new() })
    }

    /// This bot, which [quits](Decision::Quit) its game as soon as `control` is stopped.
    #[must_use]
    pub fn with_control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    fn limits(&self, clock: Option<TimeControl>) -> Limits {
        let mut limits = Limits::default();
        limits.nodes = self.limit.nodes;
        limits.depth = self.limit.depth;
        limits.movetime = self.limit.movetime;
        limits.clock = clock.map(|clock| Clock::new(clock.remaining(), clock.increment(), None));
        limits
    }
}

impl Player for Bot {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> Result<Decision, PlayerError> {
        if let Some(turn) = self.engine.book_turn(game) {
            return Ok(Decision::Play(turn, Source::Book));
        }
        let limits = self.limits(clocks[game.position().side_to_play()]);
        let report = self.engine.search(game, &limits, &self.control, |_| {});
        // A search that was cut short would make this game differ from its unbroken twin.
        if self.control.is_stopped() {
            return Ok(Decision::Quit);
        }
        let report = report.ok_or("there is no turn to play")?;
        let best = report.best();
        Ok(Decision::Play(best.turn(), Source::Search(best.score)))
    }

    /// Forgets all earlier games, so that the next one depends on `seed` alone.
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        let mut options = self.engine.options().clone();
        options.settings.seed = self.own_seed ^ seed;
        self.engine.configure(options)?;
        self.engine.clear();
        Ok(())
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.limit.clock
    }
}
