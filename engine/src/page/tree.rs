//! A game as the page holds it: a tree of turns, sent as a flat list.
//!
//! TMN nests lines, where a variation stands in the place of one turn. In the tree, that variation
//! is a later child of the same parent. A flat list needs no deep recursion to read or to store.

use serde::{Deserialize, Serialize};
use taka_movegen::{Color, Position};
use taka_protocol::archive::{
    Comment, GameRecord, GameResult, Line, Mark, RecordedTurn, Termination, tag,
};
use taka_protocol::tmn::{TurnError, WrittenTurn};
use taka_search::Model;

use super::error::PageError;
use super::evaluation::Evaluation;
use super::line::start_of;

pub(super) const MAX_TURNS: usize = 20_000;
pub(super) const MAX_VARIATION_DEPTH: usize = 64;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Tree {
    pub(super) tags: Vec<(String, String)>,
    pub(super) start: String,
    pub(super) rules: String,
    /// The number of the first turn, where White's first is 0 and Black's first is 1.
    #[serde(default)]
    pub(super) first_ply: u64,
    pub(super) comments: Vec<String>,
    /// Each comes after its parent, and after its elder siblings.
    pub(super) nodes: Vec<Node>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Node {
    /// 0 for the start, and otherwise one more than the parent's index.
    pub(super) parent: usize,
    pub(super) turn: String,
    pub(super) marks: Vec<String>,
    /// The comments that open the variation which this turn starts.
    pub(super) before: Vec<String>,
    pub(super) comments: Vec<String>,
    /// Whether the line ends at the parent, so that even its first child is a variation.
    pub(super) aside: bool,
    #[serde(skip_deserializing)]
    pub(super) score: Option<Evaluation>,
}

impl Tree {
    /// The tree of a record that has been replayed from `start`.
    pub(super) fn new(
        record: &GameRecord,
        start: &Position,
        model: &Model,
    ) -> Result<Self, PageError> {
        let mut tree = Self {
            tags: record.tags.iter().map(|(name, value)| (name.into(), value.into())).collect(),
            start: start.to_string(),
            rules: start.rules().to_string(),
            first_ply: ply_of(start),
            comments: texts(&record.line.comments),
            nodes: Vec::new(),
        };
        tree.add_line(&record.line.turns, 0, 0, model)?;
        Ok(tree)
    }

    fn add_line(
        &mut self,
        turns: &[RecordedTurn],
        mut parent: usize,
        depth: usize,
        model: &Model,
    ) -> Result<(), PageError> {
        if depth > MAX_VARIATION_DEPTH {
            return Err(PageError::TooDeep);
        }
        for (index, recorded) in turns.iter().enumerate() {
            if self.nodes.len() == MAX_TURNS {
                return Err(PageError::TooManyTurns);
            }
            let own = self.nodes.len();
            self.nodes.push(Node::new(recorded, parent, model));
            let is_last = index + 1 == turns.len();
            for variation in &recorded.variations {
                let first = self.nodes.len();
                if variation.turns.is_empty() {
                    self.nodes[own].comments.extend(texts(&variation.comments));
                    continue;
                }
                if is_last && only_continues(variation, recorded) {
                    self.add_line(&variation.turns[1..], own + 1, depth + 1, model)?;
                    self.nodes[first].aside = true;
                } else {
                    self.add_line(&variation.turns, parent, depth + 1, model)?;
                }
                self.nodes[first].before = texts(&variation.comments);
            }
            parent = own + 1;
        }
        Ok(())
    }

    /// The game as an archive holds it, replayed, and with tags that fit its turns.
    pub(super) fn record(&self) -> Result<GameRecord, PageError> {
        let mut record = GameRecord::default();
        for (name, value) in &self.tags {
            record.tags.set(name, value);
        }
        record.line = Writer::new(&self.nodes)?.main_line()?;
        record.line.comments.splice(..0, comments(&self.comments));
        settle_tags(&mut record, &start_of(&self.start, &self.rules)?)?;
        Ok(record)
    }

    /// The game as TMN. One without turns ends in its result, lest its tags run into the next's.
    pub(super) fn text(&self) -> Result<String, PageError> {
        let record = self.record()?;
        let text = record.to_string();
        if record.line.turns.is_empty() {
            return Ok(format!("{}\n\n{}\n\n", text.trim_end(), record.result()));
        }
        Ok(text)
    }
}

/// The number of the turn to be played, where White's first is 0 and Black's first is 1.
pub(super) fn ply_of(position: &Position) -> u64 {
    let is_black = position.side_to_play() == Color::Black;
    2 * u64::from(position.move_number() - 1) + u64::from(is_black)
}

/// TMN has no variation after a line's end, so one is written as the last turn again, and more.
fn only_continues(variation: &Line, last: &RecordedTurn) -> bool {
    matches!(&variation.turns[..], [again, _, ..] if *again == RecordedTurn::from(last.turn.clone()))
}

fn settle_tags(record: &mut GameRecord, start: &Position) -> Result<(), PageError> {
    if record.start().map(|tagged| tagged.to_string()).ok() != Some(start.to_string()) {
        record.tags.set(tag::SET_UP, 1);
        record.tags.set(tag::FEN, start);
    }
    if !start.rules().is_standard() {
        record.tags.set(tag::RULES, start.rules());
    }
    if record.tags.get(tag::PLY_COUNT).is_some() {
        record.tags.set(tag::PLY_COUNT, record.line.turns.len());
    }
    let was_open = record.result() == GameResult::Unfinished;
    if let Some(ending) = record.replay()?.ending().filter(|_| was_open) {
        record.tags.set(tag::RESULT, GameResult::from(ending));
        record.tags.set(tag::TERMINATION, Termination::from(ending));
    }
    Ok(())
}

/// Nests a list of nodes into lines.
struct Writer<'a> {
    nodes: &'a [Node],
    /// The indices of the start's children, and then of each node's.
    children: Vec<Vec<usize>>,
}

