//! The turns that an engine lacks or adds in one position, and the rule at stake in words.

use taka_movegen::{Position, Setting, Step, Switch, Turn};
use taka_protocol::tmn::{Tmn, read_turn_explained};

/// Of a word that an engine lists as a turn, so much is kept.
const MAX_TURN_CHARS: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Differences {
    pub(super) missing: Vec<Turn>,
    pub(super) extra: Vec<String>,
}

impl Differences {
    /// `listed` is sorted. A turn that it has twice is extra the second time.
    pub(super) fn between(position: &Position, listed: &[String]) -> Self {
        let (mut missing, mut is_legal) = (Vec::new(), vec![false; listed.len()]);
        for &turn in &position.turns() {
            match listed.binary_search(&Tmn(turn).to_string()) {
                Ok(place) => is_legal[place] = true,
                Err(_) => missing.push(turn),
            }
        }
        missing.sort_by_cached_key(|&turn| Tmn(turn).to_string());
        let extra = listed.iter().zip(is_legal).filter(|(_, is_legal)| !is_legal);
        Self { missing, extra: extra.map(|(text, _)| printable(text)).collect() }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.missing.is_empty() && self.extra.is_empty()
    }

    /// Why the shortest extra turn is none, or else why the shortest missing one is legal.
    pub(super) fn rule(&self, position: &Position) -> Option<String> {
        if let Some(text) = self.extra.iter().min_by_key(|text| text.len()) {
            return Some(match read_turn_explained(position, text).map(|it| Tmn(it).to_string()) {
                Ok(canonical) if canonical == *text => format!("{text}: a turn is listed once"),
                Ok(canonical) => format!("{text}: this turn is written {canonical}"),
                Err(refusal) => refusal.to_string(),
            });
        }
        let &turn = self.missing.iter().min_by_key(|turn| turn.steps().len())?;
        let hint = self.setting_that_lacks_them(position).map(|setting| {
            let point = setting.switch().description();
            let answer = position.rules().get(setting.switch()).description();
            format!(". {point}? {answer}. Just these turns are missing with {setting}")
        });
        Some(rule_of(turn) + &hint.unwrap_or_default())
    }

    /// The one change of the rules that takes away just the missing turns.
    fn setting_that_lacks_them(&self, position: &Position) -> Option<Setting> {
        let mut settings = Switch::ALL.iter().flat_map(|switch| switch.settings()).copied();
        settings.find(|&setting| {
            let changed = position.with_rules(position.rules().with(setting));
            changed.count_turns() as usize + self.missing.len() == position.count_turns() as usize
                && self.missing.iter().all(|&turn| !changed.is_legal(turn))
        })
    }
}

fn printable(text: &str) -> String {
    let shown =
        |letter: char| if letter.is_control() { char::REPLACEMENT_CHARACTER } else { letter };
    text.chars().take(MAX_TURN_CHARS).map(shown).collect()
}

/// A legal turn, and what the rules say of its steps.
pub(super) fn rule_of(turn: Turn) -> String {
    let steps = turn.steps();
    let mut rules: Vec<_> = steps.iter().map(|&step| rule_of_step(step)).collect();
    if let [Step::Move { .. } | Step::Tackle { .. } | Step::Activate { .. }, _] = *steps {
        rules.insert(1, "a piece that wins a ball goes on with one dribble, turn, pass or shot");
    }
    format!("{}: {}", Tmn(turn), rules.join("; "))
}

/// In words that hold under every rule set.
fn rule_of_step(step: Step) -> &'static str {
    match step {
        Step::Move { .. } => {
            "a piece without a ball moves up to three squares forward or two another way, over any \
             loose ball, and a goalie also in its own goal"
        }
        Step::Dribble { .. } => {
            "a carrier dribbles to any free neighbouring square, and faces as it likes"
        }
        Step::Face { .. } => {
            "a carrier turns on the spot, as a follow-up also to the facing that it has"
        }
        Step::Pass { facing: None, .. } => {
            "the receiver of an opening pass may kick at once, also back to the first kicker"
        }
        Step::Pass { .. } => {
            "a pass goes any distance to a teammate that has no ball and is onside, as a level one \
             is, over all but the kicker's neighbour and a goalie in its goal"
        }
        Step::Kick { goal: true, .. } => {
            "a shot from the opponent's five rows into an empty goal square wins, unless the \
             shooter's neighbour or the goalie stops it, and no turn follows it"
        }
        Step::Kick { .. } => {
            "a pass into space goes any distance to a free square outside the goals, over all but \
             the kicker's neighbour and a goalie in its goal"
        }
        Step::Collect { .. } => {
            "a teammate next to that ball may step onto it, and faces as it likes"
        }
        Step::Tackle { .. } => {
            "a piece without a ball tackles a carrier next to it, diagonals included: the two change \
             places, and the ball stays"
        }
        Step::Activate { .. } => {
            "a goalie jumps from its circle, over anything, to any of its sixteen squares that has \
             no piece"
        }
        Step::Return { .. } => "a goalie without a ball may go back to its circle",
    }
}
