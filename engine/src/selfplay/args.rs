//! The command line of `selfplay`.

use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::ensure;
use clap::value_parser;
use taka_movegen::ByColor;

use super::settings::{Settings, engine_build};
use super::shard::Shard;
use crate::book::{Book, BookName};
use crate::cli::terminal::{WrongCall, is_standard_stream};
use crate::games::{
    DEFAULT_MAX_PLIES, Destination, IfExists, LimitArgs, PLAYER_HELP, PlayerSpec, fresh_seed,
    worker_count,
};

/// With a few hundred turns to choose from, these tell apart far more games than anyone plays.
const RANDOM_PLIES_AFTER_BOOK: u8 = 4;
const RANDOM_PLIES_WITHOUT_BOOK: u8 = 8;

const EXAMPLES: &str = "\
Examples:
  selfplay --games 1000 --out games.tmn
  selfplay --games 5000 --out games.tmn --resume
  selfplay --games 100 --white level=easy --black level=hard > bots.tmn";

/// Play the engine against itself, and write the games as TMN
#[derive(clap::Args)]
#[command(after_help = format!("{PLAYER_HELP}\n\n{EXAMPLES}"))]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    /// How many games the whole run has
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub(super) games: u64,
    /// The archive to write [default: standard output if it is redirected, else a new file]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// With the same settings, the same seed gives the same games [default: a new one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// How many games to play at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = worker_count())]
    threads: Option<usize>,
    #[command(flatten)]
    limit: LimitArgs,
    /// Who plays White
    #[arg(long, value_name = "PLAYER")]
    white: Option<PlayerSpec>,
    /// Who plays Black
    #[arg(long, value_name = "PLAYER")]
    black: Option<PlayerSpec>,
    /// A TMN file, a list of position strings, `openings`, `best` or `none`
    #[arg(long, default_value = "openings")]
    book: BookName,
    /// How many random turns follow the opening [default: 4, or 8 with no book]
    #[arg(long, value_name = "N")]
    random_plies: Option<u8>,
    /// Leave a game unfinished after this many turns, both sides' counted
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PLIES)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    max_plies: u32,
    /// Write the score of each searched turn, and mark the others as book or random
    #[arg(long)]
    evals: bool,
    /// Play only games K, K+N, K+2N and so on. Needs --seed
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    /// Go on with the run in the archive, or start one if there is no archive
    #[arg(long, requires = "out")]
    pub(super) resume: bool,
    /// Overwrite the archive if it exists
    #[arg(long, conflicts_with = "resume")]
    force: bool,
    /// Print the summary as JSON, on standard output unless the games go there
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    pub(super) fn settings(&self) -> anyhow::Result<Settings> {
        let player = |spec: &Option<PlayerSpec>| {
            spec.clone().unwrap_or_default().or_limit(self.limit.limit())
        };
        let random_plies = match self.book {
            BookName::None => RANDOM_PLIES_WITHOUT_BOOK,
            _ => RANDOM_PLIES_AFTER_BOOK,
        };
        Ok(Settings {
            players: ByColor { white: player(&self.white), black: player(&self.black) },
            book: Book::load(&self.book)?,
            random_plies: self.random_plies.unwrap_or(random_plies),
            max_plies: self.max_plies,
            evals: self.evals,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            engine: engine_build()?,
        })
    }

    pub(super) fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// The seed of a run that no archive tells one for.
    pub(super) fn new_seed(&self) -> anyhow::Result<u64> {
        let needs_seed = || WrongCall("--shard needs --seed, the same for every shard".to_owned());
        ensure!(self.seed.is_some() || self.shard.is_none(), needs_seed());
        Ok(self.seed.unwrap_or_else(fresh_seed))
    }

    pub(super) fn destination(&self) -> anyhow::Result<Destination> {
        if !(self.resume && self.out.as_deref().is_some_and(Path::exists)) {
            // A wrong call is to leave no file behind.
            self.new_seed()?;
        }
        let Some(path) = &self.out else { return Destination::unnamed("selfplay") };
        if self.resume {
            let is_file = !is_standard_stream(path) && (path.is_file() || !path.exists());
            ensure!(is_file, WrongCall("--resume needs --out to be a file".to_owned()));
            return Destination::open(path, IfExists::Keep);
        }
        Destination::open(path, if self.force { IfExists::Replace } else { IfExists::Refuse })
    }

    /// This call, changed to go on with the run in `file`, as a shell takes it.
    pub(super) fn resume_command(&self, file: &str, seed: u64) -> String {
        let mut words = Vec::new();
        let mut typed = env::args_os().map(|word| word.to_string_lossy().into_owned());
        while let Some(word) = typed.next() {
            match word.as_str() {
                "--out" => drop(typed.next()),
                "--force" | "--resume" => {}
                _ if word.starts_with("--out=") => {}
                _ => words.push(word),
            }
        }
        if self.seed.is_none() {
            words.extend(["--seed".to_owned(), seed.to_string()]);
        }
        words.extend(["--out", file, "--resume"].map(str::to_owned));
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_else(|_| words.join(" "))
    }
}
