//! The participants of a match, each of which makes a player for every thread.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::names::Name;
#[cfg(any(unix, windows))]
use super::outside::OutsideEngine;
use super::schedule::Schedule;
use crate::games::{Bot, ParseError, Player, PlayerSpec, Program, RunError};

pub(super) type AnyPlayer = Box<dyn Player + Send>;

/// What is known of an outside engine once it has started.
pub(super) struct Identity {
    pub(super) name: String,
    /// A checksum of its `id name` and of its files, which changes when it is rebuilt.
    pub(super) build: u32,
}

/// One who takes part in a match. It parses as a [`PlayerSpec`] does, and converts from one: with
/// `cmd` that is an outside program, and without it a [`Bot`] in this process.
#[derive(Clone)]
pub struct Entrant(Kind);

#[derive(Clone)]
enum Kind {
    /// With the program that plays it, unless this process does.
    Described(Box<PlayerSpec>, Option<Program>),
    Own(String, Arc<dyn Fn() -> AnyPlayer + Send + Sync>),
}

impl Entrant {
    /// A player of your own. Each thread of the match calls `make` for one to itself.
    pub fn new<P: Player + Send + 'static>(
        name: impl Into<String>,
        make: impl Fn() -> P + Send + Sync + 'static,
    ) -> Self {
        Self(Kind::Own(name.into(), Arc::new(move || Box::new(make()))))
    }

    /// A player that runs in a child process even without `cmd`: then it is the program `taka`.
    pub(crate) fn in_a_process(spec: PlayerSpec, taka: &std::path::Path) -> Self {
        let program = spec.program_or(taka);
        Self(Kind::Described(Box::new(spec), Some(program)))
    }

    /// Its name. A match puts an outside engine's `id name` in, and adds its place if another
    /// has the same.
    pub fn name(&self) -> &str {
        match &self.0 {
            Kind::Described(spec, _) => spec.name(),
            Kind::Own(name, _) => name,
        }
    }

    /// Whether it plays as this build of the engine does.
    pub(super) fn is_this_engine(&self) -> bool {
        matches!(&self.0, Kind::Described(spec, _) if spec.program().is_none())
    }

    /// A player called `name`. If an outside engine fails to start, that loses it the next game.
    pub(super) fn player(&self, name: &Name, schedule: &Schedule) -> Result<AnyPlayer, RunError> {
        match &self.0 {
            Kind::Own(_, make) => Ok(make()),
            Kind::Described(spec, None) => {
                Ok(Box::new(Bot::new(spec)?.with_control(schedule.control.clone())))
            }
            #[cfg(any(unix, windows))]
            Kind::Described(spec, Some(program)) => {
                Ok(Box::new(OutsideEngine::new(name, spec, program, schedule)))
            }
            #[cfg(not(any(unix, windows)))]
            Kind::Described(_, Some(_)) => {
                Err(RunError::Settings(format!("{name} is a program, and none can be run here")))
            }
        }
    }

    /// Its first player, and who that is if it has a `cmd`. Here a failure to start is an error.
    pub(super) fn start(
        &self,
        name: &Name,
        schedule: &Schedule,
    ) -> Result<(AnyPlayer, Option<Identity>), RunError> {
        #[cfg(any(unix, windows))]
        if let Kind::Described(spec, Some(program)) = &self.0 {
            let mut engine = OutsideEngine::new(name, spec, program, schedule);
            let identity = engine.start()?;
            return Ok((Box::new(engine), spec.program().map(|_| identity)));
        }
        Ok((self.player(name, schedule)?, None))
    }
}

impl From<PlayerSpec> for Entrant {
    fn from(spec: PlayerSpec) -> Self {
        let program = spec.program().cloned();
        Self(Kind::Described(Box::new(spec), program))
    }
}

impl FromStr for Entrant {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        text.parse::<PlayerSpec>().map(Self::from)
    }
}

/// Its name, and all that is known to decide how it plays.
impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Described(spec, _) => write!(f, "{} ({spec})", spec.name()),
            Kind::Own(name, _) => f.write_str(name),
        }
    }
}

impl fmt::Debug for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entrant").field(&self.name()).finish()
    }
}
