//! The strengths below full: what they overlook, and what they never do.

use std::collections::HashMap;

use taka_movegen::{Game, Turn};
use taka_search::{Elo, Level, Method, Searcher};

use crate::{search, searcher};

fn bot(elo: Elo, seed: u64) -> Searcher {
    searcher(Method::AlphaBeta, |settings| {
        (settings.limit_strength, settings.elo) = (true, elo);
        (settings.seed, settings.hash_mb) = (seed, 1);
    })
}

fn choice(bot: &mut Searcher, game: &Game) -> Turn {
    search(bot, game, u64::MAX).best().turn()
}

fn levels() -> Vec<Elo> {
    (1..).map_while(Level::new).filter_map(Level::elo).collect()
}

#[test]
fn the_levels_rise_to_the_top_of_the_scale() {
    assert!(levels().is_sorted_by(|lower, higher| lower < higher));
    assert_eq!(levels().last().map(|top| top.get()), Some(*Elo::RANGE.end()));
    assert!(Elo::RANGE.map(|number| Elo::new(number).unwrap().nodes()).is_sorted());
}

#[test]
fn no_level_opens_with_one_turn_in_half_of_its_games() {
    const GAMES: u64 = 100;
    for elo in levels() {
        let mut counts = HashMap::new();
        for seed in 0..GAMES {
            *counts.entry(choice(&mut bot(elo, seed), &Game::default())).or_insert(0) += 1;
        }
        assert!(counts.values().all(|count| 2 * count <= GAMES), "{elo}: {counts:?}");
    }
}

#[test]
fn a_level_takes_a_goal_and_stops_one_where_the_weakest_bot_overlooks_both() {
    let threat = "10/10/2P7/2p7/10/10/10/10/10/10/10/10/10/P9 w c4:n";
    let [defence, shot] = [threat.to_owned(), threat.replace(" w ", " b ")]
        .map(|position| Game::new(position.parse().unwrap()));
    let oversights = |elo| {
        let concedes = |&seed: &u64| {
            defence.position().play_unchecked(choice(&mut bot(elo, seed), &defence)).has_goal()
        };
        let misses = |&seed: &u64| !choice(&mut bot(elo, seed), &shot).is_goal();
        [(0..20).filter(concedes).count(), (0..20).filter(misses).count()]
    };
    assert_eq!(oversights(levels()[0]), [0, 0]);
    assert!(oversights(Elo::default()).iter().all(|&count| count > 0));
}

#[test]
fn a_lead_of_600_wins_a_match_all_along_the_scale() {
    const GAMES: u64 = 10;
    for weaker in [300, 1_300, 2_300, 3_100] {
        let is_won = |&seed: &u64| {
            let mut bots = [weaker + 600, weaker].map(|elo| bot(Elo::new(elo).unwrap(), seed));
            let (mut game, mut mover) = (Game::default(), seed as usize % 2);
            while game.ending().is_none() {
                game.play(choice(&mut bots[mover], &game)).unwrap();
                mover = 1 - mover;
            }
            mover == 1 && game.position().winner().is_some()
        };
        assert!((0..GAMES).filter(is_won).count() >= 7, "against {weaker}");
    }
}
