//! The record of a game: its tags, turns, comments and variations.

use taka_movegen::{Color, Game, Position, Rules, Score, Turn};

use super::annotation::{Comment, Mark, Note};
use super::fault::{Cause, Fault, Origin, Place};
use super::outcome::{GameResult, Termination};
use super::tags::{Tags, tag};
use crate::tmn::WrittenTurn;

/// Tags and turns, well formed but not checked against the rules until [replayed](Self::replay).
///
/// It displays as canonical TMN, closing blank line included: an archive is its records written
/// one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// The head of the game. To set all of it anew, use [`replace_tags`](Self::replace_tags).
    pub tags: Tags,
    /// The turns that were played.
    pub line: Line,
    /// The number of the turn of Black's that it opens with, as in `5...`, if it has no set-up.
    pub(super) cited: Option<Ply>,
}

/// Turns that follow one another: a game's own, or a variation's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// What is said before the first turn.
    pub comments: Vec<Comment>,
    /// The turns of both sides, in order.
    pub turns: Vec<RecordedTurn>,
}

/// A turn, and all that is said about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordedTurn {
    /// The turn itself.
    pub turn: WrittenTurn,
    /// Its marks.
    pub marks: Vec<Mark>,
    /// The comments after it, [notes](Note) included.
    pub comments: Vec<Comment>,
    /// Lines that could have been played in its place.
    pub variations: Vec<Line>,
    pub(super) origin: Origin<TurnOrigin>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TurnOrigin {
    pub(super) place: Option<Place>,
    /// Whose turn it is, once it has been read or replayed.
    pub(super) player: Option<Color>,
    /// Whether a sign in it was a byte that could not be read, and has been taken for a hyphen.
    pub(super) has_lost_sign: bool,
}

impl GameRecord {
    /// The position before the first turn, under the game's [rules](Self::rules).
    ///
    /// # Errors
    ///
    /// A `FEN` tag that is not a position, or a `Rules` tag that names no set. A record from a
    /// [`Reader`](super::Reader) has neither.
    pub fn start(&self) -> Result<Position, Fault> {
        let fault = |error| Fault::new(self.tags.place(tag::FEN), Cause::BadPosition(error));
        let start = self.tags.get(tag::FEN).map_or(Ok(Position::start()), str::parse);
        Ok(start.map_err(fault)?.with_rules(self.tags.named_rules()?))
    }

    /// The set that the `Rules` tag names, or else the standard one.
    pub fn rules(&self) -> Rules {
        self.tags.rules()
    }

    /// What the `Result` tag says.
    pub fn result(&self) -> GameResult {
        self.tags.result()
    }

    /// The [notes](RecordedTurn::notes) on the game's own turns, each after its turn's index.
    pub fn notes(&self) -> impl Iterator<Item = (usize, Note)> {
        let turns = self.line.turns.iter().enumerate();
        turns.flat_map(|(ply, recorded)| recorded.notes().map(move |note| (ply, note)))
    }

    /// Gives it other tags. `Rules`, `SetUp` and `FEN` belong to the game, so it keeps its own
    /// where `tags` have none.
    pub fn replace_tags(&mut self, tags: Tags) {
        let old = std::mem::replace(&mut self.tags, tags);
        for name in [tag::RULES, tag::SET_UP, tag::FEN] {
            if let (Some(value), None) = (old.get(name), self.tags.known(name)) {
                self.tags.set(name, value);
            }
        }
    }

    /// Drops every comment, mark and variation.
    pub fn strip_annotations(&mut self) {
        let turns = std::mem::take(&mut self.line.turns);
        self.line = turns.into_iter().map(|recorded| recorded.turn).collect();
    }

    /// Writes `start` into the tags, where the usual start needs none.
    pub(super) fn set_start(&mut self, start: &Position) {
        if *start == Position::start().with_rules(start.rules()) {
            self.tags.remove(tag::SET_UP);
            self.tags.remove(tag::FEN);
        } else {
            self.tags.set(tag::SET_UP, 1);
            self.tags.set(tag::FEN, start);
        }
    }

