//! Checks searches that end by themselves: their `bestmove`, their time, and a long game.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use taka_movegen::{ByColor, Color, Game, Position, Rules, Turn, TurnKind};
use taka_protocol::uci::{Go, Setup};

use super::wrong;
use crate::conformance::report::Pass;
use crate::conformance::rules::{Answer, Ask, random_board};
use crate::conformance::subject::Subject;
use crate::games::{Limit, TimeControl};
use crate::matches::outside::{Connection, Failure, MOVETIME_GRACE, Wait, first_word, go_for};
use crate::seed::seeded_rng;

/// The limit of a player that has none.
const USUAL_LIMIT: Limit = Limit::nodes(100);

/// How many searches are made, unless they take longer than one timeout.
const SEARCHES: u64 = 60;

/// How long a second `bestmove` is waited for.
const AFTERTHOUGHT: Duration = Duration::from_millis(200);

const MOVETIME: Duration = Duration::from_millis(100);
const SHORT_CLOCK: Duration = Duration::from_millis(500);
const LONG_CLOCK: Duration = Duration::from_mins(10);

/// More than the short clock, so that an engine that spends it before it has it is late.
const LARGE_INCREMENT: Duration = Duration::from_secs(3);

/// A late answer may be the machine's fault, so only this many in a row count.
const TRIES: u32 = 3;

/// Past 1,024 turns and 8 KiB, where fixed buffers tend to end.
const LONG_GAME_PLIES: usize = 1_101;

/// An engine has this many timeouts to replay the long game in.
const TIMEOUTS_FOR_A_LONG_GAME: u32 = 3;

const SEED: u64 = 1;

const AFTER_A_GOAL: &str =
    "position fen 10/10/10/10/10/10/10/10/10/4P5/10/p9/10/10 w e10:s 0 1 moves e10*e14#";

/// Plays a short game against itself, and then from all kinds of position, and a finished one.
pub(super) fn best_moves(subject: &mut Subject<'_>) -> Result<Pass, Failure> {
    let (wait, rules, go) =
        (Wait::at_most(subject.timeout()), subject.settings.rules, usual_go(subject));
    let (stopwatch, until) =
        (subject.stopwatch.clone(), subject.stopwatch.elapsed() + subject.timeout());
    let has_own_limit = limit(subject) != USUAL_LIMIT;
    subject.talk(|connection| {
        let mut game = Game::new(Position::start().with_rules(rules));
        if !has_own_limit {
            let by_depth = go_for(Limit { depth: Some(1), ..Limit::default() }, None);
            search(connection, &game, &by_depth, wait)?;
        }
        for number in (0..SEARCHES).take_while(|_| stopwatch.elapsed() < until) {
            let turn = search(connection, &game, &go, wait)?;
            game.play(turn).expect("it was just checked");
            if game.ending().is_some() || number >= SEARCHES / 2 {
                game = Game::new(random_board(number, rules));
            }
        }
        connection.send(AFTER_A_GOAL);
        connection.send(&go);
        let is_best_move = |line: &str| (first_word(line) == "bestmove").then_some(());
        connection.await_line("bestmove in a finished game", wait, is_best_move)?;
        match connection.listen("next command", AFTERTHOUGHT, is_best_move)? {
            Some(()) => Err(wrong("gave more than one bestmove for a go")),
            None => Ok(Pass::Full),
        }
    })
}

