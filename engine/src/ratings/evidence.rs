//! Tells how much a game adds to the earlier ones: games repeat, and come in pairs.
//!
//! Engines without chance play the same game again, which is no new evidence. And a match plays
//! each opening twice with the colours swapped, so that those two results are not independent.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use taka_movegen::{ByColor, Color, Game, Position, Rules};
use taka_protocol::archive::{GameRecord, GameResult, Tags, Termination, tag};

use super::player::Player;

/// These results do not follow from the turns, so each is news.
const FORFEITS: [Termination; 3] = [Termination::Time, Termination::Illegal, Termination::Crash];

/// What ratings and intervals need to know of one game.
#[derive(Clone, Debug)]
pub(crate) struct Encounter {
    pub(crate) players: ByColor<Player>,
    pub(crate) result: GameResult,
    pub(crate) rules: Rules,
    /// The side that had the first turn.
    pub(crate) first: Color,
    /// A hash of the start and the first turn, if there is one.
    opening: Option<u64>,
    /// A hash of where the turns led, unless the same again would be no repeat.
    end: Option<u64>,
}

/// How a game stands to the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Novelty {
    Repeat,
    Single,
    /// It is the second game of a pair, whose first had this result.
    Paired(GameResult),
}

/// The games so far, in 64 bits each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct History {
    seen: HashSet<u64>,
    /// By White and Black: the opening and the result of a game that may be the first of a pair.
    unpaired: HashMap<u64, (u64, GameResult)>,
}

impl Encounter {
    /// A game of which only the result is known.
    pub(crate) fn new(players: ByColor<Player>, result: GameResult) -> Self {
        let (rules, first) = (Rules::default(), Color::White);
        Self { players, result, rules, first, opening: None, end: None }
    }

    /// The last position tells a game from any other but its transpositions, which are no news either.
    pub(crate) fn of_game(tags: &Tags, game: &Game) -> Self {
        let turns = game.turns().first().map(|first| [hash(first), game.position().hash()]);
        Self::of(tags, game.start(), turns)
    }

    pub(crate) fn of_record(record: &GameRecord) -> Self {
        let start = record.start().unwrap_or_else(|_| Position::start());
        let turns: Vec<_> = record.line.turns.iter().map(|recorded| &recorded.turn).collect();
        let turns = turns.first().map(|first| [hash(first), hash((start.hash(), &turns))]);
        Self::of(&record.tags, &start, turns)
    }

    /// `turns` are hashes of the first one and of where they all led.
    fn of(tags: &Tags, start: &Position, turns: Option<[u64; 2]>) -> Self {
        let is_forfeit = FORFEITS.iter().any(|it| tags.get(tag::TERMINATION) == Some(it.as_str()));
        Self {
            players: ByColor::from_fn(|side| Player::of(tags, side)),
            result: tags.result(),
            rules: start.rules(),
            first: start.side_to_play(),
            opening: turns.map(|[first, _]| hash((start.hash(), first))),
            end: turns.map(|[_, end]| end).filter(|_| !is_forfeit),
        }
    }
}

impl History {
    pub(crate) fn add(&mut self, game: &Encounter) -> Novelty {
        let [white, black] = [&game.players.white, &game.players.black].map(hash);
        if game.end.is_some_and(|end| !self.seen.insert(hash((white, black, end, game.result)))) {
            return Novelty::Repeat;
        }
        let Some(opening) = game.opening.filter(|_| white != black) else { return Novelty::Single };
        match self.unpaired.remove(&hash((black, white))) {
            Some((earlier, result)) if earlier == opening => Novelty::Paired(result),
            _ => {
                self.unpaired.insert(hash((white, black)), (opening, game.result));
                Novelty::Single
            }
        }
    }
}

/// A side's points, if the game has a result.
pub(crate) fn points(result: GameResult, side: Color) -> Option<f64> {
    match result {
        GameResult::Win(winner) => Some(f64::from(winner == side)),
        GameResult::Draw => Some(0.5),
        GameResult::Unfinished => None,
    }
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
