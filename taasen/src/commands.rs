//! The subcommands of `taasen`: what each reads and prints.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use encoding_rs_io::DecodeReaderBytes;

use crate::diagram::Diagram;
use crate::game::Game;
use crate::position::Position;
use crate::record::Record;
use crate::search;
use crate::turn::join;

const MAX_RECORD_MIB: usize = 1;

/// Replays the record in a file, or on standard input for `-`, and reports its warnings.
pub(crate) fn load(path: &Path) -> anyhow::Result<Record> {
    let (name, text) = if path == Path::new("-") {
        ("standard input".to_owned(), read_text(io::stdin()))
    } else {
        (path.display().to_string(), File::open(path).map_err(Into::into).and_then(read_text))
    };
    let text = text.with_context(|| format!("cannot read {name}"))?;
    let record = Record::read(&text).with_context(|| name.clone())?;
    for warning in &record.warnings {
        tell(format_args!("warning: {name}: {warning}"));
    }
    Ok(record)
}

fn read_text(source: impl Read) -> anyhow::Result<String> {
    let limit = MAX_RECORD_MIB << 20;
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(source).take(limit as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit, "a record holds at most {MAX_RECORD_MIB} MiB");
    // A byte that is not UTF-8 becomes a misprint, which is reported with its line.
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(crate) fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

pub(crate) fn check(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let count = game.turns().len();
    let turns = if count == 1 { "turn" } else { "turns" };
    writeln!(out, "OK: {count} {turns}. {}.", game.status())
}

pub(crate) fn show(game: &Game, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n{}.", Diagram(game.position().layout), game.status())?;
    if game.ending().is_none() {
        let mut turns = game.position().turns();
        turns.sort_unstable();
        writeln!(out, "Legal turns: {}", join(turns, ", "))?;
    }
    Ok(())
}

pub(crate) fn reply(game: &Game, out: &mut impl Write) -> anyhow::Result<()> {
    if let Some(ending) = game.ending() {
        bail!("the game is over: {ending}");
    }
    let turn = search::best_turn(game).context("there is no legal turn")?;
    writeln!(out, "{turn}")?;
    let mut retreats = game.position().turns();
    retreats.retain(|other| other.is_same_choice(turn));
    if retreats.len() > 1 {
        let opponent = !game.position().mover;
        tell(format_args!("note: {opponent} chooses the retreat: {}", join(retreats, " or ")));
    }
    Ok(())
}

/// Prints the count below each first turn, then the total.
pub(crate) fn perft(depth: u8, out: &mut impl Write) -> io::Result<()> {
    let start = Position::start();
    let Some(rest) = depth.checked_sub(1) else {
        return writeln!(out, "Nodes searched: {}", start.perft(0));
    };
    let mut total = 0;
    for turn in start.turns() {
        let nodes = start.after(turn).perft(rest);
        writeln!(out, "{turn}: {nodes}")?;
        total += nodes;
    }
    writeln!(out, "Nodes searched: {total}")
}
