//! Side lines: a few searched turns after one that a game did not play.
//!
//! Most positions that a search scores follow a turn that was only worth a try, and self-play
//! shows the network none of those.

use std::cell::RefCell;
use std::collections::BinaryHeap;
use std::iter;

use anyhow::anyhow;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka::games::{Referee, Source};
use taka_movegen::{Game, Position, TurnList};
use taka_protocol::archive::{GameRecord, Note};
use taka_search::{Limits, Model, Score, Searcher, Settings};

use crate::player::SearchPlayer;

/// A side line begins with one of this many of the policy's favourites.
const CANDIDATES: usize = 12;
const SEARCHED_TURNS: usize = 6;
/// Beyond this score a game is too nearly over for its side lines to teach much.
const MAX_CP: i32 = 500;
/// The chance that a side line branches off the one before, and not off a game.
const CHAINED: f64 = 0.6;

/// Whether side lines may branch off a position with this score.
pub(crate) fn is_open(eval: Score) -> bool {
    matches!(eval, Score::Cp(cp) if cp.abs() <= MAX_CP)
}

pub(crate) struct Brancher<'a> {
    pub(crate) origins: &'a [Position],
    pub(crate) model: &'a Model,
    pub(crate) limits: Limits,
    pub(crate) seed: u64,
}

impl Brancher<'_> {
    /// Some side lines as TMN. They depend on nothing but the brancher and the batch's number.
    pub(crate) fn batch(&self, number: u64, lines: usize) -> anyhow::Result<Vec<u8>> {
        let mut settings = Settings::default();
        (settings.model, settings.hash_mb) = (self.model.clone(), 1);
        let searcher = RefCell::new(Searcher::new(settings)?);
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(number);
        let (mut text, mut open) = (Vec::new(), Vec::new());
        for _ in 0..lines {
            let is_chained = !open.is_empty() && random.random_bool(CHAINED);
            let origins = if is_chained { &open } else { self.origins };
            let Some(start) = self.step_aside(origins, &mut random) else { continue };
            open.clear();
            self.search_line(&searcher, start, &mut open)?.write_to(&mut text);
        }
        Ok(text)
    }

    fn step_aside(&self, origins: &[Position], random: &mut impl Rng) -> Option<Position> {
        let origin = origins.choose(random)?;
        self.likeliest_positions(origin).choose(random).copied()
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

    /// Plays on from `start`, and adds the positions that are still open to `open`.
    fn search_line(
        &self,
        searcher: &RefCell<Searcher>,
        start: Position,
        open: &mut Vec<Position>,
    ) -> anyhow::Result<GameRecord> {
        let [mut white, mut black] =
            [searcher; 2].map(|searcher| SearchPlayer::new(searcher, &self.limits));
        let played =
            Referee::new().max_plies(SEARCHED_TURNS).play(Game::new(start), &mut white, &mut black);
        let played = played.map_err(|error| anyhow!(error))?;
        let mut record = GameRecord::from(played.game());
        let turns = record.line.turns.iter_mut().zip(played.game().positions());
        for ((turn, &position), &source) in turns.zip(played.sources()) {
            if let Source::Search(score) = source {
                turn.add_note(Note::Eval(score));
                open.extend(is_open(score).then_some(position));
            }
        }
        Ok(record)
    }
}
