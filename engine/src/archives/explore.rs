//! What was played from a position, and how it turned out.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde_json::{Value, json};
use taka_movegen::{Color, Position, Rules, Turn};
use taka_protocol::archive::GameResult;
use taka_protocol::tmn::Tmn;

use super::sought::{Seen, Sought};
use super::{Outline, ReadGame, Results, RuleSets};

/// Sums up the turns that games have played from one position.
///
/// A game counts however it got there, whatever its counters, and also if it reached the mirror
/// image. Memory grows only with the number of different turns.
///
/// ```
/// use taka::Position;
/// use taka::archives::{self, Explorer};
/// use taka_protocol::{archive::Reader, tmn::Tmn};
///
/// let archive = "1. e3-e5 1-0\n\n1. f3*c6 0-1\n\n1. e3-e5 d10-d8 1/2-1/2\n";
/// let mut explorer = Explorer::new(&Position::start());
/// for checked in archives::check(Reader::new(archive.as_bytes())) {
///     explorer.add(&checked?.game?);
/// }
/// let commonest = explorer.continuations()[0];
/// assert_eq!(Tmn(commonest.turn).to_string(), "e3-e5");
/// assert_eq!((commonest.results.games(), commonest.score()), (2, Some(0.75)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explorer {
    position: Position,
    lookout: Lookout,
    results: Results,
    rule_sets: RuleSets,
    continuations: HashMap<Turn, Continuation>,
}

/// A turn that was played from the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The turn, as it is played in the position that was asked for.
    pub turn: Turn,
    /// The side that plays it.
    pub player: Color,
    /// Of the games that played it, each counted once.
    pub results: Results,
    /// The first of them.
    pub example: Example,
}

/// Where a turn was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Example {
    /// The game's [number](ReadGame::number).
    pub game: u64,
    /// The number of turns before it in that game.
    pub ply: usize,
    /// Whether that game has the mirror image of the position and the turn.
    pub mirrored: bool,
}

/// The part of the work that needs no other game, and so can be done on any thread.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookout {
    sought: Sought,
    with_mirror: bool,
}

/// What one game did in the position.
pub(crate) struct Visit {
    result: GameResult,
    rules: Rules,
    turns: Vec<(Turn, Example)>,
}

impl Explorer {
    /// An explorer that has seen no game yet.
    pub fn new(position: &Position) -> Self {
        Self {
            position: *position,
            lookout: Lookout { sought: Sought::new(position), with_mirror: true },
            results: Results::default(),
            rule_sets: RuleSets::default(),
            continuations: HashMap::new(),
        }
    }

    /// Keeps mirror images apart.
    #[must_use]
    pub fn without_mirror(mut self) -> Self {
        self.lookout.with_mirror = false;
        self
    }

    /// Counts a game, if it reaches the position.
    pub fn add(&mut self, read: &ReadGame) {
        if let Some(visit) = self.lookout().visit(read.into()) {
            self.count(visit);
        }
    }

    /// As [`Self::add`], for a game that is kept as its start and its turns, which must be legal.
    pub(crate) fn add_turns(
        &mut self,
        number: u64,
        start: &Position,
        turns: &[Turn],
        result: GameResult,
    ) {
        let later = turns.iter().scan(*start, |position, &turn| {
            *position = position.play_unchecked(turn);
            Some(*position)
        });
        let positions = std::iter::once(*start).chain(later);
        if let Some(visit) = self.lookout.follow(number, positions, turns, result) {
            self.count(visit);
        }
    }

    pub(crate) fn lookout(&self) -> Lookout {
        self.lookout
    }

    pub(crate) fn count(&mut self, visit: Visit) {
        self.results.add(visit.result);
        self.rule_sets.add(visit.rules);
        for (turn, example) in visit.turns {
            let player = self.position.side_to_play();
            let first = Continuation { turn, player, results: Results::default(), example };
            let known = self.continuations.entry(self.lookout.key(turn)).or_insert(first);
            known.results.add(visit.result);
        }
    }

    /// Of all the games that reached the position, also those that ended in it.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// The rule sets of those games.
    pub fn rule_sets(&self) -> &RuleSets {
        &self.rule_sets
    }

    /// The turns that were played, the commonest first, and else in the order in which they came.
    pub fn continuations(&self) -> Vec<Continuation> {
        let mut all: Vec<_> = self.continuations.values().copied().collect();
        all.sort_by_key(|it| (Reverse(it.results.games()), it.example.game, it.example.ply));
        all
    }

    /// All the figures as one JSON object, as `taka explore --json` prints it.
    pub fn to_json(&self) -> String {
        self.json().to_string()
    }

    pub(crate) fn json(&self) -> Value {
        let player = self.position.side_to_play();
        let turns = self.continuations().into_iter().map(|it| {
            let Example { game, ply, mirrored } = it.example;
            let mut json = outcome(("turn", Tmn(it.turn).to_string()), &it.results, player);
            json["example"] = json!({ "game": game, "ply": ply, "mirrored": mirrored });
            json
        });
        let mut json = outcome(("position", self.position.to_string()), &self.results, player);
        json["rules"] = self.rule_sets.to_json();
        json["turns"] = turns.collect();
        json
    }
}

impl<'a> Extend<&'a ReadGame> for Explorer {
    fn extend<I: IntoIterator<Item = &'a ReadGame>>(&mut self, games: I) {
        games.into_iter().for_each(|game| self.add(game));
    }
}

impl Continuation {
    /// Its player's share of the points, from 0 to 1. `None` if no such game has a result.
    pub fn score(&self) -> Option<f64> {
        self.results.score(self.player).map(|share| share.value)
    }
}

impl Lookout {
    pub(crate) fn visit(self, read: Outline<'_>) -> Option<Visit> {
        let positions = read.game.positions().iter().copied();
        self.follow(read.number, positions, read.game.turns(), read.tags.result())
    }

    fn follow(
        self,
        game: u64,
        positions: impl Iterator<Item = Position>,
        turns: &[Turn],
        result: GameResult,
    ) -> Option<Visit> {
        let mut visit = None;
        for (ply, position) in positions.enumerate() {
            let Some(seen) = self.sought.seen_in(&position, self.with_mirror) else { continue };
            let visit =
                visit.get_or_insert(Visit { result, rules: position.rules(), turns: Vec::new() });
            let Some(&played) = turns.get(ply) else { break };
            let mirrored = seen == Seen::Mirrored;
            let turn = if mirrored { played.mirrored() } else { played };
            if visit.turns.iter().all(|&(earlier, _)| self.key(earlier) != self.key(turn)) {
                visit.turns.push((turn, Example { game, ply, mirrored }));
            }
        }
        visit
    }

    /// Where the position is its own mirror image, a turn and its mirror image are one.
    fn key(self, turn: Turn) -> Turn {
        if self.with_mirror && self.sought.is_symmetric() {
            std::cmp::min_by_key(turn, turn.mirrored(), |it| it.to_bits())
        } else {
            turn
        }
    }
}

fn outcome((key, name): (&str, String), results: &Results, player: Color) -> Value {
    json!({
        key: name,
        "games": results.games(),
        "wins": results.wins[player],
        "draws": results.draws,
        "losses": results.wins[!player],
        "unfinished": results.unfinished,
        "score": results.score(player).map(|share| share.value),
    })
}
