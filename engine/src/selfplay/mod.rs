//! `selfplay`: the engine against itself, on all cores, into an archive that can be resumed.

mod args;
mod resume;
mod settings;
mod shard;
mod summary;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Context;
use taka_movegen::ByColor;
use taka_search::Control;

use crate::cli::terminal::progress_bar;
use crate::games::{Bot, Destination, INTERRUPTED, play_in_order, stop_on_interrupt};
pub(crate) use args::Args;
use resume::Progress;
use settings::Settings;
use summary::{Summary, Tally};

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let settings = args.settings()?;
    let control = stop_on_interrupt()?;
    let games = settings.shard.size(args.games);
    let bots = (0..games.max(1)).take(args.threads()).map(|_| settings.bots(&control));
    let bots = bots.collect::<anyhow::Result<_>>()?;

    let mut archive = args.destination()?;
    let Some(progress) = progress_so_far(args, &archive, &settings, &control)? else {
        return Ok(INTERRUPTED.into());
    };
    let seed = progress.seed.map_or_else(|| args.new_seed(), Ok)?;
    archive.cut_to(progress.length)?;

    let (old_games, started) = (progress.tally.games(), Instant::now());
    let mut run = Run { settings, seed, games, archive, tally: progress.tally };
    run.play(bots, &control)?;
    let summary = Summary {
        tally: &run.tally,
        new_games: run.tally.games() - old_games,
        elapsed: started.elapsed(),
        seed,
        file: run.archive.file().map(|(_, path)| path),
    };
    report(args, &summary, &run.archive)?;
    if run.tally.games() >= games {
        return Ok(ExitCode::SUCCESS);
    }
    let file = summary.file.map_or("FILE".into(), |path| path.to_string_lossy());
    let _ =
        writeln!(io::stderr(), "Interrupted. To go on:\n  {}", args.resume_command(&file, seed));
    Ok(INTERRUPTED.into())
}

/// A run, or a shard of one, and the archive that it is written to.
struct Run {
    settings: Settings,
    seed: u64,
    /// How many games the archive is to hold.
    games: u64,
    archive: Destination,
    tally: Tally,
}

impl Run {
    /// Plays the games that the archive lacks, until it has them all or `control` is stopped.
    fn play(&mut self, bots: Vec<ByColor<Bot>>, control: &Control) -> anyhow::Result<()> {
        let Self { ref settings, seed, games, ref mut archive, ref mut tally } = *self;
        let bar = progress_bar(games, "games").with_position(tally.games());
        bar.reset_eta();
        let played = play_in_order(
            (tally.games()..games).map(|before| settings.shard.number_after(before)),
            bots,
            control,
            |bots, number| settings.play(bots, seed, number, control),
            |record| {
                archive.write_game(&record)?;
                tally.add(&record);
                bar.set_message(tally.to_string());
                bar.inc(1);
                Ok(ControlFlow::Continue(()))
            },
        );
        bar.finish_and_clear();
        played.and_then(|()| archive.sync())
    }
}

/// What the archive already holds, or `None` if that was being read when the run was stopped.
fn progress_so_far(
    args: &Args,
    archive: &Destination,
    settings: &Settings,
    control: &Control,
) -> anyhow::Result<Option<Progress>> {
    let nothing = Progress { seed: args.seed, ..Progress::default() };
    match archive.file() {
        Some((file, path)) if args.resume => nothing
            .read(file, settings, control)
            .with_context(|| format!("cannot resume {}", path.display())),
        _ => Ok(Some(nothing)),
    }
}

fn report(args: &Args, summary: &Summary, archive: &Destination) -> io::Result<()> {
    if args.json && !matches!(archive, Destination::StandardOutput) {
        return writeln!(io::stdout(), "{}", summary.json());
    }
    let text = if args.json { format!("{}\n", summary.json()) } else { summary.to_string() };
    // The games are safe, so it is no failure if nobody is left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
    Ok(())
}