/// Holds the engine to the times of a match, where each side's clock is its own.
pub(super) fn clocks(subject: &mut Subject<'_>) -> Result<Pass, Failure> {
    let start = Position::start().with_rules(subject.settings.rules);
    let by_movetime = go_for(Limit { movetime: Some(MOVETIME), ..Limit::default() }, None);
    in_time(subject, start, &by_movetime, MOVETIME + MOVETIME_GRACE)?;
    let by_clock = |mover: Color, remaining, increment| {
        let time = |side| if side == mover { remaining } else { LONG_CLOCK };
        go_for(
            Limit::default(),
            Some(ByColor::from_fn(|side| TimeControl::new(time(side), increment))),
        )
    };
    for (position, increment) in
        [(start, LARGE_INCREMENT), (start.colors_swapped(), Duration::ZERO)]
    {
        let go = by_clock(position.side_to_play(), SHORT_CLOCK, increment);
        in_time(subject, position, &go, SHORT_CLOCK)?;
    }
    // No answer can be in time here, but one is still due.
    let go = by_clock(Color::White, Duration::from_millis(1), Duration::ZERO);
    in_time(subject, start, &go, subject.timeout()).map(|()| Pass::Full)
}

fn in_time(
    subject: &mut Subject<'_>,
    position: Position,
    go: &Go,
    allowed: Duration,
) -> Result<(), Failure> {
    let (stopwatch, wait) =
        (subject.stopwatch.clone(), Wait::at_most(subject.timeout().max(allowed)));
    subject.talk(|connection| {
        let mut least = Duration::MAX;
        for _ in 0..TRIES {
            let asked = stopwatch.elapsed();
            connection.search(&Game::new(position), go, wait)?;
            least = least.min(stopwatch.elapsed().saturating_sub(asked));
            connection.catch_up(wait)?;
            if least <= allowed {
                return Ok(());
            }
        }
        let (took, allowed) = (least.as_millis(), allowed.as_millis());
        Err(wrong(format!("took {took} ms for `{go}`, where a match allows {allowed}")))
    })
}

/// The engine's own answers for the last position are the measure, so that a fault in its rules is
/// not blamed on the length.
pub(super) fn long_game(subject: &mut Subject<'_>, asks: &[Ask]) -> Result<Pass, Failure> {
    let (game, go) = (plain_game(subject.settings.rules), usual_go(subject));
    let wait = Wait::at_most(subject.timeout().saturating_mul(TIMEOUTS_FOR_A_LONG_GAME));
    subject.talk(|connection| {
        let set_up = Setup::from(&Game::new(*game.position()));
        if let Some(&ask) = asks.first() {
            let expected = Answer::to(connection, set_up, ask, wait)?;
            if Answer::to(connection, Setup::from(&game), ask, wait)? != expected {
                return Err(wrong(format!("lost track of a game of {LONG_GAME_PLIES} turns")));
            }
        } else {
            connection.send(Setup::from(&game));
        }
        connection.send(go);
        connection.await_turn(game.position(), wait)?;
        connection.catch_up(wait).map(|()| Pass::Full)
    })
}

/// A game of dribbles and short moves, which every rule set allows, and which has not ended.
fn plain_game(rules: Rules) -> Game {
    let (mut game, mut rng) = (Game::new(Position::start().with_rules(rules)), seeded_rng(SEED, 0));
    let is_short =
        |turn: &Turn| turn.origin().zip(turn.target()).is_some_and(|(a, b)| a.distance(b) == 1);
    while game.turns().len() < LONG_GAME_PLIES {
        let kind = if rng.random() { TurnKind::Dribble } else { TurnKind::Move };
        let mut turns = game.position().turns().to_vec();
        turns.retain(|turn| turn.kind() == kind && is_short(turn));
        if turns.choose(&mut rng).is_some_and(|&turn| game.play(turn).is_ok())
            && game.ending().is_some()
        {
            game.undo();
        }
    }
    game
}

/// A search that gives one legal `bestmove`.
fn search(connection: &mut Connection, game: &Game, go: &Go, wait: Wait) -> Result<Turn, Failure> {
    let (turn, _) = connection.search(game, go, wait)?;
    connection.catch_up(wait).map(|()| turn)
}

fn limit(subject: &Subject<'_>) -> Limit {
    subject.settings.player.clone().or_limit(USUAL_LIMIT).limit()
}

fn usual_go(subject: &Subject<'_>) -> Go {
    let limit = limit(subject);
    go_for(limit, limit.clock.map(|clock| ByColor::from_fn(|_| clock)))
}
