//! Finds out which of the optional commands an engine has, and checks `query result`.

use std::fmt::Display;
use std::time::Duration;

use taka_movegen::{Ending, Game, Position};
use taka_protocol::tmn::read_turn;
use taka_protocol::uci::{Command, Query, Reply, Response, Setup};

use super::wrong;
use crate::conformance::report::Pass;
use crate::conformance::rules::Ask;
use crate::conformance::subject::Subject;
use crate::matches::outside::{Connection, Failure, Wait, first_word};

/// How long after `readyok` an answer may still come, from an engine that works on another thread.
const AFTERTHOUGHT: Duration = Duration::from_millis(300);

const GOAL_AT_HAND: &str = "10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 w e10:s 0 1";
const QUIET_FOR_48: &str = "10/10/4P5/10/10/10/10/10/10/10/10/p9/10/10 w j7 48 30";

/// Positions and turns, for each ending and for the turn before it.
const ENDINGS: [(&str, &str); 9] = [
    (GOAL_AT_HAND, ""),
    (GOAL_AT_HAND, "e10*e14#"),
    ("10/10/P9/10/4p5/10/10/10/10/10/10/10/10/10 b e5:n 0 1", "e5*e1#"),
    (GOAL_AT_HAND, "e10:n a12-a11 e10:s a11-a12 e10:n a12-a11 e10:s"),
    (GOAL_AT_HAND, "e10:n a12-a11 e10:s a11-a12 e10:n a12-a11 e10:s a11-a12"),
    (QUIET_FOR_48, "e3-e4"),
    (QUIET_FOR_48, "e3-e4 a12-a11"),
    ("10/10/4P5/10/10/10/10/10/10/10/10/p9/10/10 w e3:s 49 30", "e3~e4:s"),
    ("10/10/10/10/10/10/10/10/10/10/10/10/pp8/Gp8 w j7 0 30", ""),
];

/// Whether the engine answers `ask` at all. The rules' check judges what it says.
pub(super) fn command(subject: &mut Subject<'_>, ask: Ask) -> Result<Pass, Failure> {
    let timeout = subject.timeout();
    let (has_it, instead) = match ask {
        Ask::Moves => (subject.talk(|it| answers(it, ask, "moves", timeout))?, "ignores `moves`"),
        Ask::Fen => (subject.talk(|it| answers(it, ask, "fen", timeout))?, "ignores `fen`"),
        Ask::Perft(_) => (has_perft(subject)?, "gives no `Nodes searched` for `go perft 1`"),
    };
    Ok(if has_it { Pass::Full } else { Pass::Missing(instead) })
}

/// Whether `command` gets a line that starts with `verb`, in the start position.
fn answers(
    connection: &mut Connection,
    command: impl Display,
    verb: &'static str,
    timeout: Duration,
) -> Result<bool, Failure> {
    connection.send(Setup::from(&Game::default()));
    connection.send(command);
    connection.send(Command::IsReady);
    let mut has_answered = false;
    connection.await_line("readyok", Wait::at_most(timeout), |line| {
        has_answered |= first_word(line) == verb;
        (first_word(line) == "readyok").then_some(())
    })?;
    let is_answer = |line: &str| (first_word(line) == verb).then_some(());
    Ok(has_answered || connection.listen(verb, AFTERTHOUGHT, is_answer)?.is_some())
}

/// An engine that lacks it may well take it for a search without a limit.
fn has_perft(subject: &mut Subject<'_>) -> Result<bool, Failure> {
    let time = subject.timeout() / 2;
    let heard = subject.talk(|connection| {
        connection.send(Setup::from(&Game::default()));
        connection.send(Command::Perft(1));
        connection.listen("count", time, |line| match line.parse() {
            Ok(Reply::PerftTotal(_)) => Some(true),
            _ => (first_word(line) == "bestmove").then_some(false),
        })
    })?;
    if heard != Some(true) {
        subject.discard();
    }
    Ok(heard == Some(true))
}

pub(super) fn endings(subject: &mut Subject<'_>) -> Result<Pass, Failure> {
    let (timeout, rules) = (subject.timeout(), subject.settings.rules);
    let query = || Command::Query(Query::Result);
    if !subject.talk(|connection| answers(connection, query(), "response", timeout))? {
        return Ok(Pass::Missing("ignores `query result`"));
    }
    for (position, turns) in ENDINGS {
        let start: Position = position.parse().expect("it is well formed");
        let mut game = Game::new(start.with_rules(rules));
        for text in turns.split_whitespace() {
            let turn = read_turn(game.position(), text).expect("every rule set allows it");
            game.play(turn).expect("it was just read");
        }
        subject.talk(|connection| {
            connection.send(Setup::from(&game));
            connection.send(query());
            let is_answer = |line: &str| (first_word(line) == "response").then(|| line.parse());
            let answer = connection.await_line("response", Wait::at_most(timeout), is_answer)?;
            let (expected, rule) = result_of(&game);
            if answer == Ok(Reply::Response(expected.clone())) {
                return Ok(());
            }
            Err(wrong(format!("did not answer `{expected}`, though {rule}")))
        })?;
    }
    Ok(Pass::Full)
}

fn result_of(game: &Game) -> (Response, &'static str) {
    match game.ending() {
        None => (Response::None, "the game goes on"),
        Some(Ending::Goal(scorer)) => (Response::Win(scorer), "a goal has been scored"),
        Some(Ending::Repetition) => (Response::Draw, "the position stands for the third time"),
        Some(Ending::Fifty) => (Response::Draw, "no ball has moved for 50 turns"),
        Some(Ending::NoTurn) => (Response::Draw, "the side to play has no legal turn"),
    }
}
