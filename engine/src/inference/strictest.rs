//! Finds, among some sets, one that allows the fewest turns.

use std::collections::HashSet;

use taka_movegen::{Rules, Setting};

use super::replay::Replay;
use super::sets::Sets;

/// Pairs of settings of which the first never allows a turn that the second refuses.
///
/// The values of `tackler` and of `circle` have no such order, nor have `middle=kicker` and
/// `middle=forward`: each allows turns that another refuses.
const NARROWER: [(Setting, Setting); 15] = [
    (Setting::MovesStraight, Setting::MovesFan),
    (Setting::KicksThree, Setting::KicksFive),
    (Setting::SavesLine, Setting::SavesGoal),
    (Setting::RangeZones, Setting::RangeEnds),
    (Setting::CollectorOnside, Setting::CollectorAny),
    (Setting::ChipsSecond, Setting::ChipsOne),
    (Setting::ChipsSecond, Setting::ChipsTwo),
    (Setting::ChipsOne, Setting::ChipsTwo),
    (Setting::TacklesFive, Setting::TacklesSeven),
    (Setting::ReturnNear, Setting::ReturnActivation),
    (Setting::ReturnNear, Setting::ReturnAnywhere),
    (Setting::ReturnActivation, Setting::ReturnAnywhere),
    (Setting::MiddleKicker, Setting::MiddleAny),
    (Setting::MiddleForward, Setting::MiddleAny),
    (Setting::ActivationTurn, Setting::ActivationAny),
];

/// The one of `sets` that allows the fewest turns in the positions of `games`, which all of them
/// explain. Turns are counted only for the few sets that no other one narrows.
pub(super) fn strictest(sets: &Sets, games: &[&Replay]) -> Option<Rules> {
    let members: HashSet<Rules> = sets.iter().collect();
    let can_be_narrowed = |rules: Rules| {
        let mut steps = NARROWER.iter();
        steps.any(|&(narrow, wide)| rules.has(wide) && members.contains(&rules.with(narrow)))
    };
    let narrowest = sets.iter().filter(|&rules| !can_be_narrowed(rules));
    narrowest.min_by_key(|&rules| games.iter().map(|game| game.choices_under(rules)).sum::<u64>())
}
