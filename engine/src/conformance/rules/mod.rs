//! The check of the rules: many positions are asked about, and each difference is made small.

mod boards;
mod narrow;
mod question;
mod survey;
mod trial;
mod words;

use taka_movegen::perft;
use taka_protocol::tmn::Tmn;

pub(super) use self::boards::random_board;
use self::narrow::narrowed;
use self::question::Question;
pub(super) use self::question::{Answer, Ask};
use self::survey::Survey;
use self::words::Differences;
use super::report::Pass;
use super::subject::Subject;
use super::{Check, Finding, Report};
use crate::matches::outside::Failure;

/// Checks the rules through those of `asks` that the engine has.
pub(super) fn check(
    subject: &mut Subject<'_>,
    asks: &[Ask],
    report: &mut Report,
    progress: impl FnMut(u64),
) {
    if asks.iter().all(|&ask| ask == Ask::Fen) {
        report.note(Check::Rules, Ok(Pass::Missing("has neither `moves` nor `go perft`")));
        return;
    }
    let survey = Survey::run(subject, asks, progress);
    (report.positions, report.rules) = (survey.positions, survey.other_rules());
    if survey.suspects.is_empty() {
        report.note(Check::Rules, Ok(Pass::Full));
    }
    let earlier = report.faults.len();
    for (question, outcome) in survey.suspects {
        let (question, outcome) = narrowed(subject, question, outcome);
        let finding = finding(subject, &question, outcome);
        if !report.faults[earlier..].iter().any(|known| is_alike(known, &finding)) {
            report.faults.push(finding);
        }
    }
}

fn finding(
    subject: &mut Subject<'_>,
    question: &Question,
    outcome: Result<Answer, Failure>,
) -> Finding {
    let position = question.reached();
    let answer = match outcome {
        Ok(answer) => answer,
        Err(failure) => {
            return Finding {
                position: Some(position),
                ..Finding::of_failure(Check::Rules, failure)
            };
        }
    };
    let differences = match (&answer.turns, answer.count, question.ask) {
        (Some(listed), ..) => Differences::between(&position, listed),
        (None, Some(count), Ask::Perft(1)) if question.turns.is_empty() => {
            trial::differences(subject, &position, count)
        }
        _ => Differences::default(),
    };
    let lines = vec![format!("> {}", question.setup()), format!("> {}", question.ask)];
    let message = message(question, &answer, &differences);
    let rule = match question.turns.first() {
        Some(&turn) => Some(words::rule_of(turn)),
        None => differences.rule(&position),
    };
    let missing = differences.missing.iter().map(|&turn| Tmn(turn).to_string()).collect();
    let plain = Finding::new(Check::Rules, message, lines);
    Finding { position: Some(position), missing, extra: differences.extra, rule, ..plain }
}

fn message(question: &Question, answer: &Answer, differences: &Differences) -> String {
    let what = match (answer, question.ask) {
        (Answer { position: Some(Ok(shown)), .. }, _) => format!("shows the position as {shown}"),
        (Answer { position: Some(Err(text)), .. }, _) => {
            format!("shows {text}, which is no position")
        }
        (Answer { count: Some(count), turns, .. }, Ask::Perft(depth))
            if turns.is_none() || differences.is_empty() =>
        {
            format!(
                "counts {count} at depth {depth}, and the rules give {}",
                perft(&question.reached(), depth)
            )
        }
        (Answer { turns: Some(_), .. }, _) => "has other turns than the rules give".to_owned(),
        _ => "refuses the position".to_owned(),
    };
    let turns: Vec<_> = question.turns.iter().map(|&turn| Tmn(turn).to_string()).collect();
    if turns.is_empty() { what } else { format!("misplays {}: it then {what}", turns.join(" ")) }
}

/// Whether two findings tell the same, but for their turns, squares and numbers.
fn is_alike(one: &Finding, other: &Finding) -> bool {
    fn gist(finding: &Finding) -> impl Iterator<Item = &str> {
        let rule = finding.rule.as_ref().and_then(|rule| rule.split_once(": "));
        let text = rule.map_or(&*finding.message, |(_turn, words)| words);
        let words = text.split('.').take(1).flat_map(|sentence| sentence.split(' '));
        words.filter(|word| !word.contains(|letter: char| letter.is_ascii_digit()))
    }
    gist(one).eq(gist(other))
}
