//! The UCI client for one engine process. By itself it uses nothing but the basic commands.

use std::fmt::Display;
use std::thread;
use std::time::Duration;

use taka_movegen::{ByColor, Game, Position, Rules, Turn};
use taka_protocol::tmn::read_turn_explained;
use taka_protocol::uci::{Command, Dialect, Go, Info, Quoted, Reply, Setup};
use taka_search::{Control, Score};

use super::greeting::{Greeting, SeedOption};
use super::process::{MAX_LINE_BYTES, MAX_OUTPUT_MIB, NoLine, Process, STOP_POLL};
use super::timeouts::Wait;
use crate::games::{Fault, Forfeit, Limit, PlayerSpec, Program, RunError, Stopwatch, TimeControl};
use crate::matches::Log;
use crate::matches::names::Name;
use crate::options::RULES;

/// How long an engine has to `quit`. Ctrl-C waits this long for each engine of a thread.
const QUIT_WAIT: Duration = Duration::from_millis(100);

/// A longer `id name` is cut.
const MAX_NAME_CHARS: usize = 80;

const BEST_MOVE: &str = "bestmove";

/// Why an engine's answer is missing or of no use.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    /// The work was stopped, through no fault of the engine's.
    Stopped,
    Forfeit(Forfeit),
    /// It does not take its options. The text reads on from its name.
    Options(String),
}

impl Failure {
    pub(crate) fn forfeit(fault: Fault, cause: String) -> Self {
        Self::Forfeit(Forfeit::new(fault, cause))
    }

    /// Makes an answer that did not come in time `None`, and no failure.
    pub(crate) fn unless_late<T>(answer: Result<T, Self>) -> Result<Option<T>, Self> {
        match answer {
            Err(Self::Forfeit(forfeit)) if forfeit.fault() == Fault::Time => Ok(None),
            answer => answer.map(Some),
        }
    }

