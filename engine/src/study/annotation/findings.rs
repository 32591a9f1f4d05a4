//! The `ReviewFindings` tag, which tells a review's marks and variations from a person's.
//!
//! A review lists the turns that it finds fault with in a tag, as in `7?? 12 15?`: each by its
//! number among the turns of both sides, with the mark if the review was the one to give it.

use std::collections::BTreeMap;

use taka_movegen::Score;
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, Note, RecordedTurn, Tags};

use super::untagged;

const TAG: &str = "ReviewFindings";

/// What a review has added to one turn, besides its score and a remark.
pub(super) struct Finding {
    /// The turn's index in the game.
    pub(super) ply: usize,
    pub(super) mark: Option<Mark>,
    /// Indices into the turn's variations, in order.
    pub(super) lines: Vec<usize>,
}

pub(super) fn write(tags: &mut Tags, findings: &[Finding]) {
    let word = |finding: &Finding| match finding.mark {
        Some(mark) => format!("{}{mark}", finding.ply + 1),
        None => (finding.ply + 1).to_string(),
    };
    tags.set(TAG, findings.iter().map(word).collect::<Vec<_>>().join(" "));
}

/// The findings of the record's last review, as far as they are still there: one at most for a turn.
pub(super) fn read(record: &GameRecord) -> Vec<Finding> {
    let Some(list) = record.tags.get(TAG) else { return untagged::findings(record) };
    let listed: BTreeMap<_, _> = list.split_whitespace().filter_map(parse).collect();
    let finding = |(ply, mark): (usize, Option<Mark>)| {
        // A turn without a score has been stripped or replaced since.
        let turn = record.line.turns.get(ply).filter(|turn| turn.eval().is_some())?;
        // A review adds its line after any that were there.
        let lines = scored_lines(turn).last().map(|(index, _)| index).into_iter().collect();
        Some(Finding { ply, mark, lines })
    };
    listed.into_iter().filter_map(finding).collect()
}

fn parse(word: &str) -> Option<(usize, Option<Mark>)> {
    let number = word.trim_end_matches('?');
    let mark = match &word[number.len()..] {
        "?" => Some(Mark::Mistake),
        "??" => Some(Mark::Blunder),
        _ => None,
    };
    Some((number.parse::<usize>().ok()?.checked_sub(1)?, mark))
}

/// The index and the score of each variation that looks as a review leaves it. One that a person
/// has marked or commented on has become theirs.
pub(super) fn scored_lines(turn: &RecordedTurn) -> impl Iterator<Item = (usize, Score)> {
    let lines = turn.variations.iter().enumerate();
    lines.filter_map(|(index, line)| Some((index, lone_score(line)?)))
}

/// The score of a line's first turn, if nothing else is said in the line.
fn lone_score(line: &Line) -> Option<Score> {
    let (first, rest) = line.turns.split_first()?;
    let score = first.eval()?;
    let is_bare = |turn: &RecordedTurn| turn.marks.is_empty() && turn.variations.is_empty();
    let says_no_more = line.comments.is_empty()
        && first.comments == [Comment::from(Note::Eval(score))]
        && rest.iter().all(|turn| turn.comments.is_empty())
        && line.turns.iter().all(is_bare);
    says_no_more.then_some(score)
}
