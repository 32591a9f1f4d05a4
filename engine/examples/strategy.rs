//! Measures what pays in an archive's finished games: the figures of `docs/strategy.md`.
//!
//! `cargo run --release --example strategy games.tmn`

use std::env;
use std::error::Error;
use std::fs::File;

use taka::movegen::Ball;
use taka::protocol::archive::Reader;
use taka::{Color, Game, Position};

/// Something that a side may have achieved in a position.
type Feat = fn(&Position, Color) -> bool;

const FEATS: [(&str, Feat); 4] = [
    ("holds both balls", |position, side| balls_of(position, side).count() == 2),
    ("has three pieces in the other end", |position, side| {
        position.pieces(side).filter(|square| square.is_in_end_of(!side)).count() >= 3
    }),
    ("holds a ball in the other end", |position, side| {
        balls_of(position, side).any(|ball| ball.square().is_in_end_of(!side))
    }),
    ("threatens to score", |position, side| {
        position.side_to_play() != side && position.threat().is_some()
    }),
];

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args_os().nth(1).ok_or("name an archive")?;
    let mut games = Vec::new();
    for entry in Reader::new(File::open(path)?) {
        let (_, game) = entry?.replay()?;
        games.extend(game.ending().is_some().then_some(game));
    }
    println!("In {} finished games, the side that first", games.len());
    for (words, feat) in FEATS {
        let points: Vec<_> = games.iter().filter_map(|game| points_of_first(game, feat)).collect();
        let percent = 100.0 * points.iter().sum::<f64>() / points.len() as f64;
        println!("  {words} scores {percent:.0}% in {} games", points.len());
    }
    Ok(())
}

fn balls_of(position: &Position, side: Color) -> impl Iterator<Item = Ball> {
    position.balls().filter(move |ball| position.occupied_by(side).contains(ball.square()))
}

/// What the game gave the side that was first to the feat, if either got there.
fn points_of_first(game: &Game, feat: Feat) -> Option<f64> {
    let achiever = |position| Color::ALL.into_iter().find(|&side| feat(position, side));
    let side = game.positions().iter().find_map(achiever)?;
    Some(game.position().winner().map_or(0.5, |winner| f64::from(winner == side)))
}
