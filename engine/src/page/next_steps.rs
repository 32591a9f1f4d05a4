//! Entering a turn a step at a time, for boards that are built on the JavaScript package.

use std::ops::Deref;

use serde::Serialize;
use serde_json::json;
use taka_movegen::{self as movegen, Position, Turn};
use taka_protocol::tmn::Tmn;

use super::step::Step;
use crate::entry::{Branch, Spelling, TurnEntry};

/// A turn as its steps, and then `None`, since a pass into space may end a turn or go on.
#[derive(Clone, Copy)]
struct BySteps;

impl Spelling for BySteps {
    type Choice = Option<movegen::Step>;

    fn choices(self, turn: Turn) -> impl Deref<Target = [Self::Choice]> {
        turn.steps().iter().copied().map(Some).chain([None]).collect::<Vec<_>>()
    }
}

#[derive(Serialize)]
struct NextStep {
    #[serde(flatten)]
    step: Step,
    /// The turn up to and with this step.
    tmn: String,
    /// Whether that is a whole turn.
    ends: bool,
    /// Whether another step may follow.
    continues: bool,
}

/// The steps that may follow `so_far` in a turn, as JSON, in the byte order of their TMN.
pub fn next_steps(position: &Position, so_far: &[movegen::Step]) -> String {
    let mut entry = TurnEntry::new(position, BySteps);
    if so_far.iter().any(|&step| entry.choose(Some(step)).is_err()) {
        entry.close();
    }
    let next_step = |branch| match branch {
        (Some(step), Branch::Partial(rest)) => {
            Some(NextStep::new(Step::new(step, position), &rest))
        }
        _ => None,
    };
    let mut steps: Vec<_> = entry.branches().filter_map(next_step).collect();
    steps.sort_unstable_by(|one, other| one.tmn.cmp(&other.tmn));
    json!(steps).to_string()
}

impl NextStep {
    /// `rest` is the entry once `step` is chosen.
    fn new(step: Step, rest: &TurnEntry<BySteps>) -> Self {
        let whole = Tmn(rest.turns()[0]).to_string();
        Self {
            step,
            tmn: whole.split(',').take(rest.made()).collect::<Vec<_>>().join(","),
            ends: rest.offered().contains(&None),
            continues: rest.offered().iter().any(Option::is_some),
        }
    }
}
