use serde_json::{from_value, json, to_value};
use taka_movegen::{Game, Position, Step};
use taka_search::{Level, Limits, Method, Model, Score, Settings};

use crate::{search, searcher};

#[test]
fn settings_limits_and_scores_come_back_as_they_were() {
    let settings: Settings = from_value(json!({ "method": "mcts", "level": 3 })).unwrap();
    assert_eq!((settings.method, settings.level), (Method::Mcts, Level::MEDIUM));
    assert_eq!(from_value::<Settings>(to_value(&settings).unwrap()).unwrap(), settings);
    assert_eq!(
        from_value::<Limits>(to_value(Limits::nodes(5)).unwrap()).unwrap(),
        Limits::nodes(5)
    );
    assert_eq!(from_value::<Score>(json!({ "goal_in": -2 })).unwrap(), Score::GoalIn(-2));
}

#[test]
fn what_cannot_come_back_is_refused() {
    let (mut settings, mut limits) = (Settings::default(), Limits::default());
    settings.model = Model::from_bytes(include_bytes!("../data/network-2.weights")).unwrap();
    let error = from_value::<Settings>(to_value(settings).unwrap()).unwrap_err();
    assert!(error.to_string().contains("cb95cefe"), "{error}");
    limits.root_turns.push(Position::start().turns()[0]);
    let error = from_value::<Limits>(to_value(limits).unwrap()).unwrap_err();
    assert!(error.to_string().contains("root_turns"), "{error}");
    assert!(from_value::<Level>(json!(9)).is_err());
}

#[test]
fn the_turns_of_a_report_are_steps_that_can_be_played() {
    let mut game = Game::default();
    let report = search(&mut searcher(Method::AlphaBeta, |_| {}), &game, 1_000);
    let turns = to_value(&report).unwrap()["lines"][0]["turns"].take();
    for steps in from_value::<Vec<Vec<Step>>>(turns).unwrap() {
        game.play_steps(&steps).unwrap();
    }
    assert_eq!(game.turns(), report.best().turns());
}
