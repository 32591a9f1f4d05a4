//! Entering a turn on the page: the tree of the clicks that lead to each legal turn.

use std::ops::Deref;

use serde::Serialize;
use taka_movegen::{Position, Turn};

use super::place::Place;
use super::step::{Action, Step};
use crate::entry::{Branch, Spelling, TurnEntry};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", content = "name", rename_all = "lowercase")]
enum Click {
    Piece(Place),
    Target(Place),
    /// Whether the ball gets to its target by a dribble or a kick.
    Manner(Action),
    /// That the carrier turns where it stands, and plays the ball no further.
    Swivel,
    Facing(char),
    End,
}

/// A click, and all that can follow it.
#[derive(Serialize)]
pub(super) struct ClickTree {
    #[serde(flatten)]
    click: Click,
    /// The first of the turns that it leads to, as an index among the position's.
    turn: usize,
    /// What a click on a target may mean.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    actions: Vec<Action>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    next: Vec<Self>,
}

/// The clicks that can begin a turn.
pub(super) fn first_clicks(position: &Position) -> Vec<ClickTree> {
    let entry = TurnEntry::new(position, ByClicks(position));
    trees(&entry, entry.turns())
}

fn trees(entry: &TurnEntry<ByClicks<'_>>, all: &[Turn]) -> Vec<ClickTree> {
    let index = |turn| all.iter().position(|&own| own == turn).expect("it is one of them");
    let tree = |(click, branch)| match branch {
        Branch::Whole(turn) => {
            ClickTree { click, turn: index(turn), actions: Vec::new(), next: Vec::new() }
        }
        Branch::Partial(rest) => ClickTree {
            click,
            turn: index(rest.turns()[0]),
            actions: if matches!(click, Click::Target(_)) { actions(&rest) } else { Vec::new() },
            next: trees(&rest, all),
        },
    };
    entry.branches().map(tree).collect()
}

/// The actions of the steps that the last click may belong to.
fn actions(entry: &TurnEntry<ByClicks<'_>>) -> Vec<Action> {
    let action = |&turn| entry.spelling().clicks(turn)[entry.made() - 1].1;
    let mut actions: Vec<_> = entry.turns().iter().map(action).collect();
    actions.sort_unstable();
    actions.dedup();
    actions
}

#[derive(Clone, Copy)]
struct ByClicks<'a>(&'a Position);

impl ByClicks<'_> {
    /// A turn's clicks, each with the action of the step that it belongs to.
    fn clicks(self, turn: Turn) -> Vec<(Click, Action)> {
        let steps: Vec<_> = turn.steps().iter().map(|&step| Step::new(step, self.0)).collect();
        let mut clicks = vec![(Click::Piece(steps[0].from), steps[0].action)];
        for step in &steps {
            clicks.extend(clicks_of(step).map(|click| (click, step.action)));
        }
        clicks.push((Click::End, steps[steps.len() - 1].action));
        clicks
    }
}

impl Spelling for ByClicks<'_> {
    type Choice = Click;

    fn choices(self, turn: Turn) -> impl Deref<Target = [Click]> {
        self.clicks(turn).into_iter().map(|(click, _)| click).collect::<Vec<_>>()
    }
}

fn clicks_of(step: &Step) -> impl Iterator<Item = Click> {
    let target = match step.action {
        Action::Face => None,
        Action::Collect => Some(step.from),
        _ => Some(step.to),
    };
    let how = match step.action {
        Action::Face | Action::Pass => step.facing.map(|_| Click::Swivel),
        Action::Dribble | Action::Kick => Some(Click::Manner(step.action)),
        _ => None,
    };
    [target.map(Click::Target), how, step.facing.map(Click::Facing)].into_iter().flatten()
}
