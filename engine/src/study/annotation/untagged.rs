//! Recognises the marks and variations of a review by version 0.1.0, which has no `ReviewFindings`
//! tag.
//!
//! Such a review gives every flawed turn a scored line, and a mark unless a person has given one.

use taka_movegen::{ByColor, Color};
use taka_protocol::archive::{GameRecord, Mark, RecordedTurn};
use taka_search::Model;

use super::findings::{Finding, scored_lines};
use super::summary::{self, MarkCounts};
use crate::study::review::judge;

pub(super) fn findings(record: &GameRecord) -> Vec<Finding> {
    let (Some(summed_up), Ok(start)) = (summary::read(&record.tags), record.start()) else {
        return Vec::new();
    };
    let first = start.side_to_play();
    let player = |ply: usize| -> Color { if ply.is_multiple_of(2) { first } else { !first } };
    let mut findings: Vec<_> = record.line.turns.iter().enumerate().filter_map(finding).collect();
    let mut counted = ByColor::<MarkCounts>::default();
    for finding in &findings {
        counted[player(finding.ply)].add(finding.mark);
    }
    // Where the marks are not those that the summary counts, some of them are a person's.
    for finding in &mut findings {
        let side = player(finding.ply);
        if counted[side] != summed_up[side] {
            finding.mark.take_if(|&mut mark| is_overruled(&record.line.turns[finding.ply], mark));
        }
    }
    findings
}

fn finding((ply, turn): (usize, &RecordedTurn)) -> Option<Finding> {
    let lines: Vec<_> = scored_lines(turn).map(|(index, _)| index).collect();
    let mark = turn.marks.first().filter(|mark| matches!(mark, Mark::Mistake | Mark::Blunder));
    (turn.eval().is_some() && !lines.is_empty()).then(|| Finding {
        ply,
        mark: mark.copied(),
        reason: None,
        lines,
    })
}

/// Whether the scores of a turn and of its one better line call for the other mark.
fn is_overruled(turn: &RecordedTurn, mark: Mark) -> bool {
    let mut lines = scored_lines(turn);
    let (Some((_, best)), None, Some(played)) = (lines.next(), lines.next(), turn.eval()) else {
        return false;
    };
    let verdict = judge(&Model::default(), best, played);
    verdict.is_some_and(|(severity, _)| Mark::from(severity) != mark)
}
