//! An outside engine as a `Player`. Its process is restarted whenever it fails.

use std::time::Duration;

use taka_movegen::{ByColor, Color, Game, Rules};
use taka_search::Control;

use super::build::ProgramFiles;
use super::connection::{Connection, Failure, go_for};
use super::timeouts::Timeouts;
use crate::games::{
    Clocks, Decision, Fault, Forfeit, Player, PlayerError, PlayerSpec, Program, RunError, Source,
    Stopwatch, TimeControl,
};
use crate::matches::Log;
use crate::matches::entrant::Identity;
use crate::matches::names::Name;
use crate::matches::schedule::Schedule;

/// A scheduler or a shutdown signals every process, and may reach an engine before the match. So a
/// crash counts only if the match is still on after this long.
const SIGNAL_WAIT: Duration = Duration::from_millis(500);

pub(in crate::matches) struct OutsideEngine {
    name: Name,
    spec: PlayerSpec,
    program: Program,
    rules: Rules,
    timeouts: Timeouts,
    log: Option<Log>,
    stopwatch: Stopwatch,
    control: Control,
    /// A failure stands until the next game, and loses this one at the engine's next turn.
    connection: Result<Connection, Failure>,
    /// Its side, once it has played a turn of this game.
    side: Option<Color>,
}

impl OutsideEngine {
    /// An engine that starts with its first game.
    pub(in crate::matches) fn new(
        name: &Name,
        spec: &PlayerSpec,
        program: &Program,
        schedule: &Schedule,
    ) -> Self {
        Self {
            name: name.clone(),
            spec: spec.clone(),
            program: program.clone(),
            rules: schedule.settings.rules,
            timeouts: Timeouts { silence: schedule.settings.timeout },
            log: schedule.settings.log.clone(),
            stopwatch: schedule.stopwatch.clone(),
            control: schedule.control.clone(),
            connection: Err(Failure::Stopped),
            side: None,
        }
    }

    /// Starts it now. One that cannot even introduce itself is an error, not a loser.
    pub(in crate::matches) fn start(&mut self) -> Result<Identity, RunError> {
        let files = ProgramFiles::of(&self.spec);
        let id_name = self.connect().unwrap_or_default();
        match &self.connection {
            Ok(_) | Err(Failure::Stopped) => {
                Ok(Identity { name: self.spec.name_with(&id_name), build: files.build(&id_name) })
            }
            Err(failure) => Err(failure.clone().at_start(&self.name.to_string())),
        }
    }

    /// Starts a new process, and gives its `id name` if all goes well.
    fn connect(&mut self) -> Option<String> {
        let log = self.log.clone().map(|log| (log, self.name.clone()));
        self.connection = Connection::open(&self.program, log, &self.stopwatch, &self.control);
        let (spec, rules, wait) = (self.spec.clone(), self.rules, self.timeouts.for_readiness());
        let introduce = |connection: &mut Connection| {
            let greeting = connection.greet(wait)?;
            connection.configure(&greeting, &spec, rules, wait).map(|()| greeting.id_name)
        };
        self.talk(introduce).ok()
    }

    /// Has a talk with the engine, unless it has failed. If it fails now, its process ends.
    fn talk<T>(
        &mut self,
        talk: impl FnOnce(&mut Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let connection = self.connection.as_mut().map_err(|failure| failure.clone())?;
        let answer = talk(connection).map_err(|failure| {
            let is_crash = matches!(&failure, Failure::Forfeit(it) if it.fault() == Fault::Crash);
            if is_crash && connection.is_stopped_within(SIGNAL_WAIT) {
                return Failure::Stopped;
            }
            connection.explain(failure)
        });
        answer.inspect_err(|failure| self.disconnect(failure.clone()))
    }

    fn disconnect(&mut self, failure: Failure) {
        let is_killed = matches!(failure, Failure::Forfeit(_));
        if let Ok(connection) = std::mem::replace(&mut self.connection, Err(failure))
            && !is_killed
        {
            connection.quit();
        }
    }
}

impl Player for OutsideEngine {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> Result<Decision, PlayerError> {
        let side = *self.side.insert(game.position().side_to_play());
        // Engines expect both clocks, also against an opponent that has none.
        let both = clocks[side].map(|own| ByColor::from_fn(|color| clocks[color].unwrap_or(own)));
        let go = go_for(self.spec.limit(), both);
        let wait = self.timeouts.for_turn(self.spec.limit(), clocks[side]);
        Ok(match self.talk(|connection| connection.search(game, &go, wait)) {
            Ok((turn, score)) => {
                Decision::Play(turn, score.map_or(Source::Unstated, Source::Search))
            }
            Err(Failure::Stopped) => Decision::Quit,
            Err(Failure::Forfeit(forfeit)) => Decision::Forfeit(forfeit),
            Err(Failure::Options(cause)) => Decision::Forfeit(Forfeit::new(Fault::Crash, cause)),
        })
    }

    /// Readies the engine, in a new process if the last one has failed.
    fn new_game(&mut self, seed: u64) -> Result<(), PlayerError> {
        if self.connection.is_err() {
            self.connect();
        }
        self.side = None;
        let wait = self.timeouts.for_readiness();
        let _ = self.talk(|connection| connection.new_game(seed, wait));
        Ok(())
    }

    fn observe(&mut self, game: &Game) -> Result<(), PlayerError> {
        if self.side == Some(game.position().side_to_play()) {
            let wait = self.timeouts.for_readiness();
            let _ = self.talk(|connection| connection.catch_up(wait));
        }
        Ok(())
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.spec.limit().clock
    }
}

impl Drop for OutsideEngine {
    fn drop(&mut self) {
        self.disconnect(Failure::Stopped);
    }
}
