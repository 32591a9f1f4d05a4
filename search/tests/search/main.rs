//! The searches and the solver, through the crate's public entries.

mod controls;
mod draws;
mod goals;
mod models;
mod searches;

use taka_movegen::{Game, Position};
use taka_search::{Control, Limits, Method, Report, Searcher, Settings};

const METHODS: [Method; 2] = [Method::AlphaBeta, Method::Mcts];

/// The position and the first number on each line of a file of vectors.
fn vectors(name: &str) -> Vec<(Position, u32)> {
    let path = format!("{}/../vectors/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let case = |line: &str| {
        let mut fields = line.split('|').map(str::trim);
        (fields.next().unwrap().parse().unwrap(), fields.next().unwrap().parse().unwrap())
    };
    text.lines().filter(|line| !line.starts_with('#')).map(case).collect()
}

fn searcher(method: Method, change: impl FnOnce(&mut Settings)) -> Searcher {
    let mut settings = Settings::default();
    (settings.method, settings.hash_mb) = (method, 4);
    change(&mut settings);
    Searcher::new(settings).unwrap()
}

/// Searches for so many nodes, and checks that every line of every report is legal.
fn search(searcher: &mut Searcher, game: &Game, nodes: u64) -> Report {
    let check = |report: &Report| {
        assert!(report.lines.is_sorted_by(|better, worse| better.score >= worse.score));
        for line in &report.lines {
            line.turns()
                .iter()
                .try_fold(*game.position(), |position, &turn| position.play(turn))
                .unwrap();
        }
    };
    searcher.search(game, &Limits::nodes(nodes), &Control::new(), check).unwrap()
}
