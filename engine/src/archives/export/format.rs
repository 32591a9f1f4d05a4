//! Rows as CSV or as JSON Lines.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value};

use super::row::{COLUMNS, Cells};
use crate::archives::output::has_extension;

/// What makes a spreadsheet run a cell as a formula.
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Format {
    /// A header, then comma-separated values
    Csv,
    /// A JSON object on each line
    Jsonl,
}

impl Format {
    pub(super) fn for_file(path: Option<&Path>) -> Self {
        let is_jsonl = |path: &Path| has_extension(path, "jsonl");
        let unzipped = |path: &Path| has_extension(path, "gz").then(|| path.with_extension(""));
        match path {
            Some(path) if is_jsonl(unzipped(path).as_deref().unwrap_or(path)) => Self::Jsonl,
            _ => Self::Csv,
        }
    }
}

pub(super) enum Table<W: Write> {
    Csv(Box<csv::Writer<W>>),
    Jsonl(W),
}

impl<W: Write> Table<W> {
    pub(super) fn new(format: Format, out: W) -> io::Result<Self> {
        Ok(match format {
            Format::Csv => {
                let mut writer = csv::Writer::from_writer(out);
                writer.write_record(COLUMNS).map_err(failed_write)?;
                Self::Csv(Box::new(writer))
            }
            Format::Jsonl => Self::Jsonl(out),
        })
    }

    pub(super) fn add(&mut self, cells: Cells) -> io::Result<()> {
        match self {
            Self::Csv(writer) => writer.write_record(cells.map(csv_field)).map_err(failed_write),
            Self::Jsonl(out) => {
                let object: Map<_, _> = COLUMNS.map(String::from).into_iter().zip(cells).collect();
                writeln!(out, "{}", Value::Object(object))
            }
        }
    }

    pub(super) fn finish(self) -> io::Result<()> {
        match self {
            Self::Csv(mut writer) => writer.flush(),
            Self::Jsonl(mut out) => out.flush(),
        }
    }
}

fn csv_field(cell: Value) -> String {
    match cell {
        Value::Null => String::new(),
        Value::String(text) if text.trim_start().starts_with(FORMULA_SIGNS) => format!("'{text}"),
        Value::String(text) => text,
        number => number.to_string(),
    }
}

/// Keeps the kind of the failure, by which a closed pipe is told from a full disk.
fn failed_write(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