impl<'a> Writer<'a> {
    fn new(nodes: &'a [Node]) -> Result<Self, PageError> {
        let mut children = vec![Vec::new(); nodes.len() + 1];
        for (index, node) in nodes.iter().enumerate() {
            children[..=index].get_mut(node.parent).ok_or(PageError::Orphan)?.push(index);
        }
        Ok(Self { nodes, children })
    }

    fn main_line(&self) -> Result<Line, PageError> {
        match self.children[0].split_first() {
            Some((&first, others)) if !self.nodes[first].aside => self.line(first, others, 0),
            _ => self.taken_back(),
        }
    }

    /// TMN has no variation in a game without turns, so such lines are told in comments.
    fn taken_back(&self) -> Result<Line, PageError> {
        let mut main = Line::default();
        for &first in &self.children[0] {
            let turns = self.line(first, &[], 0)?.turns;
            let words: Vec<_> = turns.iter().map(|recorded| recorded.turn.to_string()).collect();
            main.push_comment(Comment::new(&format!("Taken back: {}", words.join(" "))));
        }
        Ok(main)
    }

    /// The line that starts with the node `index`, which has `rivals` as its variations.
    fn line<'b>(
        &'b self,
        mut index: usize,
        mut rivals: &'b [usize],
        depth: usize,
    ) -> Result<Line, PageError> {
        if depth > MAX_VARIATION_DEPTH {
            return Err(PageError::TooDeep);
        }
        let mut line = Line::default();
        loop {
            comments(&self.nodes[index].before).for_each(|comment| line.push_comment(comment));
            let recorded = line.turns.push_mut(self.nodes[index].recorded()?);
            for &rival in rivals {
                recorded.variations.push(self.line(rival, &[], depth + 1)?);
            }
            let children = &self.children[index + 1];
            match children.split_first() {
                Some((&next, others)) if !self.nodes[next].aside => {
                    (index, rivals) = (next, others);
                }
                _ => {
                    for &child in children {
                        let mut variation = self.line(child, &[], depth + 1)?;
                        variation.turns.insert(0, recorded.turn.clone().into());
                        recorded.variations.push(variation);
                    }
                    return Ok(line);
                }
            }
        }
    }
}

impl Node {
    fn new(recorded: &RecordedTurn, parent: usize, model: &Model) -> Self {
        Self {
            parent,
            turn: recorded.turn.to_string(),
            marks: recorded.marks.iter().map(ToString::to_string).collect(),
            comments: texts(&recorded.comments),
            score: recorded.eval().map(|score| Evaluation::new(score, model)),
            ..Self::default()
        }
    }

    fn recorded(&self) -> Result<RecordedTurn, PageError> {
        let turn = self.turn.parse::<WrittenTurn>().map_err(TurnError::from)?;
        let mut recorded = RecordedTurn::from(turn);
        recorded.marks = self.marks.iter().filter_map(|text| mark(text)).collect();
        recorded.comments = comments(&self.comments).collect();
        Ok(recorded)
    }
}

fn mark(text: &str) -> Option<Mark> {
    use Mark::{Blunder, Brilliant, Dubious, Good, Interesting, Mistake};
    let named = [Good, Mistake, Brilliant, Blunder, Interesting, Dubious];
    named.into_iter().chain((0..=u8::MAX).map(Mark::Numbered)).find(|mark| mark.to_string() == text)
}

fn texts(comments: &[Comment]) -> Vec<String> {
    comments.iter().map(|comment| comment.as_str().to_owned()).collect()
}

fn comments(texts: &[String]) -> impl Iterator<Item = Comment> {
    texts.iter().map(|text| Comment::new(text))
}
