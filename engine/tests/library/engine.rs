//! `Engine`.

use std::sync::mpsc;
use std::thread;

use taka::{Control, Engine, Game, Limits, Options, Position, Score};

const SIDEWAYS_SHOT: &str = "10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:e 0 1";

fn engine() -> Engine {
    Engine::new(Options::default()).unwrap()
}

#[test]
fn another_thread_stops_an_endless_search() {
    let (control, (began, has_begun)) = (Control::new(), mpsc::channel());
    let stopper = control.clone();
    thread::spawn(move || has_begun.recv().map(|()| stopper.stop()));
    let game = Game::default();
    let report = engine().search(&game, &Limits::default(), &control, |_| _ = began.send(()));
    assert!(game.position().is_legal(report.unwrap().best().turn()));
}

#[test]
fn one_engine_obeys_the_rules_of_each_game_in_turn() {
    let position: Position = SIDEWAYS_SHOT.parse().unwrap();
    let mut engine = engine();
    let mut score = |rules: &str| {
        let game = Game::new(position.with_rules(rules.parse().unwrap()));
        engine.search(&game, &Limits::depth(1), &Control::new(), |_| {}).unwrap().best().score
    };
    assert_eq!(score("1"), Score::GoalIn(1));
    assert_ne!(score("kicks=three"), Score::GoalIn(1));
    assert_eq!(score("1"), Score::GoalIn(1));
}

#[test]
fn an_analysis_gives_the_reports_of_the_same_search() {
    let (game, limits) = (Game::default(), Limits::nodes(3_000));
    let mut heard = Vec::new();
    engine().search(&game, &limits, &Control::new(), |report| heard.push(report.lines.clone()));
    let read: Vec<_> = engine().analyse(game, limits).unwrap().map(|report| report.lines).collect();
    assert_eq!(read, heard);
}

#[test]
fn a_refused_option_changes_nothing() {
    let mut engine = engine();
    engine.set_option("move_overhead", "25").unwrap();
    let before = engine.options().clone();
    assert!(engine.set_option("Threads", "0").is_err());
    let mut impossible = before.clone();
    (impossible.own_book, impossible.settings.hash_mb) = (true, 0);
    assert!(engine.configure(impossible).is_err());
    assert_eq!(*engine.options(), before);
}

#[test]
fn the_best_turn_keeps_to_the_turns_allowed_though_the_book_has_another() {
    let mut engine = engine();
    engine.set_option("OwnBook", "true").unwrap();
    let (game, mut limits) = (Game::default(), Limits::nodes(100));
    let from_book = engine.book_turn(&game).unwrap();
    assert_eq!(engine.best_turn(&game, &limits), Some(from_book));
    let other = *game.position().turns().iter().find(|&&turn| turn != from_book).unwrap();
    limits.root_turns = vec![other];
    assert_eq!(engine.best_turn(&game, &limits), Some(other));
}
