//! Who has scored what against whom.

use std::collections::HashMap;

use serde::Serialize;
use taka_movegen::Color;
use taka_protocol::archive::{GameRecord, GameResult, tag};

use super::fit::{Fit, Meeting};
use super::{Advantage, Rating, Ratings};

/// The Elo that multiplies the odds by e, which is the fit's own unit.
pub(super) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

/// The standard deviations on each side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// Results among any number of players. Memory grows with the pairs who met, not with the games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct League {
    /// Each name's place in `players`.
    places: HashMap<String, u32>,
    players: Vec<Player>,
    /// By the places of White and Black.
    scores: HashMap<[u32; 2], Score>,
    left_out: LeftOut,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Player {
    name: String,
    score: Score,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Score {
    wins: u64,
    draws: u64,
    losses: u64,
}

/// The games that say nothing about who is stronger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// Those without a result.
    pub unfinished: u64,
    /// Those in which a name is empty or `?`.
    pub unnamed: u64,
    /// Those with one name on both sides.
    pub self_play: u64,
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
    /// Counts a game, or [leaves it out](LeftOut).
    pub fn add(&mut self, white: &str, black: &str, result: GameResult) {
        let names = [white.trim(), black.trim()];
        if result == GameResult::Unfinished {
            self.left_out.unfinished += 1;
        } else if names.iter().any(|name| matches!(*name, "" | "?")) {
            self.left_out.unnamed += 1;
        } else if names[0] == names[1] {
            self.left_out.self_play += 1;
        } else {
            let places = names.map(|name| self.place_of(name));
            self.scores.entry(places).or_default().add(result, Color::White);
            for (place, side) in places.into_iter().zip([Color::White, Color::Black]) {
                self.players[place as usize].score.add(result, side);
            }
        }
    }

    /// As [`add`](Self::add), by a record's tags.
    pub fn add_record(&mut self, record: &GameRecord) {
        let name = |side| record.tags.get(side).unwrap_or_default();
        self.add(name(tag::WHITE), name(tag::BLACK), record.result());
    }

    /// The ratings, with a mean of 0 in each [group](Ratings::groups). An interval is that of a
    /// player's distance from the mean.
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
        let unknown = || AnchorError::UnknownPlayer(name.to_owned());
        let place = *self.places.get(name.trim()).ok_or_else(unknown)?;
        let anchor = elo.is_finite().then_some((place as usize, elo));
        Ok(self.ratings(Some(anchor.ok_or(AnchorError::NotFinite)?)))
    }

    fn place_of(&mut self, name: &str) -> u32 {
        self.places.get(name).copied().unwrap_or_else(|| {
            let place = self.players.len() as u32;
            self.places.insert(name.to_owned(), place);
            self.players.push(Player { name: name.to_owned(), score: Score::default() });
            place
        })
    }

    fn ratings(&self, anchor: Option<(usize, f64)>) -> Ratings {
        let fit = Fit::new(self.players.len(), self.meetings(), anchor.map(|(place, _)| place));
        let (logits, deviations) = (fit.logits(), fit.deviations());
        let interval = |index: usize, origin: f64| {
            let elo = origin + ELO_PER_LOGIT * logits[index];
            let reach = Z_95 * ELO_PER_LOGIT * deviations[index];
            [elo, elo - reach, elo + reach]
        };
        let players = self.players.iter().enumerate().map(|(place, Player { name, score })| {
            let group = fit.group_of(place);
            let anchor = anchor.filter(|&(fixed, _)| fit.group_of(fixed) == group);
            let [elo, low, high] = interval(place, anchor.map_or(0.0, |(_, elo)| elo));
            let (name, games, Score { wins, draws, losses }) =
                (name.clone(), score.games(), *score);
            Rating { name, elo, low, high, games, wins, draws, losses, group }
        });
        let [elo, low, high] = interval(self.players.len(), 0.0);
        Ratings::new(players.collect(), Advantage { elo, low, high }, self.left_out)
    }

    /// In a fixed order, so that the same games give the same digits.
    fn meetings(&self) -> Vec<Meeting> {
        let mut scores: Vec<_> = self.scores.iter().map(|(&places, &it)| (places, it)).collect();
        scores.sort_unstable_by_key(|&(places, _)| places);
        let meeting = |(players, score): (_, Score)| Meeting {
            players,
            games: score.games() as f64,
            points: score.wins as f64 + score.draws as f64 / 2.0,
            draws: score.draws as f64,
        };
        scores.into_iter().map(meeting).collect()
    }
}

impl<'a> Extend<&'a GameRecord> for League {
    fn extend<I: IntoIterator<Item = &'a GameRecord>>(&mut self, records: I) {
        records.into_iter().for_each(|record| self.add_record(record));
    }
}

impl Score {
    fn add(&mut self, result: GameResult, side: Color) {
        match result {
            GameResult::Win(winner) if winner == side => self.wins += 1,
            GameResult::Win(_) => self.losses += 1,
            _ => self.draws += 1,
        }
    }

    fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }
}
