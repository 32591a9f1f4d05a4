//! The command line of `taka match`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;

use crate::cli::files::{Growing, Guard, IfExists, refuse_existing};
use crate::cli::flags::RulesFlag;
use crate::cli::games::archive::ExistingFileFlags;
use crate::cli::games::flags::{
    AdjudicationFlag, BookFlags, PLAYER_HELP, PlayerDefaults, ply_count, rules_to_play, seconds,
    this_program, worker_count,
};
use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::games::{DEFAULT_MAX_PLIES, PlayerSpec, Shard};
use crate::matches::{Entrant, Format, Log, Settings, Sprt};

/// Where a test with no `--games` gives up.
const MAX_SPRT_GAMES: u64 = 40_000;

const EXAMPLES: &str = "\
Examples:
  taka match --engine nodes=4000 --engine nodes=1000 --games 200 --out match.tmn
  taka match --engine name=new --engine cmd=./old-taka --tc 1+0.01 --sprt 0,20
  taka match --engine level=easy --engine level=medium --engine cmd=./bot --out league.tmn --resume";

/// Play engines against each other, and measure their differences in Elo
#[derive(clap::Args)]
#[command(after_help = format!("{PLAYER_HELP}\n\n{EXAMPLES}"), mut_arg("rules", rules_to_play))]
pub(crate) struct Args {
    /// An engine. Of two, all figures are the first one's; more play a round robin
    #[arg(long = "engine", value_name = "PLAYER", required = true)]
    engines: Vec<PlayerSpec>,
    /// Let the first engine meet each of the others, and those not each other
    #[arg(long)]
    gauntlet: bool,
    /// The games of each pairing, two to an opening [default: 100, or with --sprt up to 40000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    defaults: PlayerDefaults,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    book: BookFlags,
    /// Shuffle the book by this seed, instead of playing it in order; with --fen, vary the openings
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = worker_count())]
    concurrency: usize,
    /// Stop once it is clear whether the first of two engines is ELO0 or ELO1 ahead
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Call a game drawn after this many turns, both sides' counted
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PLIES, value_parser = ply_count())]
    max_plies: usize,
    #[command(flatten)]
    adjudication: AdjudicationFlag,
    /// Play only the pairs of openings K, K+N, K+2N and so on, for `taka merge` to join and judge
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// How long an engine may be silent while it gets ready, or in a turn that has no time limit.
    /// One that keeps reporting has ten times as long
    #[arg(long, value_name = "SECONDS", value_parser = seconds())]
    timeout: Option<u64>,
    /// Save the games as TMN; with `-` the figures go to standard error
    #[arg(long, value_name = "FILE")]
    pub(super) out: Option<PathBuf>,
    /// Save the engines' scores with their turns
    #[arg(long, requires = "out")]
    evals: bool,
    /// Write each line to and from each engine, and its standard error, with the time
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    pub(super) existing: ExistingFileFlags,
    /// Print the figures as JSON
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    /// The match, and a guard that knows the files that it is read from and its log.
    pub(super) fn settings(&self) -> anyhow::Result<(Settings, Guard)> {
        let mut engines = self.engines.clone();
        ensure!(engines.len() > 1, WrongCall("a match needs --engine twice or more".to_owned()));
        self.defaults.complete(&mut engines)?;
        let mut guard = self.defaults.guard(&engines, &self.book)?;
        let taka = this_program()?;
        let usual =
            Settings::new(engines.into_iter().map(|spec| Entrant::in_a_process(spec, &taka)));
        let rules = self.rules.rules();
        let mut settings = Settings {
            format: if self.gauntlet { Format::Gauntlet } else { Format::RoundRobin },
            games: self.games.or(self.sprt.map(|_| MAX_SPRT_GAMES)).unwrap_or(usual.games),
            rules,
            book: self.book.load(rules)?,
            seed: self.seed,
            sprt: self.sprt,
            max_plies: self.max_plies,
            adjudication: self.adjudication.get(),
            shard: self.shard.unwrap_or(Shard::WHOLE),
            evals: self.evals,
            timeout: self.timeout.map(Duration::from_secs),
            threads: self.concurrency,
            ..usual
        };
        settings.check().map_err(crate::cli::games::refusal)?;
        self.existing.check(self.out.as_deref())?;
        settings.log =
            self.log.as_deref().map(|path| self.open_log(path, &mut guard)).transpose()?;
        Ok((settings, guard))
    }

    /// Whether the games or the log take standard output, so that the figures cannot.
    pub(super) fn fills_standard_output(&self) -> bool {
        self.out.iter().chain(&self.log).any(|path| is_standard_stream(path))
    }

    /// A resumed match adds to its log.
    fn open_log(&self, path: &Path, guard: &mut Guard) -> anyhow::Result<Log> {
        let if_exists = self.existing.if_exists();
        if let Some(out) = &self.out {
            ensure!(out != path, WrongCall("--out and --log need a file each".to_owned()));
            // The archive is opened later, but is the one to think of before giving --force.
            refuse_existing(out, if_exists != IfExists::Refuse)?;
        }
        Ok(Log::new(LogFile(guard.grow_log(path, if_exists)?)))
    }
}

struct LogFile(Growing);

impl Write for LogFile {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        self.0.append(line).map(|()| line.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
