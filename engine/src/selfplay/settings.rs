//! What decides a run's games, besides its seed.

use rand::Rng;
use taka_movegen::{ByColor, Color, Game, Position};
use taka_protocol::archive::{GameRecord, Tags, tag};
use taka_search::{Control, Limits, Score, Searcher};

use super::shard::Shard;
use crate::book::{Book, checksum};
use crate::games::{
    Bot, MAX_SEED, Player, PlayerSpec, Transcript, game_rng, play_game, play_random_turns,
};

pub(super) const EVENT: &str = "Self-play";

/// The tags in which all games of one archive agree, the most telling first.
pub(super) const RUN_TAGS: [&str; 7] =
    [tag::EVENT, tag::SEED, tag::SETTINGS, tag::WHITE, tag::BLACK, tag::ENGINE, tag::SHARD];

/// The length of the search that tells one build from another.
const FINGERPRINT_NODES: u64 = 1_000;

pub(super) struct Settings {
    pub(super) players: ByColor<PlayerSpec>,
    pub(super) book: Book,
    pub(super) random_plies: u8,
    pub(super) max_plies: u32,
    pub(super) evals: bool,
    pub(super) shard: Shard,
    /// See `engine_build`.
    pub(super) engine: String,
}

impl Settings {
    /// The players for one thread.
    pub(super) fn bots(&self, control: &Control) -> anyhow::Result<ByColor<Bot>> {
        let bot = |color| Bot::new(&self.players[color], 0, control.clone());
        Ok(ByColor { white: bot(Color::White)?, black: bot(Color::Black)? })
    }

    /// Plays game `number` of the run of `seed`, unless `control` is stopped.
    pub(super) fn play(
        &self,
        bots: &mut ByColor<Bot>,
        seed: u64,
        number: u64,
        control: &Control,
    ) -> anyhow::Result<Option<GameRecord>> {
        let mut rng = game_rng(seed, number);
        for color in Color::ALL {
            bots[color].new_game(rng.random_range(0..=MAX_SEED))?;
        }
        let max_plies = self.max_plies as usize;
        let mut opening = Transcript::from(self.book.opening(rng.random(), max_plies));
        let room = max_plies - opening.game().turns().len();
        play_random_turns(&mut opening, room.min(self.random_plies.into()), &mut rng, control)?;

        let players = ByColor::<&mut dyn Player> { white: &mut bots.white, black: &mut bots.black };
        let Some(game) = play_game(opening, players, Some(max_plies))? else { return Ok(None) };
        let mut record = game.record(number, self.evals);
        self.add_tags(&mut record.tags, seed);
        Ok(Some(record))
    }

    /// Sets the `RUN_TAGS`.
    pub(super) fn add_tags(&self, tags: &mut Tags, seed: u64) {
        tags.set(tag::EVENT, EVENT);
        tags.set(tag::WHITE, self.players.white.name());
        tags.set(tag::BLACK, self.players.black.name());
        tags.set(tag::SEED, seed);
        tags.set(tag::SETTINGS, self.describe());
        tags.set(tag::ENGINE, &self.engine);
        if self.shard != Shard::WHOLE {
            tags.set(tag::SHARD, self.shard);
        }
    }

    /// The settings, named after their flags.
    fn describe(&self) -> String {
        let Self { players: ByColor { white, black }, book, random_plies, max_plies, .. } = self;
        let evals = if self.evals { "; evals" } else { "" };
        format!(
            "white {white}; black {black}; book {book}; random-plies {random_plies}; \
             max-plies {max_plies}{evals}"
        )
    }
}

/// The version, and a checksum of how a short search goes. That changes with the search and its
/// weights, and not with the compiler or the machine, so a cluster may mix those.
pub(super) fn engine_build() -> anyhow::Result<String> {
    let mut settings = taka_search::Settings::default();
    settings.hash_mb = 1;
    let mut limits = Limits::default();
    limits.nodes = Some(FINGERPRINT_NODES);
    let mut trace = Vec::new();
    let start = Game::new(Position::start());
    Searcher::new(settings)?.search(&start, &limits, &Control::new(), |report| {
        let (Score::Cp(score) | Score::GoalIn(score)) = report.best().score;
        trace.push(format!("{} {score}", report.nodes));
    });
    Ok(format!("taka {} {:08x}", env!("CARGO_PKG_VERSION"), checksum(trace)))
}