    /// The error for an engine of this `name` that fails before anything is asked of it.
    pub(crate) fn at_start(self, name: &str) -> RunError {
        let cause = match self {
            Self::Forfeit(forfeit) => return RunError::Start { name: name.to_owned(), forfeit },
            Self::Options(cause) => cause,
            Self::Stopped => "was stopped as it started".to_owned(),
        };
        RunError::Settings(format!("the engine {} {cause}", Quoted(name)))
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

/// A running engine.
pub(crate) struct Connection {
    process: Process,
    stopwatch: Stopwatch,
    control: Control,
    seed_option: Option<SeedOption>,
}

impl Connection {
    pub(crate) fn open(
        program: &Program,
        log: Option<(Log, Name)>,
        stopwatch: &Stopwatch,
        control: &Control,
    ) -> Result<Self, Failure> {
        let process = Process::spawn(program, log).map_err(|error| {
            let place = program.folder.as_ref().map(|folder| format!(" in {}", folder.display()));
            let program = format!("{}{}", program.file.display(), place.unwrap_or_default());
            Failure::forfeit(Fault::Crash, format!("could not be started: {program}: {error}"))
        })?;
        Ok(Self {
            process,
            stopwatch: stopwatch.clone(),
            control: control.clone(),
            seed_option: None,
        })
    }

    pub(crate) fn greet(&mut self, wait: Wait) -> Result<Greeting, Failure> {
        self.send(Command::Hello(Dialect::Uci));
        let mut greeting = Greeting::default();
        self.await_line("uciok", wait, |line| {
            match line.parse().ok()? {
                Reply::Name(name) => greeting.id_name = printable(&name),
                Reply::Option(option) => greeting.options.push(option),
                Reply::HelloOk(_) => return Some(()),
                _ => {}
            }
            None
        })?;
        Ok(greeting)
    }

    /// Gives the engine the player's options and the rules.
    pub(crate) fn configure(
        &mut self,
        greeting: &Greeting,
        spec: &PlayerSpec,
        rules: Rules,
        wait: Wait,
    ) -> Result<(), Failure> {
        self.seed_option = greeting.open_seed(spec);
        let mut options = Vec::new();
        match greeting.name_of(RULES) {
            Some(name) => options.push((name, rules.to_string())),
            None if rules.is_standard() => {}
            None => {
                let cause = format!("has no option `{RULES}`, so it cannot play `{rules}`");
                return Err(Failure::Options(cause));
            }
        }
        for (key, value) in spec.options() {
            let lacking = || Failure::Options(format!("has no option {}", Quoted(key)));
            options.push((greeting.name_of(key).ok_or_else(lacking)?, value.clone()));
        }
        let has_options = !rules.is_standard() || !spec.options().is_empty();
        for (name, value) in options {
            self.send(Command::SetOption { name, value: Some(value) });
        }
        match self.await_ready(wait)? {
            Some(error) if has_options => {
                Err(Failure::Options(format!("refuses an option: {}", Quoted(&error))))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn new_game(&mut self, seed: u64, wait: Wait) -> Result<(), Failure> {
        if let Some(option) = &self.seed_option {
            self.send(option.command(seed));
        }
        self.send(Command::NewGame(Dialect::Uci));
        self.await_ready(wait).map(drop)
    }

    /// Makes sure that the engine has said all about its last turn, so that none of that is taken
    /// for its next.
    pub(crate) fn catch_up(&mut self, wait: Wait) -> Result<(), Failure> {
        self.send(Command::IsReady);
        self.await_line("readyok", wait, |line| match first_word(line) {
            BEST_MOVE => {
                let cause = format!("gave a second {BEST_MOVE} for one go: {}", Quoted(line));
                Some(Err(Failure::forfeit(Fault::Illegal, cause)))
            }
            _ => matches!(line.parse(), Ok(Reply::ReadyOk)).then_some(Ok(())),
        })?
    }

    /// Asks for a turn, and gives it if it is legal, with the last exact score that was told.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        go: &Go,
        wait: Wait,
    ) -> Result<(Turn, Option<Score>), Failure> {
        self.send(Setup::from(game));
        self.send(go);
        self.await_turn(game.position(), wait)
    }

    /// The end of a search of `position`. Even a faulty `bestmove` is one.
    pub(crate) fn await_turn(
        &mut self,
        position: &Position,
        wait: Wait,
    ) -> Result<(Turn, Option<Score>), Failure> {
        let mut score = None;
        let turn = self.await_line(BEST_MOVE, wait, |line| {
            if let Ok(Reply::Info(info)) = line.parse() {
                score = best_line_score(&info).or(score);
            }
            let text = line.split_whitespace().nth(1).unwrap_or_default();
            (first_word(line) == BEST_MOVE).then(|| legal_turn(position, text))
        })?;
        Ok((turn?, score))
    }

    /// Lets the engine end by itself, before its process is killed.
    pub(crate) fn quit(mut self) {
        self.send(Command::Quit);
        self.control = Control::new();
        let _ = self.ends_within(QUIT_WAIT);
    }

    /// Whether its output ends in `time`.
    pub(crate) fn ends_within(&mut self, time: Duration) -> Result<bool, Failure> {
        let deadline = self.stopwatch.elapsed().saturating_add(time);
        loop {
            match self.process.receive(deadline, &self.stopwatch, &self.control) {
                Ok(_) => {}
                Err(NoLine::Stopped) => return Err(Failure::Stopped),
                Err(why) => return Ok(why == NoLine::Closed),
            }
        }
    }

    /// Waits for `time`, and tells whether the work is stopped meanwhile.
    pub(super) fn is_stopped_within(&self, time: Duration) -> bool {
        let deadline = self.stopwatch.elapsed().saturating_add(time);
        while !self.control.is_stopped() && self.stopwatch.elapsed() < deadline {
            thread::sleep(STOP_POLL);
        }
        self.control.is_stopped()
    }

    pub(crate) fn send(&mut self, line: impl Display) {
        self.process.send(line);
    }

    pub(crate) fn close_input(&mut self) {
        self.process.close_input();
    }

    /// Reads lines until `pick` makes something of one. A failure calls that line the `verb`.
    pub(crate) fn await_line<T>(
        &mut self,
        verb: &'static str,
        wait: Wait,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let deadline = self.stopwatch.elapsed().saturating_add(wait.total);
        loop {
            if let Some(picked) = pick(&self.next_line(Awaited { verb, wait, deadline })?) {
                return Ok(picked);
            }
        }
    }

    /// As [`await_line`](Self::await_line), for a line that need not come.
    pub(crate) fn listen<T>(
        &mut self,
        verb: &'static str,
        time: Duration,
        pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<Option<T>, Failure> {
        Failure::unless_late(self.await_line(verb, Wait::at_most(time), pick))
    }

    /// Adds the last lines to a forfeit, which kills the process.
    pub(crate) fn explain(&mut self, mut failure: Failure) -> Failure {
        if let Failure::Forfeit(forfeit) = &mut failure {
            forfeit.last_lines = self.process.last_lines();
        }
        failure
    }

    /// Gives the first error that the engine reports before it is ready.
    fn await_ready(&mut self, wait: Wait) -> Result<Option<String>, Failure> {
        self.send(Command::IsReady);
        let mut first_error = None;
        self.await_line("readyok", wait, |line| match line.parse().ok()? {
            Reply::Error(error) if first_error.is_none() => {
                first_error = Some(error);
                None
            }
            reply => (reply == Reply::ReadyOk).then_some(()),
        })?;
        Ok(first_error)
    }

    /// A long line is put together again: a list of turns can be one.
    fn next_line(&mut self, awaited: Awaited) -> Result<String, Failure> {
        let mut line = String::new();
        loop {
            let deadline = self.stopwatch.elapsed().saturating_add(awaited.wait.silence);
            let piece = self.process.receive(
                deadline.min(awaited.deadline),
                &self.stopwatch,
                &self.control,
            );
            let piece = piece.map_err(|why| awaited.missed(why, awaited.deadline <= deadline))?;
            line.push_str(&piece);
            if piece.len() != MAX_LINE_BYTES {
                return Ok(line);
            }
        }
    }
}

/// The `go` for a search within `limit`, and with both sides' `clocks` if it is on one.
pub(crate) fn go_for(limit: Limit, clocks: Option<ByColor<TimeControl>>) -> Go {
    let mut go = Go::default();
    (go.nodes, go.depth, go.movetime) = (limit.nodes, limit.depth, limit.movetime);
    go.time = ByColor::from_fn(|side| Some(clocks?[side].remaining()));
    go.increment = ByColor::from_fn(|side| Some(clocks?[side].increment()));
    go
}

pub(crate) fn first_word(line: &str) -> &str {
    line.split_whitespace().next().unwrap_or_default()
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
