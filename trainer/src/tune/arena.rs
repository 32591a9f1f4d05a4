//! Short games between sets of parameters, on every core.

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use anyhow::Context;
use clap::ValueEnum;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Position, Score};
use taka_search::tuning::{Parameter, Tuning};
use taka_search::{Limits, Method, Settings};

use super::pair::Players;
use crate::data::archives;
use crate::files;
use crate::progress::Progress;

/// A position is even enough to start from within this score.
const EVEN_CP: i32 = 90;
/// It is cleared for every game, and short searches need no more.
const HASH_MB: usize = 4;

#[derive(clap::Args)]
pub(super) struct Arena {
    /// Archives written by `selfplay --evals`, whose even positions the games start from
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The search that plays
    #[arg(long, default_value = "alphabeta")]
    search: Search,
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

/// Decides who plays each pair of games, and takes in how it went.
pub(super) trait Contest: Send {
    fn players(&self, random: &mut impl Rng) -> [Tuning; 2];

    /// `lead` is the first player's wins less its losses, when `progress` of the run is done.
    fn learn(&mut self, players: &[Tuning; 2], lead: i32, progress: f64);
}

/// What the threads share.
struct Course<'a, C> {
    contest: &'a mut C,
    random: ChaCha8Rng,
    pairs_begun: u64,
}

impl Arena {
    fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = Settings::default();
        (settings.model, settings.hash_mb) = (files::model(self.eval_file.as_deref())?, HASH_MB);
        settings.method = self.method();
        Ok(settings)
    }

    fn method(&self) -> Method {
        match self.search {
            Search::Alphabeta => Method::AlphaBeta,
            Search::Mcts => Method::Mcts,
        }
    }

    /// The parameters of its search.
    pub(super) fn parameters(&self) -> impl Iterator<Item = &'static Parameter> {
        Tuning::PARAMETERS.iter().filter(|parameter| parameter.method == self.method())
    }

    pub(super) fn parameter(&self, name: &str) -> anyhow::Result<&'static Parameter> {
        self.parameters().find(|parameter| parameter.name == name).with_context(|| {
            let names: Vec<&str> = self.parameters().map(|parameter| parameter.name).collect();
            format!("this search has no parameter {name:?}: it has {}", names.join(", "))
        })
    }

    pub(super) fn hold(&self, contest: &mut impl Contest) -> anyhow::Result<()> {
        let (settings, limits) =
            (self.settings()?, Limits::movetime(Duration::from_micros(self.micros)));
        let is_even = |eval| matches!(eval, Score::Cp(cp) if cp.abs() <= EVEN_CP);
        let openings = archives::positions(&self.files, is_even)?;
        let random = ChaCha8Rng::seed_from_u64(self.seed);
        let course = Mutex::new(Course { contest, random, pairs_begun: 0 });
        let bar = Progress::new("games");
        let play = |_: rayon::BroadcastContext| {
            self.play(&course, &Players::new(&settings, &limits)?, &openings, &bar)
        };
        rayon::broadcast(play).into_iter().collect()
    }

    fn pairs(&self) -> u64 {
        self.games / 2
    }

    /// Plays pairs of games on one thread until all have been begun.
    fn play(
        &self,
        course: &Mutex<Course<impl Contest>>,
        players: &Players,
        openings: &[Position],
        bar: &Progress,
    ) -> anyhow::Result<()> {
        let lock = || course.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            let (tunings, opening, number) = {
                let Course { contest, random, pairs_begun } = &mut *lock();
                if *pairs_begun == self.pairs() {
                    return Ok(());
                }
                *pairs_begun += 1;
                let opening = *openings.choose(random).context("there is no opening")?;
                (contest.players(random), opening, *pairs_begun)
            };
            let lead = players.pair(&tunings, opening)?;
            lock().contest.learn(&tunings, lead, number as f64 / self.pairs() as f64);
            bar.show(number as f32 / self.pairs() as f32);
        }
    }
}
