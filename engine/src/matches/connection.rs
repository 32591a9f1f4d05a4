//! The talk with one engine process, in nothing but the basic UCI verbs.

use std::time::{Duration, Instant};
use std::{env, io, process};

use taka_movegen::{Game, Position, Turn};
use taka_protocol::tmn::read_turn;
use taka_protocol::uci::{self, Command, Dialect, Go, Quoted, Reply, Setup};
use taka_search::{Control, Score};

use super::process::{MOST_OUTPUT_MIB, NoLine, Process};
use crate::games::{Fault, Forfeit, PlayerSpec};
use crate::options::same_name;

/// How long an engine has to `quit`. Ctrl-C waits this long for each of a game's two.
const QUIT_WAIT: Duration = Duration::from_millis(100);

/// Why an engine's answer is missing or of no use.
#[derive(Clone, Debug)]
pub(super) enum Failure {
    /// The match was stopped, through no fault of the engine's.
    Stopped,
    Forfeit(Forfeit),
    /// It does not take its options. The text reads on from its name.
    Options(String),
}

impl Failure {
    fn forfeit(fault: Fault, cause: String) -> Self {
        Self::Forfeit(Forfeit::new(fault, cause))
    }
}

/// An answer that is due.
#[derive(Clone, Copy)]
struct Awaited {
    verb: &'static str,
    since: Instant,
    wait: Duration,
}

impl Awaited {
    fn new(verb: &'static str, wait: Duration) -> Self {
        Self { verb, since: Instant::now(), wait }
    }

    fn missed(self, why: NoLine) -> Failure {
        let (verb, wait) = (self.verb, self.wait.as_millis());
        let (fault, cause) = match why {
            NoLine::Stopped => return Failure::Stopped,
            NoLine::Late => (Fault::Time, format!("gave no {verb} within {wait} ms")),
            NoLine::Closed => (Fault::Crash, format!("ended before its {verb}")),
            NoLine::Flood => {
                (Fault::Crash, format!("flooded its output: {MOST_OUTPUT_MIB} MiB and no {verb}"))
            }
        };
        Failure::forfeit(fault, cause)
    }
}

/// A running engine that has introduced itself and taken its options.
pub(super) struct Connection<'a> {
    process: Process,
    control: &'a Control,
}

impl<'a> Connection<'a> {
    pub(super) fn open(
        spec: &PlayerSpec,
        wait: Duration,
        control: &'a Control,
    ) -> Result<Self, Failure> {
        let process = program(spec).and_then(Process::spawn).map_err(|error| {
            Failure::forfeit(Fault::Crash, format!("could not be started: {error}"))
        })?;
        let mut connection = Self { process, control };
        let announced = connection.greet(wait)?;
        for (key, value) in spec.options() {
            let name = announced.iter().find(|name| same_name(name, key)).cloned();
            let name =
                name.ok_or_else(|| Failure::Options(format!("has no option {}", Quoted(key))))?;
            connection.process.send(Command::SetOption { name, value: Some(value.clone()) });
        }
        match connection.await_ready(wait)? {
            Some(error) if !spec.options().is_empty() => {
                Err(Failure::Options(format!("refuses an option: {}", Quoted(&error))))
            }
            _ => Ok(connection),
        }
    }

    pub(super) fn new_game(&mut self, wait: Duration) -> Result<(), Failure> {
        self.process.send(Command::NewGame(Dialect::Uci));
        self.await_ready(wait).map(drop)
    }

    /// Asks for a turn, and gives it if it is legal, with the last score that was told.
    pub(super) fn search(
        &mut self,
        game: &Game,
        go: Go,
        wait: Duration,
    ) -> Result<(Turn, Option<Score>), Failure> {
        let awaited = Awaited::new("bestmove", wait);
        self.process.send(Command::Position(Setup::from(game)));
        self.process.send(Command::Go(go));
        let mut score = None;
        loop {
            let line = self.next_line(awaited)?;
            let mut words = line.split_whitespace();
            if words.next() == Some(awaited.verb) {
                return Ok((legal_turn(game.position(), words.next().unwrap_or_default())?, score));
            }
            score = best_line_score(&line).or(score);
        }
    }

    /// Gives the names of the options that the engine announces.
    fn greet(&mut self, wait: Duration) -> Result<Vec<String>, Failure> {
        let awaited = Awaited::new("uciok", wait);
        self.process.send(Command::Hello(Dialect::Uci));
        let mut names = Vec::new();
        loop {
            match self.next_line(awaited)?.parse() {
                Ok(Reply::Option(option)) => names.push(option.name),
                Ok(Reply::HelloOk(_)) => return Ok(names),
                _ => {}
            }
        }
    }

    /// Gives the first error that the engine reports before it is ready.
    fn await_ready(&mut self, wait: Duration) -> Result<Option<String>, Failure> {
        let awaited = Awaited::new("readyok", wait);
        self.process.send(Command::IsReady);
        let mut first_error = None;
        loop {
            match self.next_line(awaited)?.parse() {
                Ok(Reply::Error(error)) => first_error = first_error.or(Some(error)),
                Ok(Reply::ReadyOk) => return Ok(first_error),
                _ => {}
            }
        }
    }

    fn next_line(&mut self, awaited: Awaited) -> Result<String, Failure> {
        let deadline = awaited.since + awaited.wait;
        self.process.receive(deadline, self.control).map_err(|why| awaited.missed(why))
    }
}

/// Lets the engine end by itself, before its process is killed.
impl Drop for Connection<'_> {
    fn drop(&mut self) {
        self.process.send(Command::Quit);
        let (deadline, unstopped) = (Instant::now() + QUIT_WAIT, Control::new());
        while self.process.receive(deadline, &unstopped).is_ok() {}
    }
}

fn program(spec: &PlayerSpec) -> io::Result<process::Command> {
    let Some((program, arguments)) = spec.command() else {
        return env::current_exe().map(process::Command::new);
    };
    let mut command = process::Command::new(program);
    command.args(arguments);
    Ok(command)
}

fn legal_turn(position: &Position, text: &str) -> Result<Turn, Failure> {
    read_turn(position, text).map_err(|error| {
        let cause = format!("played an illegal turn: {}", Quoted(&error.to_string()));
        Failure::forfeit(Fault::Illegal, cause)
    })
}

fn best_line_score(line: &str) -> Option<Score> {
    let Ok(Reply::Info(info)) = line.parse() else { return None };
    match info.score.filter(|_| info.multipv.is_none_or(|rank| rank == 1))? {
        uci::Score::Cp(points) => Some(Score::Cp(points)),
        uci::Score::Mate(turns) => Some(Score::GoalIn(turns)),
    }
}
