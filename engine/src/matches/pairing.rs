//! The results of two players against each other, counted by game pairs.

use std::collections::HashSet;

use taka_movegen::{Color, Game};
use taka_protocol::archive::{GameRecord, GameResult};

use super::statistics::{Elo, Points, Results, Sprt, Verdict};
use crate::games::Fault;

/// The games between two players of a match. All figures are the first one's.
///
/// A pair of games with a game that was played before tells nothing new. It counts in the wins,
/// draws, losses and score, but not in the [Elo](Self::elo) or in a test.
#[derive(Clone, Debug)]
pub struct Pairing {
    players: [usize; 2],
    all: Results,
    /// The pairs in which both games were new.
    new_pairs: Results,
    /// The first game of a pair and whether it was new, until the second is in.
    unpaired: Option<(Points, bool)>,
    seen: HashSet<End>,
}

/// The first player's side, and the hash of a game's last position. That tells a game from any
/// other but its transpositions, which are no news either.
type End = (Color, u64);

/// What a pairing needs to know of a game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scored {
    points: Points,
    /// `None` for a forfeit, which does not follow from the turns, and so is always news.
    end: Option<End>,
}

impl Scored {
    /// `first` is the side of the pairing's first player.
    pub(super) fn of(first: Color, record: &GameRecord, game: &Game) -> Self {
        let points = match record.result() {
            GameResult::Win(winner) if winner == first => Points::Win,
            GameResult::Win(_) => Points::Loss,
            GameResult::Draw | GameResult::Unfinished => Points::Draw,
        };
        let is_forfeit = Fault::in_tags(&record.tags).is_some();
        Self { points, end: (!is_forfeit).then(|| (first, game.position().hash())) }
    }
}

impl Pairing {
    pub(super) fn new(players: [usize; 2]) -> Self {
        let (all, new_pairs, seen) = Default::default();
        Self { players, all, new_pairs, unpaired: None, seen }
    }

    /// Tells whether the game is new.
    pub(super) fn add(&mut self, Scored { points, end }: Scored) -> bool {
        let is_new = end.is_none_or(|end| self.seen.insert(end));
        self.all.add(points);
        match self.unpaired.take() {
            None => self.unpaired = Some((points, is_new)),
            Some((first, true)) if is_new => {
                self.new_pairs.add(first);
                self.new_pairs.add(points);
            }
            Some(_) => {}
        }
        is_new
    }

    /// The places of the two among the [names](super::Standings::names).
    pub fn players(&self) -> [usize; 2] {
        self.players
    }

    /// How many games they have played.
    pub fn games(&self) -> u64 {
        self.all.games()
    }

    /// The games that the first won.
    pub fn wins(&self) -> u64 {
        self.all.wins
    }

    /// The games that were drawn.
    pub fn draws(&self) -> u64 {
        self.all.draws
    }

    /// The games that the first lost.
    pub fn losses(&self) -> u64 {
        self.all.losses
    }

    /// The share of the points, from 0 to 1, once a game has been played.
    pub fn score(&self) -> Option<f64> {
        self.all.score()
    }

    /// How many pairs of games gave 0, 0.5, 1, 1.5 and 2 points.
    pub fn pentanomial(&self) -> [u64; 5] {
        self.all.pairs
    }

    /// How many of those pairs repeat an earlier game.
    pub fn repeated_pairs(&self) -> u64 {
        self.all.pairs.iter().sum::<u64>() - self.new_pairs.pairs.iter().sum::<u64>()
    }

    /// The difference in strength, once a pair has been played.
    pub fn elo(&self) -> Option<Elo> {
        let mut evidence = self.new_pairs.clone();
        if let Some((points, true)) = self.unpaired {
            evidence.add(points);
        }
        evidence.elo()
    }

    /// How much likelier the games are under the upper hypothesis of `test`, as a logarithm.
    pub fn log_likelihood_ratio(&self, test: Sprt) -> f64 {
        test.log_likelihood_ratio(&self.new_pairs)
    }

    /// Where `test` stands.
    pub fn verdict(&self, test: Sprt) -> Verdict {
        test.verdict(&self.new_pairs)
    }
}
