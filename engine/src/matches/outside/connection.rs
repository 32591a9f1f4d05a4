//! The UCI client for one engine process. It uses nothing but the basic commands.

use std::time::Duration;

use taka_movegen::{Game, Position, Rules, Turn};
use taka_protocol::tmn::read_turn_explained;
use taka_protocol::uci::{Command, Dialect, Go, Info, Quoted, Reply, Setup};
use taka_search::{Control, Score};

use super::process::{MAX_OUTPUT_MIB, NoLine, Process};
use super::timeouts::Wait;
use crate::games::{Fault, Forfeit, PlayerSpec, Stopwatch};
use crate::options::same_name;

/// How long an engine has to `quit`. Ctrl-C waits this long for each engine of a thread.
const QUIT_WAIT: Duration = Duration::from_millis(100);

/// A longer `id name` is cut.
const MAX_NAME_CHARS: usize = 80;

const BEST_MOVE: &str = "bestmove";
const RULES_OPTION: &str = "Rules";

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
    pub(super) fn forfeit(fault: Fault, cause: String) -> Self {
        Self::Forfeit(Forfeit::new(fault, cause))
    }
}

/// An answer that is due.
#[derive(Clone, Copy)]
struct Awaited {
    verb: &'static str,
    wait: Wait,
    deadline: Duration,
}

impl Awaited {
    /// `is_overdue` tells whether the answer's own deadline was missed, and not only a line's.
    fn missed(self, why: NoLine, is_overdue: bool) -> Failure {
        let verb = self.verb;
        let (silence, total) = (self.wait.silence.as_millis(), self.wait.total.as_millis());
        let (fault, cause) = match why {
            NoLine::Stopped => return Failure::Stopped,
            NoLine::Late if is_overdue => {
                (Fault::Time, format!("gave no {verb} within {total} ms"))
            }
            NoLine::Late => {
                (Fault::Time, format!("gave no {verb}, and was silent for {silence} ms"))
            }
            NoLine::Closed => (Fault::Crash, format!("ended before its {verb}")),
            NoLine::Flood => {
                (Fault::Crash, format!("flooded its output: {MAX_OUTPUT_MIB} MiB and no {verb}"))
            }
        };
        Failure::forfeit(fault, cause)
    }
}

/// What an engine says of itself before its `uciok`.
#[derive(Default)]
struct Greeting {
    id_name: String,
    option_names: Vec<String>,
}

/// A running engine.
pub(super) struct Connection {
    pub(super) process: Process,
    pub(super) stopwatch: Stopwatch,
    pub(super) control: Control,
}

impl Connection {
    /// Has the engine introduce itself, and gives it the player's options and the rules. Returns
    /// its `id name`, which may be empty.
    pub(super) fn introduce(
        &mut self,
        spec: &PlayerSpec,
        rules: Rules,
        wait: Wait,
    ) -> Result<String, Failure> {
        let Greeting { id_name, option_names } = self.greet(wait)?;
        let name_of = |key: &str| option_names.iter().find(|name| same_name(name, key)).cloned();
        let mut options = Vec::new();
        match name_of(RULES_OPTION) {
            Some(name) => options.push((name, rules.to_string())),
            None if rules.is_standard() => {}
            None => {
                let cause = format!("has no option `{RULES_OPTION}`, so it cannot play `{rules}`");
                return Err(Failure::Options(cause));
            }
        }
        for (key, value) in spec.options() {
            let lacking = || Failure::Options(format!("has no option {}", Quoted(key)));
            options.push((name_of(key).ok_or_else(lacking)?, value.clone()));
        }
        let has_options = !rules.is_standard() || !spec.options().is_empty();
        for (name, value) in options {
            self.process.send(Command::SetOption { name, value: Some(value) });
        }
        match self.await_ready(wait)? {
            Some(error) if has_options => {
                Err(Failure::Options(format!("refuses an option: {}", Quoted(&error))))
            }
            _ => Ok(id_name),
        }
    }

    pub(super) fn new_game(&mut self, wait: Wait) -> Result<(), Failure> {
        self.process.send(Command::NewGame(Dialect::Uci));
        self.await_ready(wait).map(drop)
    }

