//! `taka match`: two engines over pipes, and what their games say of their strength.

mod connection;
mod engine;
mod fixture;
mod patience;
mod process;
mod scoreboard;
mod standings;
mod statistics;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::bail;
use clap::value_parser;

use crate::book::{Book, BookName};
use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::games::{
    DEFAULT_MAX_PLIES, Destination, INTERRUPTED, IfExists, LimitArgs, PLAYER_HELP, PlayerSpec,
    play_in_order, stop_on_interrupt, worker_count,
};
use engine::Engine;
use fixture::Fixture;
use patience::{LONGEST_WAIT_SECONDS, Patience};
use scoreboard::Scoreboard;
use standings::Standings;
use statistics::Sprt;

const DEFAULT_GAMES: u64 = 100;

/// Where a test with no `--games` gives up.
const MOST_SPRT_GAMES: u64 = 40_000;

const EXAMPLES: &str = "\
Examples:
  taka match --engine nodes=4000 --engine nodes=1000 --games 200 --out match.tmn
  taka match --engine name=new --engine cmd=./old-taka --tc 1+0.01 --sprt 0,20";

/// Play two engines against each other, and measure the difference in Elo
#[derive(clap::Args)]
#[command(after_help = format!("{PLAYER_HELP}\n\n{EXAMPLES}"))]
pub(crate) struct Args {
    /// An engine; give it twice. All figures are the first one's
    #[arg(long = "engine", value_name = "PLAYER", required = true)]
    engines: Vec<PlayerSpec>,
    /// How many games, two to an opening [default: 100, or with --sprt up to 40000]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: Option<u64>,
    #[command(flatten)]
    limit: LimitArgs,
    /// A TMN file, a list of position strings, `openings`, `best` or `none`
    #[arg(long, default_value = "openings")]
    book: BookName,
    /// Shuffle the book by this seed, instead of playing it in order
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = worker_count())]
    concurrency: usize,
    /// Stop once it is clear whether the first engine is ELO0 or ELO1 ahead
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// Call a game drawn after this many turns, both sides' counted
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PLIES)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_plies: u32,
    /// How long an engine may take to get ready, or over a turn that has no time limit
    #[arg(long, value_name = "SECONDS")]
    #[arg(value_parser = value_parser!(u64).range(1..=LONGEST_WAIT_SECONDS))]
    timeout: Option<u64>,
    /// Save the games as TMN; with `-` the figures go to standard error
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Save the engines' scores with their turns
    #[arg(long, requires = "out")]
    evals: bool,
    /// Overwrite the file if it exists
    #[arg(long)]
    force: bool,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let fixture = args.fixture()?;
    let games = args.games();
    let control = stop_on_interrupt()?;
    let patience = Patience { timeout: args.timeout.map(Duration::from_secs) };
    let start = |spec| Engine::start(spec, patience, &control);
    let [first, second] = &fixture.engines;
    let pairs = (0..games).take(args.concurrency).map(|_| Ok([start(first)?, start(second)?]));
    let pairs = pairs.collect::<anyhow::Result<_>>()?;

    let if_exists = if args.force { IfExists::Replace } else { IfExists::Refuse };
    let archive = args.out.as_ref().map(|path| Destination::open(path, if_exists)).transpose()?;
    let standings = Standings::new(&fixture.names, args.sprt);
    let mut scoreboard = Scoreboard::new(&fixture, standings, archive, games);
    let played = play_in_order(
        1..=games,
        pairs,
        &control,
        |engines, number| Ok(fixture.play(engines, number)?.map(|game| (number, game))),
        |(number, game)| scoreboard.add(number, &game),
    );
    let saved = played.and_then(|()| scoreboard.sync());
    let standings = scoreboard.finish();
    // The figures of the games so far are worth having even after a failed write.
    saved.and(args.report(&standings))?;
    let is_complete = standings.games() == games || standings.is_decided();
    Ok(if is_complete { ExitCode::SUCCESS } else { INTERRUPTED.into() })
}

impl Args {
    fn games(&self) -> u64 {
        self.games.unwrap_or(if self.sprt.is_some() { MOST_SPRT_GAMES } else { DEFAULT_GAMES })
    }

    fn fixture(&self) -> anyhow::Result<Fixture> {
        let [first, second] = self.engines.as_slice() else {
            bail!(WrongCall(format!("a match needs --engine twice, not {}", self.engines.len())));
        };
        let engines = [first, second].map(|spec| spec.clone().or_limit(self.limit.limit()));
        let mut book = Book::load(&self.book)?;
        if let Some(seed) = self.seed {
            book.shuffle(seed);
        }
        Ok(Fixture::new(engines, book, self.max_plies as usize, self.evals))
    }

    fn report(&self, standings: &Standings) -> anyhow::Result<()> {
        let text =
            if self.json { format!("{}\n", standings.json()) } else { standings.to_string() };
        if self.out.as_deref().is_some_and(is_standard_stream) {
            io::stderr().write_all(text.as_bytes())?;
        } else {
            io::stdout().write_all(text.as_bytes())?;
        }
        Ok(())
    }
}
