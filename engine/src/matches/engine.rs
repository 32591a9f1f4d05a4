//! An engine behind a pipe, as a player whose process is replaced whenever it fails.

use anyhow::bail;
use taka_movegen::{Color, Game};
use taka_protocol::uci::{Go, Quoted};
use taka_search::Control;

use super::connection::{Connection, Failure};
use super::patience::Patience;
use crate::cli::terminal::WrongCall;
use crate::games::{Clocks, Decision, Fault, Forfeit, Player, PlayerSpec, Source, TimeControl};

pub(super) struct Engine<'a> {
    spec: &'a PlayerSpec,
    patience: Patience,
    control: &'a Control,
    /// A failure stands until the next game, and loses this one at the engine's next turn.
    connection: Result<Connection<'a>, Failure>,
}

impl<'a> Engine<'a> {
    /// Starts the engine. One that cannot even introduce itself is an error, not a loser.
    pub(super) fn start(
        spec: &'a PlayerSpec,
        patience: Patience,
        control: &'a Control,
    ) -> anyhow::Result<Self> {
        let name = Quoted(spec.name());
        match Connection::open(spec, patience.for_readiness(), control) {
            Err(Failure::Forfeit(forfeit)) => bail!("the engine {name} {forfeit}"),
            Err(Failure::Options(cause)) => bail!(WrongCall(format!("the engine {name} {cause}"))),
            connection => Ok(Self { spec, patience, control, connection }),
        }
    }

    /// Readies the engine, in a new process if the last one has failed.
    pub(super) fn new_game(&mut self) {
        let wait = self.patience.for_readiness();
        if self.connection.is_err() {
            self.connection = Connection::open(self.spec, wait, self.control);
        }
        if let Ok(connection) = &mut self.connection
            && let Err(failure) = connection.new_game(wait)
        {
            self.connection = Err(failure);
        }
    }

    fn go(&self, side: Color, clocks: &Clocks) -> Go {
        let limit = self.spec.limit();
        let mut go = Go::default();
        (go.nodes, go.depth, go.movetime) = (limit.nodes, limit.depth, limit.movetime);
        if let Some(own) = clocks[side] {
            for color in Color::ALL {
                // Engines expect both clocks, also against an opponent that has none.
                let clock = clocks[color].unwrap_or(own);
                go.time[color] = Some(clock.remaining);
                go.increment[color] = Some(clock.increment);
            }
        }
        go
    }
}

impl Player for Engine<'_> {
    fn decide(&mut self, game: &Game, clocks: &Clocks) -> anyhow::Result<Decision> {
        let side = game.position().side_to_play();
        let go = self.go(side, clocks);
        let wait = self.patience.for_turn(self.spec.limit(), clocks[side]);
        let answer = match &mut self.connection {
            Ok(connection) => connection.search(game, go, wait),
            Err(failure) => Err(failure.clone()),
        };
        let failure = match answer {
            Ok((turn, score)) => return Ok(Decision::Play(turn, Source::Search(score))),
            Err(failure) => failure,
        };
        self.connection = Err(failure.clone());
        Ok(match failure {
            Failure::Stopped => Decision::Quit,
            Failure::Forfeit(forfeit) => Decision::Forfeit(forfeit),
            Failure::Options(cause) => Decision::Forfeit(Forfeit::new(Fault::Crash, cause)),
        })
    }

    fn time_control(&self) -> Option<TimeControl> {
        self.spec.limit().clock
    }
}
