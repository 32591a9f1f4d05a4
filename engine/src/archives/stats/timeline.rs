//! How the Elo between two players stood as their games went by.

use taka_movegen::{ByColor, Rules};
use taka_protocol::archive::GameResult;

use crate::ratings::Rating;
use crate::ratings::evidence::{Encounter, Novelty};
use crate::ratings::player::{Player, labels};
use crate::ratings::pool::Pool;

/// The pairs that are followed: the first to come, and enough for a round robin of five.
const MAX_PAIRS: usize = 10;

/// At this many snapshots, every other one is dropped.
const MAX_SNAPSHOTS: usize = 128;

/// What a timeline calls its players, whose own names may be too long to keep many times.
const ROLES: [&str; 2] = ["first", "second"];

#[derive(Clone, Debug, Default)]
pub(super) struct Timelines(Vec<Timeline>);

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    /// The Elo is that of the first against the second.
    players: [Player; 2],
    games: u64,
    pool: Pool,
    /// The pool after each `stride` of games.
    snapshots: Vec<Pool>,
    stride: u64,
}

impl Timelines {
    pub(super) fn add(&mut self, game: &Encounter, novelty: Novelty) {
        let ByColor { white, black } = &game.players;
        let is_rated = game.result != GameResult::Unfinished && novelty != Novelty::Repeat;
        if !is_rated || white == black || !white.is_named() || !black.is_named() {
            return;
        }
        let is_theirs =
            |it: &&mut Timeline| it.players.contains(white) && it.players.contains(black);
        if let Some(timeline) = self.0.iter_mut().find(is_theirs) {
            timeline.add(game, novelty);
        } else if self.0.len() < MAX_PAIRS {
            self.0.push_mut(Timeline::new([white.clone(), black.clone()])).add(game, novelty);
        }
    }

    /// Those with games enough to draw a line, each with its title.
    pub(super) fn matches(&self) -> impl Iterator<Item = (String, &Timeline)> {
        let names = labels(self.0.iter().flat_map(|timeline| &timeline.players));
        let titles = names.chunks(2).map(|pair| pair.join(" against ")).collect::<Vec<_>>();
        titles.into_iter().zip(&self.0).filter(|(_, timeline)| timeline.games > 1)
    }
}

impl Timeline {
    fn new(players: [Player; 2]) -> Self {
        Self { players, games: 0, pool: Pool::default(), snapshots: Vec::new(), stride: 1 }
    }

    fn add(&mut self, game: &Encounter, novelty: Novelty) {
        let role = |side| Player::named(ROLES[usize::from(game.players[side] != self.players[0])]);
        let mut in_roles = Encounter::new(ByColor::from_fn(role), game.result);
        in_roles.first = game.first;
        self.pool.add(&in_roles, novelty);
        self.games += 1;
        if self.games.is_multiple_of(self.stride) {
            self.snapshots.push(self.pool.clone());
        }
        if self.snapshots.len() == MAX_SNAPSHOTS {
            self.snapshots = self.snapshots.drain(..).skip(1).step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// The first player's rating at each snapshot and after the last game, with the second's at 0.
    pub(super) fn ratings(&self) -> Vec<Rating> {
        let last = (!self.games.is_multiple_of(self.stride)).then_some(&self.pool);
        let rating = |pool: &Pool| {
            let ratings = pool.fit(Rules::default(), Some((ROLES[1], 0.0)));
            ratings.players().iter().find(|player| player.name == ROLES[0]).cloned()
        };
        self.snapshots.iter().chain(last).filter_map(rating).collect()
    }
}