    pub(super) fn first_ply(&self) -> Ply {
        match self.tags.get(tag::FEN) {
            Some(_) => self.start().map_or(Ply::FIRST, |start| Ply::of(&start)),
            None => self.cited.unwrap_or(Ply::FIRST),
        }
    }
}

/// The game's turns, with the tags that follow from them: `Result`, `PlyCount`, `Rules`, and where
/// they apply `Termination`, `SetUp` and `FEN`.
impl From<&Game> for GameRecord {
    fn from(game: &Game) -> Self {
        let mut record = Self { line: game.turns().iter().copied().collect(), ..Self::default() };
        if let Some(ending) = game.ending() {
            record.tags.set(tag::RESULT, GameResult::from(ending));
            record.tags.set(tag::TERMINATION, Termination::from(ending));
        }
        record.tags.set(tag::PLY_COUNT, game.turns().len());
        record.tags.set(tag::RULES, game.rules());
        record.set_start(game.start());
        record
    }
}

impl Line {
    /// Adds a comment at the end: after the last turn, if there is one.
    pub fn push_comment(&mut self, comment: Comment) {
        let comments = self.turns.last_mut().map_or(&mut self.comments, |last| &mut last.comments);
        push_sparingly(comments, comment);
    }
}

impl<T: Into<RecordedTurn>> FromIterator<T> for Line {
    fn from_iter<I: IntoIterator<Item = T>>(turns: I) -> Self {
        Self { comments: Vec::new(), turns: turns.into_iter().map(Into::into).collect() }
    }
}

impl RecordedTurn {
    /// The notes in its comments. Every score is from the side of its player, whatever the form.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        self.comments.iter().filter_map(|comment| comment.note_for(self.origin.0.player))
    }

    /// The score that a search gave it.
    pub fn eval(&self) -> Option<Score> {
        self.notes().find_map(|note| if let Note::Eval(eval) = note { Some(eval) } else { None })
    }

    /// Puts a note ahead of the comments. A score takes the place of any earlier `[%eval]`.
    pub fn add_note(&mut self, note: Note) {
        if matches!(note, Note::Eval(_)) {
            self.comments.retain_mut(Comment::remove_evals);
        }
        self.comments.insert(0, note.into());
    }
}

impl From<WrittenTurn> for RecordedTurn {
    fn from(turn: WrittenTurn) -> Self {
        let (marks, comments, variations) = Default::default();
        Self { turn, marks, comments, variations, origin: Origin::default() }
    }
}

impl From<Turn> for RecordedTurn {
    fn from(turn: Turn) -> Self {
        WrittenTurn::from(turn).into()
    }
}

/// Few turns have a second comment or variation, and a `Vec` would make room for four at once.
pub(super) fn push_sparingly<T>(items: &mut Vec<T>, item: T) {
    if items.capacity() == 0 {
        *items = vec![item];
    } else {
        items.push(item);
    }
}

/// Which turn of a game it is, for the sake of its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ply(u64);

impl Ply {
    pub(super) const FIRST: Self = Self(2);

    pub(super) fn of(position: &Position) -> Self {
        let is_black = position.side_to_play() == Color::Black;
        Self(2 * u64::from(position.move_number()) + u64::from(is_black))
    }

    pub(super) fn blacks(move_number: u32) -> Self {
        Self(2 * u64::from(move_number.max(1)) + 1)
    }

    pub(super) fn after(self, turns: usize) -> Self {
        Self(self.0 + turns as u64)
    }

    pub(super) fn previous(self) -> Self {
        Self(self.0 - 1)
    }

    pub(super) fn move_number(self) -> u64 {
        self.0 / 2
    }

    pub(super) fn player(self) -> Color {
        if self.0.is_multiple_of(2) { Color::White } else { Color::Black }
    }
}
