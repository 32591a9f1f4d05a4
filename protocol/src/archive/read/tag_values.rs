//! Validates and normalises the tags that the reader knows: date, result, rules and set-up.

use taka_movegen::{Position, Rules};

use super::lost_signs::{self, LOST};
use crate::archive::fault::Cause;
use crate::archive::tags::{STANDARD_RULES, UNKNOWN_DATE, is_unknown};
use crate::archive::{Fault, GameRecord, GameResult, Tags, tag};
use crate::tmn::{excerpt, is_dash};

/// Which rule set a game is replayed under.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RulesPolicy {
    /// For games without a `Rules` tag that can be read.
    pub(super) given: Option<Rules>,
    pub(super) ignores_tags: bool,
}

pub(super) fn tidy(
    record: &mut GameRecord,
    policy: RulesPolicy,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let tags = &mut record.tags;
    if let Some(date) = tags.get(tag::DATE).filter(|date| !is_iso(date)).and_then(canonical_date) {
        tags.set(tag::DATE, date);
    }
    tidy_rules(tags, policy, warnings)?;
    tidy_result(tags)?;
    tidy_start(record)
}

pub(super) fn check_ply_count(tags: &Tags, turns: usize) -> Result<(), Fault> {
    match tags.known(tag::PLY_COUNT) {
        Some(count) if count.parse() != Ok(turns) => {
            let cause = Cause::WrongPlyCount { tag: excerpt(count), turns };
            Err(Fault::new(tags.place(tag::PLY_COUNT), cause))
        }
        _ => Ok(()),
    }
}

fn tidy_rules(
    tags: &mut Tags,
    policy: RulesPolicy,
    warnings: &mut Vec<Fault>,
) -> Result<(), Fault> {
    let given = policy.given.unwrap_or_default();
    let rules = match tags.known(tag::RULES) {
        None if given.is_standard() => return Ok(()),
        Some(STANDARD_RULES) if !policy.ignores_tags => return Ok(()),
        Some(_) if !policy.ignores_tags && policy.given.is_none() => tags.named_rules()?,
        Some(text) if !policy.ignores_tags => text.parse().unwrap_or_else(|error| {
            let cause = Cause::RulesReplaced(excerpt(text), error, given);
            warnings.push(Fault::new(tags.place(tag::RULES), cause));
            given
        }),
        _ => given,
    };
    tags.set(tag::RULES, rules);
    Ok(())
}

fn tidy_result(tags: &mut Tags) -> Result<(), Fault> {
    let text = tags.known(tag::RESULT).unwrap_or("*");
    let fault = || Fault::new(tags.place(tag::RESULT), Cause::BadResult(excerpt(text)));
    let result =
        GameResult::from_text(text).or_else(|| lost_signs::result(text)).ok_or_else(fault)?;
    if tags.get(tag::RESULT) != Some(result.as_str()) {
        tags.set(tag::RESULT, result);
    }
    Ok(())
}

fn tidy_start(record: &mut GameRecord) -> Result<(), Fault> {
    if record.tags.get(tag::FEN).is_none() && record.tags.get(tag::SET_UP).is_none() {
        return Ok(());
    }
    if let Some(text) = record.tags.get(tag::FEN).filter(|text| text.contains(LOST)) {
        record.tags.set(tag::FEN, text.replace(LOST, " "));
    }
    let start = match record.tags.known(tag::FEN) {
        None if record.tags.known(tag::SET_UP) == Some("1") => {
            return Err(Fault::new(record.tags.place(tag::SET_UP), Cause::NoPosition));
        }
        Some(text) if !text.eq_ignore_ascii_case("startpos") => record.start()?,
        _ => Position::start(),
    };
    record.set_start(&start);
    Ok(())
}

fn is_iso(date: &str) -> bool {
    matches!(date.as_bytes(), [b'0'..=b'9', _, _, _, b'-', _, b'0'..=b'9', b'-', _, b'0'..=b'9'])
}

/// `None` for a date that does not start with its year: `01/02/2026` is left for its writer to know.
fn canonical_date(text: &str) -> Option<String> {
    let text = text.trim();
    if is_unknown(text) {
        return Some(UNKNOWN_DATE.to_owned());
    }
    let mut parts = text.split(|character| matches!(character, '.' | '/') || is_dash(character));
    let (year, month, day) = (parts.next()?, parts.next()?, parts.next()?);
    let is_part = |part: &str, digits: std::ops::RangeInclusive<usize>| {
        let is_number = part.bytes().all(|byte| byte.is_ascii_digit());
        if is_number { digits.contains(&part.len()) } else { part == &"????"[..*digits.end()] }
    };
    let is_date = is_part(year, 4..=4) && is_part(month, 1..=2) && is_part(day, 1..=2);
    (is_date && parts.next().is_none()).then(|| format!("{year}-{month:0>2}-{day:0>2}"))
}
