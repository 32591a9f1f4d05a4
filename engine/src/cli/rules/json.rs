//! The output of `taka rules` as JSON.

use serde_json::{Map, Value, json};
use taka_movegen::{Color, Setting, Switch};

use super::Findings;
use crate::inference::{Exclusion, Unexplained, Witness};

pub(super) fn switches() -> Value {
    let switches = by_switch(|switch| {
        let settings = switch.settings();
        let meaning = |setting: &Setting| (setting.value().into(), setting.description().into());
        json!({
            "description": switch.description(),
            "possible": settings.iter().map(|setting| setting.value()).collect::<Value>(),
            "meanings": settings.iter().map(meaning).collect::<Map<_, _>>(),
        })
    });
    json!({ "switches": switches })
}

pub(super) fn findings(findings: &Findings) -> Value {
    let verdict = &findings.verdict;
    let switches = by_switch(|switch| {
        let own = verdict.exclusions.iter().filter(|it| it.setting.switch() == switch);
        let excluded =
            |it: &Exclusion| (it.setting.value().to_owned(), witness(findings, &it.witness));
        json!({
            "possible": verdict.possible(switch).map(Setting::value).collect::<Value>(),
            "excluded": own.map(excluded).collect::<Map<_, _>>(),
        })
    });
    let unexplained = |game: &Unexplained| {
        let mut object = witness(findings, &game.witness);
        object["alone"] = game.alone.map(|rules| rules.to_string()).into();
        object
    };
    json!({
        "rules": verdict.rules.to_string(),
        "strictest": verdict.strictest.to_string(),
        "sets": verdict.sets,
        "explained": verdict.explained,
        "switches": switches,
        "unexplained": verdict.unexplained.iter().map(unexplained).collect::<Value>(),
    })
}

fn by_switch(describe: impl Fn(Switch) -> Value) -> Value {
    Switch::ALL.iter().map(|&switch| (switch.name(), describe(switch))).collect()
}

fn witness(findings: &Findings, witness: &Witness) -> Value {
    let origin = findings.origin(witness);
    json!({
        "file": *origin.file,
        "line": origin.line,
        "game": origin.number,
        "ply": witness.ply,
        "move": witness.move_number,
        "side": if witness.side == Color::White { "white" } else { "black" },
        "variation": witness.is_in_variation,
        "turn": witness.turn.to_string(),
        "reason": witness.refusal.reason().to_string(),
    })
}
