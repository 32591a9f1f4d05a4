//! The command line of `selfplay`.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{env, thread};

use anyhow::{Context, ensure};
use clap::value_parser;
use taka_movegen::ByColor;

use crate::cli::files::{Growing, Guard, IfExists};
use crate::cli::flags::RulesFlag;
use crate::cli::games::archive::ExistingFileFlags;
use crate::cli::games::flags::{
    AdjudicationFlag, BookFlags, BookName, PLAYER_HELP, PlayerDefaults, ply_count, rules_to_play,
    worker_count,
};
use crate::cli::terminal::{WrongCall, say};
use crate::games::{DEFAULT_MAX_PLIES, PlayerSpec};
use crate::seed::fresh_seed;
use crate::selfplay::{Settings, Shard, stored_seed};

/// These make up for the variety of a book.
const RANDOM_PLIES_WITHOUT_BOOK: u8 = 8;

const EXAMPLES: &str = "\
Examples:
  selfplay --games 1000 --out games.tmn
  selfplay --games 5000 --out games.tmn --resume
  selfplay --games 100 --white level=easy --black level=hard > bots.tmn";

/// Play the engine against itself, and write the games as TMN
#[derive(clap::Args)]
#[command(after_help = format!("{PLAYER_HELP}\n\n{EXAMPLES}"), mut_arg("rules", rules_to_play))]
pub(crate) struct Args {
    /// How many games the whole run has
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The archive to write [default: standard output if it is redirected, else a new file]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// With the same settings, the same seed gives the same games [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many games to play at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = worker_count())]
    threads: Option<usize>,
    #[command(flatten)]
    defaults: PlayerDefaults,
    /// Who plays White
    #[arg(long, value_name = "PLAYER")]
    white: Option<PlayerSpec>,
    /// Who plays Black
    #[arg(long, value_name = "PLAYER")]
    black: Option<PlayerSpec>,
    #[command(flatten)]
    rules: RulesFlag,
    #[command(flatten)]
    book: BookFlags,
    /// How many random turns follow the opening [default: 4, or 8 with no book]
    #[arg(long, value_name = "N")]
    random_plies: Option<u8>,
    /// Leave a game unfinished after this many turns, both sides' counted
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PLIES, value_parser = ply_count())]
    max_plies: usize,
    #[command(flatten)]
    adjudication: AdjudicationFlag,
    /// Write the score of each searched turn, and mark the others as book or random
    #[arg(long)]
    evals: bool,
    /// Play only games K, K+N, K+2N and so on. Needs --seed
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    pub(super) existing: ExistingFileFlags,
    /// Print the summary as JSON, on standard output unless the games go there
    #[arg(long)]
    pub(super) json: bool,
}

impl Args {
    /// The run, and a guard that knows the files that it is read from.
    pub(super) fn settings(&self) -> anyhow::Result<(Settings, Guard)> {
        self.existing.check(self.out.as_deref())?;
        let mut players = [&self.white, &self.black].map(|spec| spec.clone().unwrap_or_default());
        self.defaults.complete(&mut players)?;
        let guard = self.defaults.guard(&players, &self.book)?;
        let rules = self.rules.rules();
        let book = self.book.load(rules)?;
        if book.has_too_few() {
            say("warning: too few openings remain, so random ones stand in");
        }
        let usual = Settings::with_book(book);
        let has_no_book = matches!(self.book.book, BookName::None);
        let random_plies = if has_no_book { RANDOM_PLIES_WITHOUT_BOOK } else { usual.random_plies };
        let all_cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let [white, black] = players;
        let settings = Settings {
            games: self.games,
            seed: self.seed()?,
            players: ByColor { white, black },
            rules,
            random_plies: self.random_plies.unwrap_or(random_plies),
            max_plies: self.max_plies,
            adjudication: self.adjudication.get(),
            evals: self.evals,
            shard: self.shard.unwrap_or(Shard::WHOLE),
            threads: self.threads.unwrap_or_else(all_cores),
            ..usual
        };
        Ok((settings, guard))
    }

    /// The seed that was asked for, or that of the archive to resume, or else a new one.
    fn seed(&self) -> anyhow::Result<u64> {
        let mut seed = self.seed;
        if let Some(path) = &self.out
            && seed.is_none()
            && self.existing.resume
            && path.exists()
        {
            let stored = File::open(path).and_then(stored_seed);
            seed = stored.with_context(|| format!("cannot resume {}", path.display()))?;
        }
        let needs_seed = || WrongCall("--shard needs --seed, the same for every shard".to_owned());
        ensure!(seed.is_some() || self.shard.is_none(), needs_seed());
        Ok(seed.unwrap_or_else(fresh_seed))
    }

    /// Without `--out`, standard output if it is redirected, and otherwise a new file.
    pub(super) fn archive(&self, guard: &mut Guard) -> anyhow::Result<Growing> {
        if self.out.is_some() || !io::stdout().is_terminal() {
            let path = self.out.as_deref().unwrap_or(Path::new("-"));
            return guard.grow(path, self.existing.if_exists());
        }
        let mut path = PathBuf::from("selfplay.tmn");
        let mut copy = 1;
        while path.exists() {
            copy += 1;
            path = format!("selfplay-{copy}.tmn").into();
        }
        let archive = guard.grow(&path, IfExists::Refuse)?;
        writeln!(io::stdout(), "Writing {}", path.display())?;
        Ok(archive)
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
