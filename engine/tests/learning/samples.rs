use std::num::NonZeroUsize;

use taka::learning::{Batch, Episode, batches};
use taka_movegen::{Color, Game, Position};
use taka_protocol::archive::GameResult;

use crate::{game_of, shown};

type Item = Result<(Game, GameResult), &'static str>;

fn played(turns: &str, result: GameResult) -> (Game, GameResult) {
    (game_of(Position::start(), turns), result)
}

fn in_batches(games: Vec<Item>, size: usize) -> Vec<Result<Batch, &'static str>> {
    batches(games, NonZeroUsize::new(size).unwrap()).collect()
}

#[test]
fn samples_show_what_an_episode_shows() {
    let (game, result) = played("f3*f6,e7<-f6:s e12~e13:n e3-e5", GameResult::Win(Color::Black));
    let batch = in_batches(vec![Ok((game.clone(), result))], 100).remove(0).unwrap();
    let mut episode = Episode::default();
    for (sample, &action) in batch.actions.iter().enumerate() {
        assert!(shown(&episode) == (batch.observations[sample], batch.masks[sample]));
        episode.play(action).unwrap();
    }
    assert_eq!(*episode.game(), game);
    assert_eq!(batch.outcomes, [-1.0, -1.0, -1.0, 1.0, 1.0, -1.0]);
}

#[test]
fn batches_run_across_games_and_errors() {
    let games = vec![
        Ok(played("e3-e5 e12~e13:n", GameResult::Draw)),
        Err("a bad game"),
        Ok(played("", GameResult::Draw)),
        Ok(played("e3-e5 f12-f10", GameResult::Unfinished)),
    ];
    let finished = in_batches(games, 2).into_iter().map(|batch| batch.map(|batch| batch.finished));
    let expected =
        [Ok(vec![true, true]), Err("a bad game"), Ok(vec![true, false]), Ok(vec![false])];
    assert_eq!(finished.collect::<Vec<_>>(), expected);
}

#[test]
fn play_past_a_draw_gives_samples_too() {
    let game = played(&"e3-e4 f12-f11 e4-e3 f11-f12 ".repeat(3), GameResult::Draw);
    assert_eq!(in_batches(vec![Ok(game)], 100)[0].as_ref().unwrap().actions.len(), 12);
}

#[test]
fn each_sample_knows_its_rule_set() {
    let sets = ["1", "kicks=three"].map(|text| text.parse().unwrap());
    let under =
        |rules| Ok((game_of(Position::start().with_rules(rules), "e3-e5"), GameResult::Draw));
    assert_eq!(in_batches(sets.map(under).into(), 100)[0].as_ref().unwrap().rules, sets);
}
