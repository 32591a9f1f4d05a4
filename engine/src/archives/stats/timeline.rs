//! How the Elo between two players stood as their games went by.

use taka_protocol::archive::GameResult;

use crate::ratings::{League, Rating};

/// The pairs that are followed: the first to come, and enough for a round robin of five.
const MOST_PAIRS: usize = 10;

/// At this many moments, every other one is dropped.
const MOST_MOMENTS: usize = 128;

#[derive(Clone, Debug, Default)]
pub(super) struct Timelines(Vec<Timeline>);

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    /// The Elo is that of the first against the second.
    pub(super) players: [String; 2],
    games: u64,
    league: League,
    /// The league after each `stride` of games.
    moments: Vec<League>,
    stride: u64,
}

/// What a timeline's league calls its players, whose own names may be too long to keep many times.
const ROLES: [&str; 2] = ["first", "second"];

impl Timelines {
    pub(super) fn add(&mut self, [white, black]: &[String; 2], result: GameResult) {
        let is_named = |name: &str| !matches!(name, "" | "?");
        if result == GameResult::Unfinished
            || white == black
            || !is_named(white)
            || !is_named(black)
        {
            return;
        }
        let is_theirs =
            |it: &&mut Timeline| it.players.contains(white) && it.players.contains(black);
        if let Some(timeline) = self.0.iter_mut().find(is_theirs) {
            timeline.add(white, result);
        } else if self.0.len() < MOST_PAIRS {
            let mut timeline = Timeline::new([white.clone(), black.clone()]);
            timeline.add(white, result);
            self.0.push(timeline);
        }
    }

    /// Those with games enough to draw a line.
    pub(super) fn matches(&self) -> impl Iterator<Item = &Timeline> {
        self.0.iter().filter(|timeline| timeline.games > 1)
    }
}

impl Timeline {
    fn new(players: [String; 2]) -> Self {
        Self { players, games: 0, league: League::default(), moments: Vec::new(), stride: 1 }
    }

    fn add(&mut self, white: &str, result: GameResult) {
        let white = usize::from(white != self.players[0]);
        self.league.add(ROLES[white], ROLES[1 - white], result);
        self.games += 1;
        if self.games.is_multiple_of(self.stride) {
            self.moments.push(self.league.clone());
        }
        if self.moments.len() == MOST_MOMENTS {
            self.moments = self.moments.drain(..).skip(1).step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// The first player's rating at each moment, up to the last game, with the second's at 0.
    pub(super) fn ratings(&self) -> Vec<Rating> {
        let last = (!self.games.is_multiple_of(self.stride)).then_some(&self.league);
        let rating = |league: &League| {
            let ratings = league.fit_anchored(ROLES[1], 0.0).ok()?;
            ratings.players().iter().find(|player| player.name == ROLES[0]).cloned()
        };
        self.moments.iter().chain(last).filter_map(rating).collect()
    }
}
