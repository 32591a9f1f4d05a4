//! Picks games out of archives.

mod duplicates;
mod extract;
mod order;
mod tag_test;

use std::ops::RangeInclusive;

use taka_movegen::{Color, Game, Position, Turn, TurnKind};
use taka_protocol::archive::{GameResult, Tags, tag};
use taka_protocol::tmn::WrittenTurn;

use super::target::TargetPosition;
use super::{Outline, ReadGame};
pub use duplicates::Fingerprint;
pub use extract::Extract;
use tag_test::is_same_text;
pub use tag_test::{ParseTagTestError, TagTest};

/// Conditions that a game must all meet. The default has none.
///
/// ```
/// use taka::archives::{self, Condition, Query};
/// use taka_protocol::archive::Reader;
///
/// let archive = "[White \"Ann\"] [Round \"12\"] 1. e3-e5\n\n[White \"Ann\"] [Round \"9\"] 1. f3*c6";
/// let query = Query::default()
///     .and(Condition::Player("ann".into()))
///     .and(Condition::Tag("Round>=10".parse()?));
/// let games = archives::check(Reader::new(archive.as_bytes())).flatten().flat_map(|it| it.game);
/// let found: Vec<u64> = games.filter(|it| query.matches(it)).map(|it| it.number).collect();
/// assert_eq!(found, [1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Query {
    conditions: Vec<Condition>,
    /// The [`Condition::Reaches`], each hashed once.
    positions: Vec<TargetPosition>,
    with_mirror: bool,
}

/// Something that is true of some games. Names are compared whole, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Condition {
    /// This player has either side.
    Player(String),
    /// This player has that side.
    Side(Color, String),
    /// This player has won.
    Winner(String),
    /// This player has lost.
    Loser(String),
    /// It has this result.
    Result(GameResult),
    /// A tag passes this test.
    Tag(TagTest),
    /// Its number of turns, both sides' counted, is in this range.
    Length(RangeInclusive<usize>),
    /// Its [number](ReadGame::number) is one of these.
    Number(Vec<u64>),
    /// This position stands at some time, whatever its counters and its rule set.
    Reaches(Position),
    /// It begins with these turns.
    Opening(Vec<WrittenTurn>),
    /// It has a turn of this kind.
    Action(TurnKind),
    /// It ends in a goal, by a turn of this kind if one is given.
    Goal(Option<TurnKind>),
}

impl Query {
    /// Adds a condition.
    #[must_use]
    pub fn and(mut self, condition: Condition) -> Self {
        match condition {
            Condition::Reaches(position) => self.positions.push(TargetPosition::new(&position)),
            other => self.conditions.push(other),
        }
        self
    }

    /// Lets a position or an opening match its mirror image too.
    #[must_use]
    pub fn with_mirror(self) -> Self {
        Self { with_mirror: true, ..self }
    }

    /// Whether the game meets every condition.
    pub fn matches(&self, read: &ReadGame) -> bool {
        self.fits(read.into())
    }

    pub(crate) fn fits(&self, read: Outline<'_>) -> bool {
        self.conditions.iter().all(|condition| self.meets(read, condition))
            && self.positions.iter().all(|&target| self.reaches(read.game, target))
    }

    /// A date among `tags` that a condition asks about, and that does not start with its year.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) fn ambiguous_date<'a>(&self, tags: &'a Tags) -> Option<&'a str> {
        self.conditions.iter().find_map(|condition| match condition {
            Condition::Tag(test) => test.ambiguous_date(tags),
            _ => None,
        })
    }

    fn meets(&self, Outline { number, tags, game }: Outline<'_>, condition: &Condition) -> bool {
        let winner = || match tags.result() {
            GameResult::Win(side) => Some(side),
            _ => None,
        };
        match condition {
            Condition::Player(name) => {
                plays(tags, Color::White, name) || plays(tags, Color::Black, name)
            }
            Condition::Side(side, name) => plays(tags, *side, name),
            Condition::Winner(name) => winner().is_some_and(|side| plays(tags, side, name)),
            Condition::Loser(name) => winner().is_some_and(|side| plays(tags, !side, name)),
            Condition::Result(result) => tags.result() == *result,
            Condition::Tag(test) => test.passes(tags),
            Condition::Length(range) => range.contains(&game.turns().len()),
            Condition::Number(numbers) => numbers.contains(&number),
            Condition::Reaches(position) => self.reaches(game, TargetPosition::new(position)),
            Condition::Opening(turns) => {
                opens_with(game, turns, |position, turn| (*position, turn))
                    || self.with_mirror
                        && opens_with(game, turns, |it, turn| (it.mirrored(), turn.mirrored()))
            }
            Condition::Action(kind) => game.turns().iter().any(|turn| turn.kind() == *kind),
            Condition::Goal(kind) => (game.turns().last())
                .is_some_and(|last| last.is_goal() && kind.is_none_or(|kind| kind == last.kind())),
        }
    }

    fn reaches(&self, game: &Game, target: TargetPosition) -> bool {
        game.positions().iter().any(|position| target.seen_in(position, self.with_mirror).is_some())
    }
}

impl FromIterator<Condition> for Query {
    fn from_iter<I: IntoIterator<Item = Condition>>(conditions: I) -> Self {
        conditions.into_iter().fold(Self::default(), Self::and)
    }
}

fn plays(tags: &Tags, side: Color, name: &str) -> bool {
    let tag = if side == Color::White { tag::WHITE } else { tag::BLACK };
    tags.get(tag).is_some_and(|found| is_same_text(found, name))
}

/// Turns are compared in their positions, so that every spelling of one matches.
fn opens_with(
    game: &Game,
    opening: &[WrittenTurn],
    view: impl Fn(&Position, Turn) -> (Position, Turn),
) -> bool {
    let played = game.positions().iter().zip(game.turns()).map(|(it, &turn)| view(it, turn));
    let is_played = |(written, (position, turn)): (&WrittenTurn, (Position, Turn))| {
        position.resolve(written.steps()) == Ok(turn)
    };
    opening.len() <= game.turns().len() && opening.iter().zip(played).all(is_played)
}
