//! The tags that tell a review's marks, reasons and variations from a person's.
//!
//! `ReviewFindings` lists the turns found at fault, as in `7?? 12 15?`: each by its number among the
//! turns of both sides, with the mark if the review was the one to give it. `ReviewReasons` has a
//! checksum of each one's reason, so a sentence that a person has changed is theirs.

use std::collections::BTreeMap;

use taka_movegen::Score;
use taka_protocol::archive::{Comment, GameRecord, Line, Mark, Note, RecordedTurn, Tags};

use super::untagged;
use crate::games::checksum;

const FINDINGS: &str = "ReviewFindings";
const REASONS: &str = "ReviewReasons";

/// What a review has added to one turn, besides its score and a remark about a goal.
pub(super) struct Finding {
    /// The turn's index in the game.
    pub(super) ply: usize,
    pub(super) mark: Option<Mark>,
    /// The checksum of its reason. Reviews before version 0.3.0 gave none.
    pub(super) reason: Option<u32>,
    /// Indices into the turn's variations, in order.
    pub(super) lines: Vec<usize>,
}

impl Finding {
    pub(super) fn has_said(&self, comment: &Comment) -> bool {
        self.reason == Some(checksum_of(comment))
    }
}

pub(super) fn checksum_of(reason: &Comment) -> u32 {
    checksum([reason.as_str()])
}

pub(super) fn write(tags: &mut Tags, findings: &[Finding]) {
    let word = |finding: &Finding| match finding.mark {
        Some(mark) => format!("{}{mark}", finding.ply + 1),
        None => (finding.ply + 1).to_string(),
    };
    let reason = |finding: &Finding| format!("{:08x}", finding.reason.unwrap_or_default());
    tags.set(FINDINGS, findings.iter().map(word).collect::<Vec<_>>().join(" "));
    tags.set(REASONS, findings.iter().map(reason).collect::<Vec<_>>().join(" "));
}

/// The findings of the record's last review, as far as they are still there: one at most for a turn.
pub(super) fn read(record: &GameRecord) -> Vec<Finding> {
    let Some(list) = record.tags.get(FINDINGS) else { return untagged::findings(record) };
    let mut reasons = record.tags.get(REASONS).unwrap_or_default().split_whitespace();
    let entry = |word| {
        let reason = reasons.next().and_then(|digits| u32::from_str_radix(digits, 16).ok());
        parse(word).map(|(ply, mark)| (ply, (mark, reason)))
    };
    let listed: BTreeMap<_, _> = list.split_whitespace().filter_map(entry).collect();
    let finding = |(ply, (mark, reason)): (usize, (_, Option<u32>))| {
        // A turn without a score has been stripped or replaced since.
        let turn = record.line.turns.get(ply).filter(|turn| turn.eval().is_some())?;
        let punishment = reason.and_then(|_| last_scored_line(turn, true));
        let mut lines: Vec<_> =
            last_scored_line(turn, false).into_iter().chain(punishment).collect();
        lines.sort_unstable();
        Some(Finding { ply, mark, reason, lines })
    };
    listed.into_iter().filter_map(finding).collect()
}

/// A review adds its lines after any that were there. The punishment repeats the turn itself.
fn last_scored_line(turn: &RecordedTurn, is_punishment: bool) -> Option<usize> {
    let repeats = |index: usize| turn.variations[index].turns[0].turn == turn.turn;
    scored_lines(turn).map(|(index, _)| index).filter(|&it| repeats(it) == is_punishment).last()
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
