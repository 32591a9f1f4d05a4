//! Gathers the results of games, with those of each rule set apart.

use serde::Serialize;
use taka_movegen::{ByColor, Game, Rules};
use taka_protocol::archive::{GameRecord, GameResult, Tags};

use super::Ratings;
use super::evidence::{Encounter, History};
use super::player::{Player, normal_name};
use super::pool::Pool;

/// Results among any number of players. It holds 64 bits for each game, to tell repeats.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct League {
    /// In the order in which the sets came.
    pools: Vec<(Rules, Pool)>,
    history: History,
}

/// The games that say nothing about who is stronger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// Those without a result.
    pub unfinished: u64,
    /// Those in which a name is empty or `?`.
    pub unnamed: u64,
    /// Those with one player on both sides.
    pub self_play: u64,
    /// Those that the same players had played before.
    pub repeated: u64,
}

/// Why ratings cannot be anchored as asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnchorError {
    /// Nobody of this name has a rated game.
    #[error("no player named {0:?} has a rated game")]
    UnknownPlayer(String),
    /// The rating is infinite, or no number.
    #[error("an anchor's rating must be a finite number")]
    NotFinite,
}

impl League {
    /// Counts a result under the standard rules, or [leaves it out](LeftOut).
    pub fn add(&mut self, white: &str, black: &str, result: GameResult) {
        let players = ByColor { white: Player::named(white), black: Player::named(black) };
        self.count(&Encounter::new(players, result));
    }

    /// Counts a game under its own rules, with a repeat once and a pair as a pair.
    pub fn add_game(&mut self, tags: &Tags, game: &Game) {
        self.count(&Encounter::of_game(tags, game));
    }

    /// As [`add_game`](Self::add_game), but a repeat is told by its turns as they are written.
    pub fn add_record(&mut self, record: &GameRecord) {
        self.count(&Encounter::of_record(record));
    }

    pub(crate) fn count(&mut self, game: &Encounter) {
        let known = self.pools.iter().position(|(rules, _)| *rules == game.rules);
        let (_, pool) = match known {
            Some(index) => &mut self.pools[index],
            None => self.pools.push_mut((game.rules, Pool::default())),
        };
        pool.add(game, self.history.add(game));
    }

    /// The ratings under the first rule set that has a rated game, with those under any
    /// [others](Ratings::other_sets). Each [group](Ratings::groups) has a mean of 0, and an
    /// interval is that of a player's distance from it.
    pub fn fit(&self) -> Ratings {
        self.ratings(None)
    }

    /// The ratings, with one player's fixed. In that player's [group](Ratings::groups), an
    /// interval is that of the distance from them.
    ///
    /// # Errors
    ///
    /// If there is no such player, or `elo` is not finite.
    pub fn fit_anchored(&self, name: &str, elo: f64) -> Result<Ratings, AnchorError> {
        if !elo.is_finite() {
            return Err(AnchorError::NotFinite);
        }
        let anchor = normal_name(name);
        let ratings = self.ratings(Some((&anchor, elo)));
        let is_known = ratings.sets().flat_map(Ratings::players).any(|it| it.name == anchor);
        is_known.then_some(ratings).ok_or_else(|| AnchorError::UnknownPlayer(name.to_owned()))
    }

    fn ratings(&self, anchor: Option<(&str, f64)>) -> Ratings {
        let mut sets: Vec<_> =
            self.pools.iter().map(|(rules, it)| it.fit(*rules, anchor)).collect();
        sets.sort_by_key(|ratings| ratings.games() == 0);
        let mut sets = sets.into_iter();
        let first = sets.next().unwrap_or_else(|| Pool::default().fit(Rules::default(), None));
        first.with_other_sets(sets.collect())
    }
}

impl<'a> Extend<&'a GameRecord> for League {
    fn extend<I: IntoIterator<Item = &'a GameRecord>>(&mut self, records: I) {
        records.into_iter().for_each(|record| self.add_record(record));
    }
}
