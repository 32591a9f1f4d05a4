//! The legal turns, grouped by how they begin, so that a board can enter one step by step.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use taka::Position;
use taka::page::Step;
use taka::protocol::tmn::{SyntaxError, Tmn, WrittenTurn};

/// One way to go on.
struct Choice {
    step: Step,
    /// Whether the steps up to this one are a whole turn.
    ends: bool,
    /// Whether another step may follow.
    continues: bool,
}

/// The steps that may follow `so_far`, each with the TMN of the turn up to it, in byte order.
pub(crate) fn next_steps(position: &Position, so_far: &str) -> Result<Value, SyntaxError> {
    let begun = match so_far {
        "" => String::new(),
        _ => format!("{},", so_far.parse::<WrittenTurn>()?),
    };
    let mut choices = BTreeMap::new();
    for &turn in &position.turns() {
        let text = Tmn(turn).to_string();
        let Some(rest) = text.strip_prefix(&begun) else { continue };
        let (written, continues) =
            rest.split_once(',').map_or((rest, false), |(head, _)| (head, true));
        let step = Step::new(turn.steps()[begun.matches(',').count()], position);
        let choice = choices.entry(format!("{begun}{written}"));
        let choice = choice.or_insert(Choice { step, ends: false, continues: false });
        choice.ends |= !continues;
        choice.continues |= continues;
    }
    Ok(choices.into_iter().map(|(tmn, choice)| choice.into_json(tmn)).collect())
}

impl Choice {
    fn into_json(self, tmn: String) -> Value {
        let mut json = json!(self.step);
        json["tmn"] = tmn.into();
        json["ends"] = self.ends.into();
        json["continues"] = self.continues.into();
        json
    }
}
