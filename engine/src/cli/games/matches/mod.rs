//! `taka match`: engines over pipes, in a match of two or a tournament.

mod args;
mod scoreboard;

use std::io::{self, Write};
use std::process::ExitCode;

pub(super) use self::args::Args;
use self::scoreboard::Scoreboard;
use super::archive::save;
use super::interrupt::{INTERRUPTED, stop_on_interrupt};
use super::refusal;
use crate::cli::files::Growing;
use crate::cli::terminal::say;
use crate::matches::{Match, Standings};

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (settings, mut guard) = args.settings()?;
    let book = settings.book.clone();
    let control = stop_on_interrupt()?;
    #[cfg(windows)]
    super::interrupt::end_children_with_this_process()?;
    let mut event = Match::start(settings, &control).map_err(refusal)?;

    let archive = args.out.as_ref().map(|path| guard.grow(path, args.existing.if_exists()));
    let mut archive = archive.transpose()?;
    if let Some(archive) = &mut archive
        && !resume(args, archive, &mut event)?
    {
        return Ok(INTERRUPTED.into());
    }
    let scoreboard = Scoreboard::new(&event, book);
    let played = play(&mut event, archive.as_mut(), scoreboard);
    // The figures of the games so far are worth having even after a failed write.
    let standings = event.standings();
    played.and(report(args, standings))?;
    if standings.games() >= event.planned_games() || standings.is_decided() {
        return Ok(ExitCode::SUCCESS);
    }
    if archive.is_some_and(|archive| archive.file().is_some()) {
        say("Interrupted. To go on, give the same command with --resume, and without --force.");
    }
    Ok(INTERRUPTED.into())
}

/// Tells whether to go on. A match that another engine keeps from going on still shows its figures.
fn resume(args: &Args, archive: &mut Growing, event: &mut Match) -> anyhow::Result<bool> {
    let resumed = args.existing.resume(archive, |file| event.resume(file));
    if resumed.is_err() && event.standings().games() > 0 {
        report(args, event.standings())?;
    }
    resumed
}

fn play(
    event: &mut Match,
    mut archive: Option<&mut Growing>,
    mut scoreboard: Scoreboard,
) -> anyhow::Result<()> {
    while let Some(mut game) = event.next().transpose()? {
        if let Some(archive) = &mut archive {
            save(archive, &mut game.record)?;
        }
        scoreboard.show(&game, event.standings());
    }
    archive.map_or(Ok(()), |archive| archive.sync())
}

fn report(args: &Args, standings: &Standings) -> anyhow::Result<()> {
    let text =
        if args.json { serde_json::to_string(standings)? + "\n" } else { standings.to_string() };
    if args.fills_standard_output() {
        io::stderr().write_all(text.as_bytes())?;
    } else {
        io::stdout().write_all(text.as_bytes())?;
    }
    Ok(())
}
