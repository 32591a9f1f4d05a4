//! Where side lines begin: after a turn that a game, or the line before, did not play.
//!
//! Most positions that a search scores follow a turn that was only worth a try, and self-play
//! shows the network none of those.

use std::collections::BinaryHeap;
use std::iter;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Position, TurnList};
use taka_search::{Model, Score};

/// A side line begins with one of this many of the policy's favourites.
const CANDIDATES: usize = 12;
/// Beyond this score a game is too nearly over for its side lines to teach much.
const MAX_CP: i32 = 500;
/// The chance that a side line branches off the one before, and not off a game.
const CHAINED: f64 = 0.6;

/// Whether side lines may branch off a position with this score.
pub(super) fn is_open(score: Score) -> bool {
    matches!(score, Score::Cp(cp) if cp.abs() <= MAX_CP)
}

/// The first positions of one batch of side lines.
pub(super) struct Starts<'a> {
    pub(super) model: &'a Model,
    origins: &'a [Position],
    /// The open positions of the line before.
    last_line: Vec<Position>,
    random: ChaCha8Rng,
}

impl<'a> Starts<'a> {
    pub(super) fn new(model: &'a Model, origins: &'a [Position], seed: u64, batch: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(batch);
        Self { model, origins, last_line: Vec::new(), random }
    }

    /// `None` if the origin that was drawn has no turn worth a try.
    pub(super) fn draw(&mut self) -> Option<Position> {
        let is_chained = !self.last_line.is_empty() && self.random.random_bool(CHAINED);
        let origins = if is_chained { &self.last_line } else { self.origins };
        let origin = *origins.choose(&mut self.random)?;
        let start = *self.likeliest_positions(&origin).choose(&mut self.random)?;
        self.last_line.clear();
        Some(start)
    }

    /// Takes note of a position of the line under way, off which the next may branch.
    pub(super) fn offer(&mut self, position: Position, score: Score) {
        self.last_line.extend(is_open(score).then_some(position));
    }

    /// Where the policy's favourite turns lead, of those that neither score nor concede at once.
    fn likeliest_positions(&self, position: &Position) -> Vec<Position> {
        let (mut turns, mut logits) = (TurnList::default(), Vec::new());
        position.distinct_turns_into(&mut turns);
        self.model.policy().score(position, position.threat().is_some(), &turns, &mut logits);
        let mut ranked: BinaryHeap<(i32, usize)> = logits.into_iter().zip(0..).collect();
        iter::from_fn(|| ranked.pop())
            .map(|(_, place)| position.play_unchecked(turns[place]))
            .filter(|next| next.winner().is_none() && !next.has_goal())
            .take(CANDIDATES)
            .collect()
    }
}
