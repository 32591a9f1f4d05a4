//! One search's job, as all its threads see it.

pub(crate) mod budget;
pub(crate) mod draws;
pub(crate) mod evaluation;
pub(crate) mod helpers;
mod oversight;

use std::collections::HashSet;

use taka_movegen::{Game, Position, Turn, TurnList};

use self::budget::Budget;
use self::draws::Draws;
use self::helpers::Helpers;
use crate::tuning::Tuning;
use crate::value::Value;
use crate::{Control, Idea, Limits, Line, Model, Report, Settings};
use taka_model::policy::{LOGIT_SCALE, Policy};

pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    pub(crate) settings: &'a Settings,
    pub(crate) tuning: &'a Tuning,
    pub(crate) helpers: &'a Helpers,
    pub(crate) budget: Budget<'a>,
    pub(crate) draws: Draws,
    pub(crate) depth: u32,
    /// The limit that a search plans for.
    pub(crate) planned_nodes: u64,
    /// Never empty. Goals come first, turns that concede one last, and the rest by the policy.
    pub(crate) choices: Vec<Choice>,
    lines_wanted: usize,
}

/// A turn at the root.
#[derive(Clone, Copy)]
pub(crate) struct Choice {
    pub(crate) turn: Turn,
    /// Its value, if it scores or lets the opponent score at once.
    pub(crate) settled: Option<Value>,
    pub(crate) logit: i32,
}

impl<'a> Task<'a> {
    /// `None` if there is no legal turn.
    pub(crate) fn new(
        game: &'a Game,
        limits: &Limits,
        control: &'a Control,
        settings: &'a Settings,
        tuning: &'a Tuning,
        helpers: &'a Helpers,
    ) -> Option<Self> {
        let mut budget = Budget::new(control, limits, settings.move_overhead);
        let draws = Draws::new(game);
        let mut choices = choices(game.position(), &settings.model, &draws, &limits.root_turns);
        let mut planned_nodes = limits.nodes.unwrap_or(u64::MAX);
        if let Some(elo) = settings.strength().filter(|_| limits.goal_in.is_none()) {
            planned_nodes = planned_nodes.min(elo.nodes());
            budget.cap_nodes(planned_nodes);
            oversight::overlook(&mut choices, game, elo.handicap(), settings.seed);
        }
        let mut makes_a_line = line_filter(game.position(), settings);
        let lines = choices.iter().filter(|choice| makes_a_line(choice.turn));
        let lines_wanted = lines.take(settings.multi_pv).count();
        let depth = limits.depth.unwrap_or(u32::MAX);
        (!choices.is_empty()).then_some(Self {
            game,
            settings,
            tuning,
            helpers,
            budget,
            draws,
            depth,
            planned_nodes,
            choices,
            lines_wanted,
        })
    }

    pub(crate) fn position(&self) -> &'a Position {
        self.game.position()
    }

    pub(crate) fn policy(&self) -> &'a Policy {
        self.settings.model.policy()
    }

    pub(crate) fn lines_wanted(&self) -> usize {
        self.lines_wanted
    }

    /// A filter for the first turns of lines, best first. Where lines must be distinct, it passes
    /// only the first turn with each idea.
    pub(crate) fn line_filter(&self) -> impl FnMut(Turn) -> bool {
        line_filter(self.position(), self.settings)
    }

    /// The softmax of the choices' logits, over those that are settled no worse than the first.
    pub(crate) fn probabilities(&self) -> Vec<(Turn, f32)> {
        let best = self.choices[0];
        let odds = |choice: &Choice| {
            let gap = (choice.logit - best.logit) as f32 / LOGIT_SCALE as f32;
            if choice.settled == best.settled { gap.exp() } else { 0.0 }
        };
        let total: f32 = self.choices.iter().map(odds).sum();
        self.choices.iter().map(|choice| (choice.turn, odds(choice) / total)).collect()
    }

    /// A report with the time filled in.
    pub(crate) fn report(
        &self,
        depth: u32,
        seldepth: usize,
        nodes: u64,
        hashfull: u32,
        lines: Vec<Line>,
    ) -> Report {
        Report {
            depth,
            seldepth: seldepth as u32,
            nodes,
            elapsed: self.budget.elapsed(),
            hashfull,
            lines,
        }
    }
}

fn line_filter(position: &Position, settings: &Settings) -> impl FnMut(Turn) -> bool {
    let mut taken = HashSet::new();
    move |turn| !settings.distinct_lines || taken.insert(Idea::of(position, turn))
}

fn choices(position: &Position, model: &Model, draws: &Draws, wanted: &[Turn]) -> Vec<Choice> {
    let turns = root_turns(position, wanted);
    let mut logits = Vec::new();
    model.policy().score(position, position.threat().is_some(), &turns, &mut logits);
    let choice = |(&turn, logit)| {
        let next = position.play_unchecked(turn);
        let settled = if turn.is_goal() {
            Some(Value::scores_after(1))
        } else {
            draws.concedes(&next).then_some(Value::concedes_after(2))
        };
        Choice { turn, settled, logit }
    };
    let mut choices: Vec<Choice> = turns.iter().zip(logits).map(choice).collect();
    choices.sort_by_key(|choice| (-choice.settled.unwrap_or(Value::DRAW), -choice.logit));
    choices
}

fn root_turns(position: &Position, wanted: &[Turn]) -> Vec<Turn> {
    let mut seen = HashSet::new();
    let is_new_and_legal = |turn: &Turn| position.is_legal(*turn) && seen.insert(*turn);
    let wanted: Vec<Turn> = wanted.iter().copied().filter(is_new_and_legal).collect();
    if !wanted.is_empty() {
        return wanted;
    }
    let mut list = TurnList::default();
    position.distinct_turns_into(&mut list);
    list.to_vec()
}
