//! Puzzles as CSV and as JSON, with the same fields in both.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use taka_protocol::archive::tag;

use super::{Puzzle, PuzzleSet};
use crate::archives::csv::push_cell;
use crate::study::proof::texts;

type Field = fn(&Puzzle) -> Value;

const FIELDS: [(&str, Field); 10] = [
    ("position", |puzzle| json!(puzzle.position().to_string())),
    ("rules", |puzzle| json!(puzzle.position().rules().to_string())),
    ("goal_in", |puzzle| json!(puzzle.goal_in())),
    ("difficulty", |puzzle| json!(puzzle.difficulty().as_str())),
    ("themes", |puzzle| json!(puzzle.theme_names())),
    ("solutions", |puzzle| json!(texts(puzzle.solutions()))),
    ("line", |puzzle| json!(texts(puzzle.line()))),
    ("date", |puzzle| json!(puzzle.credit(tag::DATE))),
    ("white", |puzzle| json!(puzzle.credit(tag::WHITE))),
    ("black", |puzzle| json!(puzzle.credit(tag::BLACK))),
];

impl PuzzleSet {
    /// Writes a header and a row for each puzzle. A list is one cell, with spaces between its
    /// items, and no cell is one that a spreadsheet would run.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(&csv_row(&FIELDS.map(|(name, _)| name.to_owned())))?;
        self.puzzles().iter().try_for_each(|puzzle| {
            out.write_all(&csv_row(&FIELDS.map(|(_, field)| cell(&field(puzzle)))))
        })
    }

    /// Writes an array with an object for each puzzle, each on a line of its own.
    ///
    /// # Errors
    ///
    /// If `out` fails.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(b"[")?;
        for (index, puzzle) in self.puzzles().iter().enumerate() {
            let fields = FIELDS.iter().map(|(name, field)| ((*name).to_owned(), field(puzzle)));
            let separator = if index == 0 { "" } else { "," };
            write!(out, "{separator}\n{}", Value::Object(fields.collect::<Map<_, _>>()))?;
        }
        out.write_all(b"\n]\n")
    }
}

fn csv_row(cells: &[String]) -> Vec<u8> {
    let mut row = Vec::new();
    for (index, text) in cells.iter().enumerate() {
        row.extend((index > 0).then_some(b','));
        push_cell(&mut row, text);
    }
    row.push(b'\n');
    row
}

fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}