    /// Makes sure that the engine has said all about its last turn, so that none of that is taken
    /// for its next.
    pub(super) fn catch_up(&mut self, wait: Wait) -> Result<(), Failure> {
        let awaited = self.awaited("readyok", wait);
        self.process.send(Command::IsReady);
        loop {
            let line = self.next_line(awaited)?;
            match Said::of(&line) {
                Said::BestMove(_) => {
                    let cause = format!("gave a second {BEST_MOVE} for one go: {}", Quoted(&line));
                    return Err(Failure::forfeit(Fault::Illegal, cause));
                }
                Said::Reply(Reply::ReadyOk) => return Ok(()),
                _ => {}
            }
        }
    }

    /// Asks for a turn, and gives it if it is legal, with the last exact score that was told.
    pub(super) fn search(
        &mut self,
        game: &Game,
        go: Go,
        wait: Wait,
    ) -> Result<(Turn, Option<Score>), Failure> {
        let awaited = self.awaited(BEST_MOVE, wait);
        self.process.send(Command::Position(Setup::from(game)));
        self.process.send(Command::Go(go));
        let mut score = None;
        loop {
            match Said::of(&self.next_line(awaited)?) {
                Said::BestMove(text) => return Ok((legal_turn(game.position(), text)?, score)),
                Said::Reply(Reply::Info(info)) => score = best_line_score(&info).or(score),
                _ => {}
            }
        }
    }

    /// Lets the engine end by itself, before its process is killed.
    pub(super) fn quit(mut self) {
        self.process.send(Command::Quit);
        let (deadline, unstopped) = (self.stopwatch.elapsed() + QUIT_WAIT, Control::new());
        while self.process.receive(deadline, &self.stopwatch, &unstopped).is_ok() {}
    }

    fn greet(&mut self, wait: Wait) -> Result<Greeting, Failure> {
        let awaited = self.awaited("uciok", wait);
        self.process.send(Command::Hello(Dialect::Uci));
        let mut greeting = Greeting::default();
        loop {
            match self.next_line(awaited)?.parse() {
                Ok(Reply::Name(name)) => greeting.id_name = printable(&name),
                Ok(Reply::Option(option)) => greeting.option_names.push(option.name),
                Ok(Reply::HelloOk(_)) => return Ok(greeting),
                _ => {}
            }
        }
    }

    /// Gives the first error that the engine reports before it is ready.
    fn await_ready(&mut self, wait: Wait) -> Result<Option<String>, Failure> {
        let awaited = self.awaited("readyok", wait);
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

    fn awaited(&self, verb: &'static str, wait: Wait) -> Awaited {
        Awaited { verb, wait, deadline: self.stopwatch.elapsed().saturating_add(wait.total) }
    }

    fn next_line(&mut self, awaited: Awaited) -> Result<String, Failure> {
        let deadline = self.stopwatch.elapsed().saturating_add(awaited.wait.silence);
        let line =
            self.process.receive(deadline.min(awaited.deadline), &self.stopwatch, &self.control);
        line.map_err(|why| awaited.missed(why, awaited.deadline <= deadline))
    }
}

/// A line from an engine. Even a faulty `bestmove` ends a search, so its turn stays text.
enum Said<'a> {
    BestMove(&'a str),
    Reply(Reply),
    Noise,
}

impl<'a> Said<'a> {
    fn of(line: &'a str) -> Self {
        let mut words = line.split_whitespace();
        if words.next() == Some(BEST_MOVE) {
            return Self::BestMove(words.next().unwrap_or_default());
        }
        line.parse().map_or(Self::Noise, Self::Reply)
    }
}

/// An `id name` as tags, tables and terminals can take it.
fn printable(id_name: &str) -> String {
    let words = id_name.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(" ").chars().take(MAX_NAME_CHARS).collect()
}

fn legal_turn(position: &Position, text: &str) -> Result<Turn, Failure> {
    read_turn_explained(position, text).map_err(|error| {
        let cause = format!("played an illegal turn: {}", Quoted(&error.to_string()));
        Failure::forfeit(Fault::Illegal, cause)
    })
}

fn best_line_score(info: &Info) -> Option<Score> {
    let is_exact_best = info.bound.is_none() && info.multipv.is_none_or(|rank| rank == 1);
    info.score.filter(|_| is_exact_best)
}
