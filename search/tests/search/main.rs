//! The searches and the solver, through the crate's public entries.

mod claims;
mod controls;
mod draws;
mod goals;
mod models;
mod rule_sets;
mod searches;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod strength;
mod threads;

use taka_movegen::{Game, Position, Rules};
use taka_search::{Control, Limits, Method, Report, Score, Searcher, Settings};

const METHODS: [Method; 2] = [Method::AlphaBeta, Method::Mcts];

/// The fields of each line of a file of vectors.
fn vector_lines(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../vectors/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let fields = |line: &str| line.split('|').map(|field| field.trim().to_owned()).collect();
    text.lines().filter(|line| !line.starts_with('#')).map(fields).collect()
}

/// The position and the first number on each line of a file of vectors.
fn vectors(name: &str) -> Vec<(Position, u32)> {
    let case = |fields: Vec<String>| (fields[0].parse().unwrap(), fields[1].parse().unwrap());
    vector_lines(name).into_iter().map(case).collect()
}

fn searcher(method: Method, change: impl FnOnce(&mut Settings)) -> Searcher {
    let mut settings = Settings::default();
    (settings.method, settings.hash_mb) = (method, 4);
    change(&mut settings);
    Searcher::new(settings).unwrap()
}

/// A number below `count` that looks random, and that the seed decides.
fn pick(seed: u64, count: usize) -> usize {
    (seed.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize % count
}

/// A game from a random first turn, played by searches too short to see a goal coming.
fn seeded_game(rules: Rules, seed: u64) -> Game {
    let mut game = Game::new(Position::start().with_rules(rules));
    let turns = game.position().turns();
    game.play(turns[pick(seed, turns.len())]).unwrap();
    let mut player = searcher(Method::AlphaBeta, |settings| settings.hash_mb = 1);
    while game.ending().is_none() && game.turns().len() < 120 {
        game.play(search(&mut player, &game, 300).best().turn()).unwrap();
    }
    game
}

/// The game as it stood at each of its last `plies` turns, the earliest first.
fn last_plies(game: &Game, plies: usize) -> impl Iterator<Item = Game> {
    (game.turns().len().saturating_sub(plies)..game.turns().len()).map(|played| {
        let mut game = game.clone();
        game.truncate(played);
        game
    })
}

/// Searches for so many nodes, and checks that every line of every report is legal, and runs to
/// the shot if it claims a goal.
fn search(searcher: &mut Searcher, game: &Game, nodes: u64) -> Report {
    let check = |report: &Report| {
        assert!(report.lines.is_sorted_by(|better, worse| better.score >= worse.score));
        let (start, mover) = (game.position(), game.position().side_to_play());
        for (place, line) in report.lines.iter().enumerate() {
            let end = line.turns().iter().try_fold(*start, |position, &turn| position.play(turn));
            let winner = end.unwrap().winner();
            let Score::GoalIn(turns) = line.score else { continue };
            assert_eq!(winner, Some(if turns > 0 { mover } else { !mover }), "{start} {line:?}");
            let shown = line.turns().len().div_ceil(2) as i32;
            // The best line's loss is that of the position, where another turn may last longer.
            let may_be_shorter = place == 0 && turns < 0;
            assert!(shown == turns.abs() || may_be_shorter && shown < -turns, "{start} {line:?}");
        }
    };
    searcher.search(game, &Limits::nodes(nodes), &Control::new(), check).unwrap()
}
