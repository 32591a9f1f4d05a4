//! `taka diagram`.

use std::process::ExitCode;

use taka_movegen::{Color, Game};
use taka_protocol::tmn::Tmn;

use super::moment::Moment;
use crate::cli::files::{Content, Destination, Guard};
use crate::diagram::Diagram;

/// Draw a position, or a turn with its arrows, as SVG
///
/// Of a game it draws the last turn, or the one that --ply names, on the board that the turn was
/// played on. With neither a file nor --fen, the game begins at the usual start.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka diagram --fen '10/10/10/10/10/10/10/10/10/4P5/10/10/10/10 w e10:n 0 1' --out lone.svg
  taka diagram games.tmn --game 3 --ply 12 --out turn.svg")]
pub(crate) struct Args {
    #[command(flatten)]
    moment: Moment,
    /// Draw the board after the turn
    #[arg(long)]
    after: bool,
    /// Put Black's goal at the bottom
    #[arg(long)]
    flip: bool,
    /// The text under the board [default: the turn]
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
    #[command(flatten)]
    destination: Destination,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut guard = Guard::new(args.moment.path())?;
    let (diagram, turn) = last_turn(args.moment.game()?, args.after);
    let diagram = diagram.flipped(args.flip).with_caption(args.caption.as_ref().unwrap_or(&turn));
    args.destination.write(&mut guard, Content::Other, |out| Ok(write!(out, "{diagram}")?))?;
    Ok(ExitCode::SUCCESS)
}

/// The drawing of a game's last turn and that turn's text, or of the position if there is no turn.
fn last_turn(mut game: Game, is_after: bool) -> (Diagram, String) {
    let after = Diagram::of_game(&game);
    let Some(turn) = game.undo() else { return (after, String::new()) };
    let before = *game.position();
    let dots = if before.side_to_play() == Color::White { "." } else { "..." };
    let diagram = if is_after { after } else { Diagram::new(before).with_turn(turn) };
    (diagram, format!("{}{dots} {}", before.move_number(), Tmn(turn)))
}
