//! The opening explorer: what was played from a position, and how it turned out.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use serde_json::{Value, json};
use taka_movegen::{Color, Position, Rules, Turn};
use taka_protocol::archive::GameResult;
use taka_protocol::tmn::Tmn;

use super::target::{Seen, TargetPosition};
use super::{Outline, ReadGame, Results, counted};

const MAX_SETS_NAMED: usize = 5;

/// Sums up the turns that games have played from one position.
///
/// A game counts however it got there, whatever its counters, and also if it reached the mirror
/// image. It answers for the rule set of the position. Memory grows only with the number of
/// different turns.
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
    finder: Finder,
    sets: BTreeMap<Rules, Findings>,
}

/// What the games under one rule set did in the position.
#[derive(Clone, Debug, Default)]
struct Findings {
    results: Results,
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
pub(crate) struct Finder {
    target: TargetPosition,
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
            finder: Finder { target: TargetPosition::new(position), with_mirror: true },
            sets: BTreeMap::from([(position.rules(), Findings::default())]),
        }
    }

    /// Keeps mirror images apart.
    #[must_use]
    pub fn without_mirror(mut self) -> Self {
        self.finder.with_mirror = false;
        self
    }

    /// Counts a game, if it reaches the position.
    pub fn add(&mut self, read: &ReadGame) {
        if let Some(visit) = self.finder().visit(read.into()) {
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
        if let Some(visit) = self.finder.follow(number, positions, turns, result) {
            self.count(visit);
        }
    }

    pub(crate) fn finder(&self) -> Finder {
        self.finder
    }

    pub(crate) fn count(&mut self, visit: Visit) {
        let findings = self.sets.entry(visit.rules).or_default();
        findings.results.add(visit.result);
        for (turn, example) in visit.turns {
            let player = self.position.side_to_play();
            let first = Continuation { turn, player, results: Results::default(), example };
            let known = findings.continuations.entry(self.finder.key(turn)).or_insert(first);
            known.results.add(visit.result);
        }
    }

    /// Of all the games that reached the position, also those that ended in it.
    pub fn results(&self) -> &Results {
        &self.findings().results
    }

    fn findings(&self) -> &Findings {
        &self.sets[&self.position.rules()]
    }

    fn games_by_set(&self) -> impl Iterator<Item = (Rules, u64)> {
        self.sets.iter().map(|(&rules, it)| (rules, it.results.games())).filter(|it| it.1 > 0)
    }

    /// Answers for the set under which most games reached the position, if its own has none.
    #[cfg(feature = "cli")]
    pub(crate) fn fall_back_on_commonest_set(&mut self) {
        let commonest = self.games_by_set().min_by_key(|&(_, games)| Reverse(games));
        if let (0, Some((rules, _))) = (self.results().games(), commonest) {
            self.position = self.position.with_rules(rules);
        }
    }

    /// The rule set that it answers for.
    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// A sentence on the games that reached the position under other rule sets, if any did.
    pub(crate) fn left_out(&self) -> Option<String> {
        let others = self.games_by_set().filter(|&(rules, _)| rules != self.rules());
        let mut named =
            others.map(|(rules, games)| format!("{} under \"{rules}\"", counted(games, "game")));
        let mut list: Vec<_> = named.by_ref().take(MAX_SETS_NAMED).collect();
        list.extend(named.next().map(|_| "and more".to_owned()));
        (!list.is_empty()).then(|| format!("left out for their other rules: {}", list.join(", ")))
    }

    /// The turns that were played, the commonest first, and else in the order in which they came.
    pub fn continuations(&self) -> Vec<Continuation> {
        let mut all: Vec<_> = self.findings().continuations.values().copied().collect();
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
        let mut json = outcome(("position", self.position.to_string()), self.results(), player);
        json["rule_set"] = self.position.rules().to_string().into();
        json["rules"] =
            self.games_by_set().map(|(rules, games)| (rules.to_string(), games)).collect();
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
        self.results.score(self.player)
    }
}

impl Finder {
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
            let Some(seen) = self.target.seen_in(&position, self.with_mirror) else { continue };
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
        if self.with_mirror && self.target.is_symmetric() {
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
        "score": results.score(player),
    })
}
