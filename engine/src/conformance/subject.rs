//! The engine under test, which gets a new process after each failure.

use std::time::Duration;

use taka_movegen::Rules;
use taka_search::Control;

use super::Settings;
use crate::games::{Program, Stopwatch};
use crate::matches::outside::{Connection, Failure, Greeting, Wait};

/// A program has this many timeouts to start in.
const TIMEOUTS_TO_START: u32 = 2;

pub(super) struct Subject<'a> {
    program: &'a Program,
    pub(super) settings: &'a Settings,
    /// Runs from the start of the checks.
    pub(super) stopwatch: Stopwatch,
    /// Is stopped when their time is up.
    pub(super) control: Control,
    connection: Option<Connection>,
}

impl<'a> Subject<'a> {
    pub(super) fn new(program: &'a Program, settings: &'a Settings) -> Self {
        let (stopwatch, control) = (Stopwatch::skipping_pauses(), Control::new());
        Self { program, settings, stopwatch, control, connection: None }
    }

    pub(super) fn timeout(&self) -> Duration {
        self.settings.timeout
    }

    /// Runs the program, and says nothing to it yet.
    pub(super) fn spawn(&self) -> Result<Connection, Failure> {
        Connection::open(self.program, None, &self.stopwatch, &self.control)
    }

    /// Has a new process introduce itself, and keeps it. One without the option `Rules` may have the
    /// rules built in, and is told none.
    pub(super) fn introduce(&mut self, connection: Connection) -> Result<Greeting, Failure> {
        let Settings { player, rules, timeout, .. } = self.settings;
        let wait = Wait::at_most(timeout.saturating_mul(TIMEOUTS_TO_START));
        self.talk_over(connection, |connection| {
            let greeting = connection.greet(wait)?;
            let rules = if greeting.takes_rules() { *rules } else { Rules::STANDARD };
            connection.configure(&greeting, player, rules, wait)?;
            connection.new_game(0, wait).map(|()| greeting)
        })
    }

    /// Has a talk with the engine. A failure ends its process, and holds its last lines.
    pub(super) fn talk<T>(
        &mut self,
        talk: impl FnOnce(&mut Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        if self.connection.is_none() {
            self.introduce(self.spawn()?)?;
        }
        let connection = self.connection.take().ok_or(Failure::Stopped)?;
        self.talk_over(connection, talk)
    }

    /// Ends a process that is known to be busy or gone.
    pub(super) fn discard(&mut self) {
        self.connection = None;
    }

    fn talk_over<T>(
        &mut self,
        mut connection: Connection,
        talk: impl FnOnce(&mut Connection) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let answer = talk(&mut connection).map_err(|failure| connection.explain(failure))?;
        self.connection = Some(connection);
        Ok(answer)
    }
}

impl Drop for Subject<'_> {
    fn drop(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.quit();
        }
    }
}
