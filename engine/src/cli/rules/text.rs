//! The output of `taka rules` as text.

use std::io::{self, Write};

use taka_movegen::{Color, Rules, Setting, Switch};

use super::Findings;
use crate::archives::counted;
use crate::inference::{Unexplained, Witness};

/// The width of the column of switches' names, and of that of their values.
const COLUMN: usize = 12;

pub(super) fn switches(out: &mut dyn Write) -> io::Result<()> {
    for switch in Switch::ALL {
        writeln!(out, "{switch:COLUMN$}{}", switch.description())?;
        for setting in switch.settings() {
            let mark = if setting.is_standard() { '*' } else { ' ' };
            writeln!(out, "  {mark} {:COLUMN$}{}", setting.value(), setting.description())?;
        }
    }
    writeln!(
        out,
        "\nA * marks the standard value. Name a set as in --rules kicks=three,tackles=seven"
    )?;
    writeln!(out, "`taka rules FILE...` works out which sets explain the games in a file.")
}

pub(super) fn findings(out: &mut dyn Write, findings: &Findings) -> io::Result<()> {
    let verdict = &findings.verdict;
    for game in &verdict.unexplained {
        unexplained(out, findings, game)?;
    }
    if verdict.explained == 0 {
        return writeln!(out, "No rule set explains any game.");
    }
    if !verdict.unexplained.is_empty() {
        writeln!(out)?;
    }
    for &switch in Switch::ALL {
        let possible: Vec<_> = verdict.possible(switch).map(Setting::value).collect();
        writeln!(out, "{switch:COLUMN$}{}", possible.join(" or "))?;
        for excluded in verdict.exclusions.iter().filter(|it| it.setting.switch() == switch) {
            let (value, witness) = (excluded.setting.value(), &excluded.witness);
            writeln!(out, "{:COLUMN$}  not {value}: {}", "", cited(findings, witness))?;
        }
    }
    let games = counted(findings.origins.len() as u64, "game");
    let sets = counted(verdict.sets as u64, "rule set");
    writeln!(out, "\nExplained: {} of {games}, by {sets}", verdict.explained)?;
    writeln!(out, "The strictest: {}", flag_value(verdict.strictest))?;
    writeln!(out, "The nearest to the standard rules, to paste after --rules:")?;
    writeln!(out, "{}", flag_value(verdict.rules))
}

fn unexplained(out: &mut dyn Write, findings: &Findings, game: &Unexplained) -> io::Result<()> {
    let refusal = &game.witness.refusal;
    write!(out, "Unexplained: {}", cited(findings, &game.witness))?;
    match (game.alone, refusal.legal_with()) {
        (Some(rules), _) => {
            writeln!(out, "; the other games rule out its own set, {}", flag_value(rules))
        }
        (None, [setting, ..]) => writeln!(out, "; its earlier turns rule out {setting}"),
        (None, []) => writeln!(out),
    }
}

fn cited(findings: &Findings, witness: &Witness) -> String {
    let origin = findings.origin(witness);
    format!(
        "{}:{}: game {}, {}{}{} {}: {}",
        origin.file,
        origin.line,
        origin.number,
        if witness.is_in_variation { "in a variation, " } else { "" },
        witness.move_number,
        if witness.side == Color::White { "." } else { "..." },
        witness.turn,
        witness.refusal.reason(),
    )
}

/// A set's name as one word, which needs no quotes in a shell.
fn flag_value(rules: Rules) -> String {
    let changes: Vec<_> = rules.changes().map(|setting| setting.to_string()).collect();
    if changes.is_empty() { rules.to_string() } else { changes.join(",") }
}
