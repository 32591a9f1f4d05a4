//! Checks what must reach an engine at any time: `isready`, `stop`, `quit` and the end of its input.
//!
//! A match needs no engine to read while it searches, so one that does not merely lacks `isready`
//! and `stop` there. One that heeds either does read, and so is wrong to ignore the other.

use std::time::Duration;

use taka_movegen::{Game, Position};
use taka_protocol::uci::{Command, Go, Setup};

use super::wrong;
use crate::conformance::report::Pass;
use crate::conformance::subject::Subject;
use crate::conformance::{Check, Report};
use crate::matches::outside::{Connection, Failure, Wait, first_word};

/// How long a search runs before it is interrupted.
const HEAD_START: Duration = Duration::from_millis(200);

const NOT_ENDLESS: Pass = Pass::Missing("ends `go infinite` by itself");
const NOT_READING: Pass = Pass::Missing("reads no input while it searches");

/// What an endless search does about `isready`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reaction {
    Ready,
    Ends,
    Nothing,
}

/// Notes the checks `isready` and `stop`, and tells whether the engine has passed the latter.
pub(super) fn during_a_search(subject: &mut Subject<'_>, report: &mut Report) -> bool {
    let timeout = subject.timeout();
    let reaction = subject.talk(|connection| react_to_is_ready(connection, timeout / 2));
    subject.discard();
    let (is_ready, stop) = match reaction {
        Ok(Reaction::Ends) => (Ok(NOT_ENDLESS), Ok(NOT_ENDLESS)),
        // The search outlasts half a timeout, so only `stop` can end it in a quarter.
        Ok(Reaction::Nothing) => match stops(subject, timeout / 4) {
            Ok(false) => (Ok(NOT_READING), Ok(NOT_READING)),
            Ok(true) => (Err(wrong("gave no readyok during a search")), Ok(Pass::Full)),
            Err(failure) => (Ok(NOT_READING), Err(failure)),
        },
        ready => {
            let ignored =
                || wrong(format!("gave no bestmove within {} ms of stop", timeout.as_millis()));
            let stop =
                stops(subject, timeout).and_then(|it| it.then_some(Pass::Full).ok_or_else(ignored));
            (ready.map(|_| Pass::Full), stop)
        }
    };
    report.note(Check::IsReady, is_ready);
    report.note(Check::Stop, stop)
}

fn react_to_is_ready(connection: &mut Connection, time: Duration) -> Result<Reaction, Failure> {
    if !begin_endless_search(connection)? {
        return Ok(Reaction::Ends);
    }
    connection.send(Command::IsReady);
    let reaction = connection.listen("readyok", time, |line| match first_word(line) {
        "readyok" => Some(Reaction::Ready),
        "bestmove" => Some(Reaction::Ends),
        _ => None,
    })?;
    Ok(reaction.unwrap_or(Reaction::Nothing))
}

/// Whether `stop` ends an endless search in `time`. Then it must give one legal `bestmove`, and a
/// second `stop` none.
fn stops(subject: &mut Subject<'_>, time: Duration) -> Result<bool, Failure> {
    let start = Position::start().with_rules(subject.settings.rules);
    let wait = Wait::at_most(subject.timeout());
    let has_stopped = subject.talk(|connection| {
        if !begin_endless_search(connection)? {
            return Err(wrong("ended `go infinite` before stop"));
        }
        connection.send(Command::Stop);
        if Failure::unless_late(connection.await_turn(&start, Wait::at_most(time)))?.is_none() {
            return Ok(false);
        }
        connection.send(Command::Stop);
        connection.catch_up(wait).map(|()| true)
    })?;
    if !has_stopped {
        subject.discard();
    }
    Ok(has_stopped)
}

/// Tells whether the search is still on after its head start.
fn begin_endless_search(connection: &mut Connection) -> Result<bool, Failure> {
    let mut go = Go::default();
    go.infinite = true;
    connection.send(Setup::from(&Game::default()));
    connection.send(go);
    let is_best_move = |line: &str| (first_word(line) == "bestmove").then_some(());
    Ok(connection.listen("bestmove", HEAD_START, is_best_move)?.is_none())
}

pub(super) fn quit(subject: &mut Subject<'_>) -> Result<Pass, Failure> {
    ends(subject, "quit", |connection| {
        connection.send(Command::Quit);
        Ok(())
    })
}

/// An engine that `can_stop` is left in an endless search, which would else burn a core for good.
pub(super) fn end_of_input(subject: &mut Subject<'_>, can_stop: bool) -> Result<Pass, Failure> {
    ends(subject, "the end of its input", |connection| {
        if can_stop {
            begin_endless_search(connection)?;
        }
        connection.close_input();
        Ok(())
    })
}

fn ends(
    subject: &mut Subject<'_>,
    cause: &str,
    bring_about: impl FnOnce(&mut Connection) -> Result<(), Failure>,
) -> Result<Pass, Failure> {
    let timeout = subject.timeout();
    let outcome = subject.talk(|connection| {
        bring_about(connection)?;
        let has_ended = connection.ends_within(timeout)?;
        has_ended.then_some(Pass::Full).ok_or_else(|| wrong(format!("ran on after {cause}")))
    });
    subject.discard();
    outcome
}
