//! `selfplay`: the engine against itself, on all cores, into an archive that can be resumed.

mod args;
mod summary;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

pub(crate) use self::args::Args;
use self::summary::Summary;
use super::archive::save;
use super::interrupt::{INTERRUPTED, stop_on_interrupt};
use super::refusal;
use crate::cli::files::Growing;
use crate::cli::terminal::{progress_bar, say};
use crate::games::Games;
use crate::selfplay::{Run, Tally};

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let (settings, mut guard) = args.settings()?;
    let (seed, wanted) = (settings.seed, settings.shard.size(settings.games));
    let control = stop_on_interrupt()?;
    let mut run = Run::new(settings).map_err(refusal)?;

    let mut archive = args.archive(&mut guard)?;
    if !args.existing.resume(&mut archive, |file| run.resume(file, &control))? {
        return Ok(INTERRUPTED.into());
    }
    let (resumed, started) = (run.resumed(), Instant::now());
    let tally = save_all(run.play(&control)?, &mut archive, resumed, wanted)?;
    let summary = Summary {
        tally,
        new_games: tally.games() - resumed.games(),
        elapsed: started.elapsed(),
        seed,
        file: archive.file().map(|(_, path)| path),
    };
    report(args, &summary, &archive)?;
    if tally.games() >= wanted {
        return Ok(ExitCode::SUCCESS);
    }
    let file = summary.file.map_or("FILE".into(), |path| path.to_string_lossy());
    say(format_args!("Interrupted. To go on:\n  {}", args.resume_command(&file, seed)));
    Ok(INTERRUPTED.into())
}

/// Adds `games` to an archive that holds those of `tally`, and is to hold `wanted`.
fn save_all(
    games: Games,
    archive: &mut Growing,
    mut tally: Tally,
    wanted: u64,
) -> anyhow::Result<Tally> {
    let bar = progress_bar(wanted, "games").with_position(tally.games());
    bar.reset_eta();
    for game in games {
        let mut record = game?.record;
        save(archive, &mut record)?;
        tally.add(&record);
        bar.set_message(tally.to_string());
        bar.inc(1);
    }
    archive.sync().map(|()| tally)
}

fn report(args: &Args, summary: &Summary, archive: &Growing) -> io::Result<()> {
    if args.json && !matches!(archive, Growing::StandardOutput) {
        return writeln!(io::stdout(), "{}", summary.json());
    }
    let text = if args.json { summary.json().to_string() } else { summary.to_string() };
    // The games are safe, so it is no failure if nobody is left to tell.
    say(text.trim_end());
    Ok(())
}
