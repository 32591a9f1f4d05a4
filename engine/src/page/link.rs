//! A game in few enough bytes for a link in a chat message.
//!
//! A turn is its rank among the legal ones, in the byte order of their TMN, which no release
//! changes. Links outlive releases, so this form stays as it is.

use std::collections::BTreeMap;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};
use taka_movegen::{Game, Position, Turn};
use taka_protocol::archive::{GameRecord, tag};
use taka_protocol::tmn::Tmn;
use taka_search::Model;

use super::MAX_REQUEST_BYTES;
use super::error::PageError;
use super::tree::{MAX_TURNS, Node, Tree};
use crate::study::annotate;

/// What only the run that played a game has a use for.
const RUN_TAGS: [&str; 5] = [tag::SEED, tag::SETTINGS, tag::ENGINE, tag::SHARD, tag::PLY_COUNT];
const MEASUREMENTS: [&str; 2] = ["[%eval ", "[%clk "];

/// The tags, the opening comments, each node's rank, and by index the nodes that are more than the
/// next turn of a line.
#[derive(Serialize, Deserialize)]
struct Packed(Vec<(String, String)>, Vec<String>, Vec<usize>, BTreeMap<usize, Notes>);

/// A node's parent, marks, comments before and after it, and whether it stands aside.
#[derive(PartialEq, Serialize, Deserialize)]
struct Notes(usize, Vec<String>, Vec<String>, Vec<String>, bool);

impl Notes {
    fn none(parent: usize) -> Self {
        Self(parent, Vec::new(), Vec::new(), Vec::new(), false)
    }
}

/// Unless it is to be `whole`, the game goes without what programs have added to it.
pub(super) fn pack(tree: &Tree, whole: bool, model: &Model) -> Result<Vec<u8>, PageError> {
    let mut record = tree.record()?;
    let game = record.replay()?;
    if !whole {
        strip_review(&mut record, &game);
    }
    let Tree { mut tags, comments, nodes, .. } = Tree::new(&record, game.start(), model)?;
    tags.retain(|(name, value)| GameRecord::default().tags.get(name) != Some(value));
    let (mut ranks, mut by_index) = (Vec::new(), BTreeMap::new());
    let mut positions = vec![*game.start()];
    for (index, mut node) in nodes.into_iter().enumerate() {
        let position = positions[node.parent];
        let turns = in_text_order(&position);
        let rank = turns.partition_point(|(text, _)| *text < node.turn);
        positions.push(position.play(turns[rank].1)?);
        ranks.push(rank);
        node.comments.retain(|comment| whole || !is_measurement(comment));
        let notes = Notes(node.parent, node.marks, node.before, node.comments, node.aside);
        if notes != Notes::none(index) {
            by_index.insert(index, notes);
        }
    }
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(&serde_json::to_vec(&Packed(tags, comments, ranks, by_index))?)?;
    Ok(encoder.finish()?)
}

pub(super) fn unpack(bytes: &[u8], model: &Model) -> Result<Tree, PageError> {
    let json = ZlibDecoder::new(bytes).take(MAX_REQUEST_BYTES as u64);
    let Packed(tags, comments, ranks, mut by_index) =
        serde_json::from_reader(json).map_err(|_| PageError::DamagedLink)?;
    if ranks.len() > MAX_TURNS {
        return Err(PageError::TooManyTurns);
    }
    let mut head = GameRecord::default();
    for (name, value) in &tags {
        head.tags.set(name, value);
    }
    let start = head.start()?;
    let mut tree = Tree { comments, ..Tree::new(&head, &start, model)? };
    let mut positions = vec![start];
    for (index, rank) in ranks.into_iter().enumerate() {
        let Notes(parent, marks, before, comments, aside) =
            by_index.remove(&index).unwrap_or_else(|| Notes::none(index));
        let position = positions.get(parent).ok_or(PageError::DamagedLink)?;
        let (text, turn) =
            in_text_order(position).into_iter().nth(rank).ok_or(PageError::DamagedLink)?;
        positions.push(position.play(turn)?);
        tree.nodes.push(Node { parent, turn: text, marks, before, comments, aside, score: None });
    }
    Tree::new(&tree.record()?, &start, model)
}

fn in_text_order(position: &Position) -> Vec<(String, Turn)> {
    let mut turns: Vec<_> =
        position.turns().iter().map(|&turn| (Tmn(turn).to_string(), turn)).collect();
    turns.sort_unstable_by(|one, other| one.0.cmp(&other.0));
    turns
}

/// A review of no turns takes the last one's place, and leaves only its tags to remove.
fn strip_review(record: &mut GameRecord, game: &Game) {
    let mut reviewed_blank = GameRecord::default();
    annotate(&mut reviewed_blank, game, &[]);
    annotate(record, game, &[]);
    let blank = GameRecord::default();
    let review_tags = reviewed_blank.tags.iter().map(|(name, _)| name);
    for name in review_tags.filter(|name| blank.tags.get(name).is_none()).chain(RUN_TAGS) {
        record.tags.remove(name);
    }
}

fn is_measurement(comment: &str) -> bool {
    let is_one = |part: &str| MEASUREMENTS.iter().any(|name| part.trim_start().starts_with(name));
    comment.split_inclusive(']').all(is_one)
}
