//! `taka-trainer tune`: new values for the table in `search/src/tuning/mod.rs`.

mod duel;
mod spsa;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::ValueEnum;
use indicatif::ProgressBar;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use taka_movegen::Position;
use taka_protocol::archive::Eval;
use taka_search::internals::{Parameter, Tuning};
use taka_search::{Limits, Method, Settings};

use self::duel::Duel;
use self::spsa::Spsa;
use crate::{archives, files, progress};

/// A position is even enough to start from within this score.
const EVEN_CP: i32 = 90;
/// It is cleared for every game, and short searches need no more.
const HASH_MB: usize = 4;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Archives written by `selfplay --evals`, whose even positions the games start from
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The search to tune
    #[arg(long, default_value = "alphabeta")]
    search: Search,
    /// Tune only these of its parameters
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<String>,
    /// How many games to play, in pairs
    #[arg(long, default_value_t = 20_000, value_parser = clap::value_parser!(u64).range(2..))]
    games: u64,
    /// The microseconds for each turn
    #[arg(long, default_value_t = 3_000, value_parser = clap::value_parser!(u64).range(1..=60_000_000))]
    micros: u64,
    /// The weights to search with, instead of the built-in ones
    #[arg(long, value_name = "FILE")]
    eval_file: Option<PathBuf>,
    /// Decides the openings and the steps
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Search {
    Alphabeta,
    Mcts,
}

impl Args {
    fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::default();
        (settings.model, settings.hash_mb) = (files::model(self.eval_file.as_deref())?, HASH_MB);
        settings.method = match self.search {
            Search::Alphabeta => Method::AlphaBeta,
            Search::Mcts => Method::Mcts,
        };
        Ok(settings)
    }

    fn parameters(
        &self,
        method: Method,
    ) -> anyhow::Result<impl Iterator<Item = &'static Parameter>> {
        let own = Tuning::PARAMETERS.iter().filter(move |parameter| parameter.method == method);
        let names: Vec<&str> = own.clone().map(|parameter| parameter.name).collect();
        for name in &self.only {
            ensure!(
                names.contains(&&**name),
                "this search has no parameter {name:?}: it has {}",
                names.join(", ")
            );
        }
        Ok(own.filter(|parameter| {
            self.only.is_empty() || self.only.iter().any(|name| name == parameter.name)
        }))
    }
}

/// What the threads share.
struct Course {
    spsa: Spsa,
    random: ChaCha8Rng,
    pairs_begun: u64,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let settings = args.settings()?;
    let spsa = Spsa::new(args.parameters(settings.method)?);
    let openings = archives::positions(
        &args.files,
        |eval| matches!(eval, Eval::Cp(cp) if cp.abs() <= EVEN_CP),
    )?;
    let course =
        Mutex::new(Course { spsa, random: ChaCha8Rng::seed_from_u64(args.seed), pairs_begun: 0 });
    let (limits, pairs) = (Limits::movetime(Duration::from_micros(args.micros)), args.games / 2);
    let bar = progress::bar("games", pairs);
    let play = |_: rayon::BroadcastContext| {
        play(&course, Duel::new(&settings, &limits)?, &openings, pairs, &bar)
    };
    rayon::broadcast(play).into_iter().collect::<anyhow::Result<()>>()?;
    drop(bar);
    let mut out = io::stdout().lock();
    for (parameter, value) in
        course.into_inner().unwrap_or_else(PoisonError::into_inner).spsa.values()
    {
        writeln!(out, "{} = {value}, was {}", parameter.name, parameter.get(Tuning::default()))?;
    }
    Ok(())
}

/// Plays pairs of games on one thread until all have been begun.
fn play(
    course: &Mutex<Course>,
    mut duel: Duel,
    openings: &[Position],
    pairs: u64,
    bar: &ProgressBar,
) -> anyhow::Result<()> {
    let lock = || course.lock().unwrap_or_else(PoisonError::into_inner);
    loop {
        let (trial, opening, number) = {
            let Course { spsa, random, pairs_begun } = &mut *lock();
            if *pairs_begun == pairs {
                return Ok(());
            }
            *pairs_begun += 1;
            (
                spsa.trial(random),
                *openings.choose(random).context("there is no opening")?,
                *pairs_begun,
            )
        };
        let lead = duel.pair(&trial.tunings, opening);
        lock().spsa.learn(&trial, lead, number as f64 / pairs as f64);
        bar.inc(1);
    }
}
