//! `taka explore`: lists the turns that games have played from a position.

use std::io::{self, Write};
use std::process::ExitCode;

use taka_movegen::{Color, Position};
use taka_protocol::tmn::Tmn;

use crate::archives::{Example, Explorer, Results, counted};
use crate::cli::files::Files;
use crate::cli::terminal::{WrongCall, say};
use crate::cli::turns::Turns;

/// List the turns that games have played from a position, with their scores
///
/// A game counts however it reached the position, and also if it reached its mirror image. Scores
/// are those of the side to play. It answers for one rule set: that of --rules, or else the standard
/// one, or if no such game reached the position the commonest.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka explore games.tmn
  taka explore games.tmn --moves '1. e3-e5 d10-d8' --json")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// A position string [default: the start]
    #[arg(long, visible_alias = "fen", value_name = "POS")]
    position: Option<Position>,
    /// Turns played from that position, with or without move numbers
    #[arg(long, visible_alias = "opening", value_name = "TURNS")]
    moves: Option<Turns>,
    /// Keep mirror images apart
    #[arg(long)]
    no_mirror: bool,
    /// Print the turns as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    args.files.guard()?;
    let position = args.position()?;
    let explorer = Explorer::new(&position);
    let mut explorer = if args.no_mirror { explorer.without_mirror() } else { explorer };
    let finder = explorer.finder();
    let mut input = args.files.open().without_comments().with_progress(true);
    input.each_game(
        |read| finder.visit(read),
        |visit| {
            if let Some(visit) = visit {
                explorer.count(visit);
            }
            Ok(())
        },
    )?;
    if args.files.rules().is_none() {
        explorer.fall_back_on_commonest_set();
    }
    if let Some(left_out) = explorer.left_out() {
        say(format_args!("warning: {left_out}. --rules SET answers for another set"));
    }
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", explorer.to_json())?;
    } else {
        write_table(&explorer, position.side_to_play(), &mut out)?;
    }
    Ok(input.exit_code())
}

impl Args {
    fn position(&self) -> anyhow::Result<Position> {
        let start = self.position.unwrap_or_else(Position::start);
        let start = start.with_rules(self.files.rules().unwrap_or_default());
        let Some(moves) = &self.moves else { return Ok(start) };
        let game = moves.played_from(start);
        Ok(*game.map_err(|why| WrongCall(format!("--moves: {why}")))?.position())
    }
}

fn write_table(explorer: &Explorer, player: Color, out: &mut impl Write) -> io::Result<()> {
    let side = if player == Color::White { "White" } else { "Black" };
    let (results, continuations) = (explorer.results(), explorer.continuations());
    let games = counted(results.games(), "game");
    let rules = explorer.rules();
    let under = if rules.is_standard() { String::new() } else { format!(" under \"{rules}\"") };
    writeln!(out, "{games} reached this position{under}, with {side} to play")?;
    if continuations.is_empty() {
        return Ok(());
    }
    writeln!(out, "\n{:18}    Games      Won    Drawn     Lost   Score  Example", "Turn")?;
    for continuation in continuations {
        let Results { wins, draws, .. } = continuation.results;
        write!(out, "{:18}", Tmn(continuation.turn))?;
        for count in [continuation.results.games(), wins[player], draws, wins[!player]] {
            write!(out, " {count:8}")?;
        }
        let score = continuation.score().map(|score| format!("{:.1}%", 100.0 * score));
        let Example { game, ply, mirrored } = continuation.example;
        let mirrored = if mirrored { ", mirrored" } else { "" };
        writeln!(
            out,
            "  {:>6}  game {game}, ply {ply}{mirrored}",
            score.as_deref().unwrap_or("-")
        )?;
    }
    Ok(())
}
