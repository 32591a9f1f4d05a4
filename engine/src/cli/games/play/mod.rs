//! `taka play`: a game in a terminal.

mod seat;
mod terminal_game;

use std::cell::RefCell;
use std::process::ExitCode;

use anyhow::Context;
use taka_movegen::{ByColor, Color, Game, Position};
use taka_search::{Elo, Level};

use super::flags::rules_to_play;
use crate::cli::flags::{EvalFileFlag, RulesFlag};
use crate::games::{
    Bot, DEFAULT_MAX_PLIES, Decision, Outcome, ParseError, Player, PlayerError, PlayerSpec, Referee,
};
use crate::options::{parse_elo, parse_level};
use crate::seed::{MAX_SEED, fresh_seed};
use seat::Seat;
use terminal_game::TerminalGame;

/// Play against the engine in a terminal
///
/// Type turns as TMN. `moves` lists them, and `help` has the other commands: `hint`, `undo`,
/// `save` and so on.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka play --side black --level medium")]
#[command(mut_arg("rules", rules_to_play))]
pub(crate) struct Args {
    /// The side that you play
    #[arg(long, value_enum, ignore_case = true, default_value_t = Side::White)]
    side: Side,
    /// The engine's strength: 1 to 8, or easy, medium or hard
    #[arg(long, default_value = "easy", value_parser = parse_level)]
    level: Level,
    /// The engine's strength as an Elo, in the place of a level
    #[arg(long, value_name = "N", value_parser = parse_elo, conflicts_with = "level")]
    elo: Option<Elo>,
    /// The engine's milliseconds a turn at level 8. The lower levels go by nodes
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u32,
    /// Start from this position string
    #[arg(long, value_name = "POS")]
    fen: Option<String>,
    /// Decides the engine's choices below level 8 [default: a new one each time]
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    eval_file: EvalFileFlag,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Black,
    /// Two people at one keyboard
    Both,
    /// Watch the engine play itself
    None,
}

impl Side {
    fn includes(self, color: Color) -> bool {
        matches!(
            (self, color),
            (Self::Both, _) | (Self::White, Color::White) | (Self::Black, Color::Black)
        )
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let start = args.fen.as_deref().map_or(Ok(Position::start()), str::parse).context("--fen")?;
    let model = args.eval_file.model()?;
    let opponent = args.opponent()?.with_model(model.clone());
    let bots = ByColor::from_fn(|side| (!args.side.includes(side)).then(|| opponent.name().into()));
    let terminal = RefCell::new(TerminalGame::new(bots, model, args.eval_file.path()));
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let seat = |color| -> anyhow::Result<_> {
        let mut bot = (!args.side.includes(color)).then(|| Bot::new(&opponent)).transpose()?;
        bot.iter_mut().try_for_each(|bot| bot.new_game(seed)).map_err(unboxed)?;
        Ok(Seat { color, bot, terminal: &terminal })
    };
    let mut seats = ByColor { white: seat(Color::White)?, black: seat(Color::Black)? };
    let max_plies = if matches!(args.side, Side::None) { DEFAULT_MAX_PLIES } else { usize::MAX };
    terminal.borrow().welcome()?;
    let game = Game::new(start.with_rules(args.rules.rules()));
    play(game, &mut seats, &terminal, &Referee::new().max_plies(max_plies))?;
    Ok(ExitCode::SUCCESS)
}

/// Keeps a failure to write as what it is, so that a closed pipe ends the game quietly.
fn unboxed(error: PlayerError) -> anyhow::Error {
    error
        .downcast::<std::io::Error>()
        .map_or_else(anyhow::Error::from_boxed, |error| (*error).into())
}

/// Plays until somebody leaves. A finished game can still be saved, or taken back and played on.
fn play(
    mut game: Game,
    seats: &mut ByColor<Seat<'_>>,
    terminal: &RefCell<TerminalGame>,
    referee: &Referee,
) -> anyhow::Result<()> {
    loop {
        let played = referee.play(game, &mut seats.white, &mut seats.black).map_err(unboxed)?;
        if *played.outcome() == Outcome::Quit {
            return Ok(());
        }
        game = played.game().clone();
        let decision = terminal.borrow_mut().ask(&game, Some(played.outcome()))?;
        let Decision::TakeBack(plies) = decision else { return Ok(()) };
        for _ in 0..plies {
            game.undo();
        }
    }
}

impl Args {
    fn opponent(&self) -> Result<PlayerSpec, ParseError> {
        if let Some(elo) = self.elo {
            format!("elo={elo}").parse()
        } else if self.level == Level::FULL {
            format!("name=Taka,movetime={}", self.movetime).parse()
        } else {
            format!("level={}", self.level.get()).parse()
        }
    }
}
