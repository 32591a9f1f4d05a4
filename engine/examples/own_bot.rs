//! A bot of one's own plays the engine, once with each side, and the games are printed as TMN.
//!
//! `cargo run --release --example own_bot [RULES]`

use std::env;

use taka::games::{Bot, Clocks, Decision, Player, PlayerError, Referee};
use taka::{Color, Game, Position, Rules, Turn};

/// Scores if it can, stops a goal if it must, and otherwise takes the balls forward.
struct Striker;

impl Player for Striker {
    fn decide(&mut self, game: &Game, _: &Clocks) -> Result<Decision, PlayerError> {
        let position = game.position();
        let best = position.turns().into_iter().max_by_key(|&turn| merit(position, turn));
        Ok(best.ok_or("there is no legal turn")?.into())
    }
}

/// The fields count in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    scores: bool,
    is_safe: bool,
    ground: i32,
}

fn merit(position: &Position, turn: Turn) -> Merit {
    let after = position.play_unchecked(turn);
    let rows: i32 = after.balls().map(|ball| i32::from(ball.square().row())).sum();
    let ground = if position.side_to_play() == Color::White { rows } else { -rows };
    Merit { scores: turn.is_goal(), is_safe: after.goal_turn().is_none(), ground }
}

fn main() -> Result<(), PlayerError> {
    let rules: Rules = env::args().nth(1).unwrap_or_default().parse()?;
    let start = Game::new(Position::start().with_rules(rules));
    let mut engine = Bot::new(&"level=easy".parse()?)?;
    let referee = Referee::new().max_plies(200);

    let first = referee.play(start.clone(), &mut Striker, &mut engine)?;
    let second = referee.play(start, &mut engine, &mut Striker)?;
    for (played, white, black) in [(first, "Striker", "Taka"), (second, "Taka", "Striker")] {
        let mut record = played.record();
        record.tags.set("White", white);
        record.tags.set("Black", black);
        print!("{record}");
    }
    Ok(())
}
