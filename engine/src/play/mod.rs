//! `taka play`: a game in a terminal.

mod desk;
mod seat;

use std::cell::RefCell;
use std::process::ExitCode;

use anyhow::Context;
use taka_movegen::{ByColor, Color, Game, Position};
use taka_search::{Control, Level};

use crate::games::{
    Bot, DEFAULT_MAX_PLIES, Decision, MAX_SEED, Player, PlayerSpec, Transcript, fresh_seed,
    play_game,
};
use crate::options::parse_level;
use desk::Desk;
use seat::Seat;

/// Play against the engine in a terminal
///
/// Type turns as TMN. `moves` lists them, and `help` has the other commands: `hint`, `undo`,
/// `save` and so on.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  taka play --side black --level medium")]
pub(crate) struct Args {
    /// The side that you play
    #[arg(long, value_enum, ignore_case = true, default_value_t = Side::White)]
    side: Side,
    /// The engine's strength: 1 to 8, or easy, medium or hard
    #[arg(long, default_value = "easy", value_parser = parse_level)]
    level: Level,
    /// The engine's milliseconds a turn at level 8. The lower levels go by nodes
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    movetime: u32,
    /// Start from this position string
    #[arg(long, value_name = "POS")]
    fen: Option<String>,
    /// Decides the engine's choices below level 8 [default: a new one each time]
    #[arg(long, value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    seed: Option<u64>,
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
    let opponent = args.opponent()?;
    let bot_name = |color| (!args.side.includes(color)).then(|| opponent.name().to_owned());
    let desk = RefCell::new(Desk::new(ByColor {
        white: bot_name(Color::White),
        black: bot_name(Color::Black),
    }));
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let seat = |color| -> anyhow::Result<_> {
        let bot = (!args.side.includes(color)).then(|| Bot::new(&opponent, seed, Control::new()));
        Ok(Seat { color, bot: bot.transpose()?, desk: &desk })
    };
    let mut seats = ByColor { white: seat(Color::White)?, black: seat(Color::Black)? };
    let max_plies = matches!(args.side, Side::None).then_some(DEFAULT_MAX_PLIES as usize);
    desk.borrow().welcome()?;
    play(Game::new(start), &mut seats, &desk, max_plies)?;
    Ok(ExitCode::SUCCESS)
}

/// Plays until somebody leaves. A finished game can still be saved, or taken back and played on.
fn play(
    mut game: Game,
    seats: &mut ByColor<Seat<'_>>,
    desk: &RefCell<Desk>,
    max_plies: Option<usize>,
) -> anyhow::Result<()> {
    loop {
        let players =
            ByColor::<&mut dyn Player> { white: &mut seats.white, black: &mut seats.black };
        let Some(played) = play_game(Transcript::from(game), players, max_plies)? else {
            return Ok(());
        };
        game = played.transcript.game().clone();
        let decision = desk.borrow_mut().ask(&game, Some(&played.outcome))?;
        let Decision::TakeBack(plies) = decision else { return Ok(()) };
        for _ in 0..plies {
            game.undo();
        }
    }
}

impl Args {
    fn opponent(&self) -> anyhow::Result<PlayerSpec> {
        if self.level == Level::FULL {
            format!("name=Taka,movetime={}", self.movetime).parse()
        } else {
            format!("level={}", self.level.get()).parse()
        }
    }
}
