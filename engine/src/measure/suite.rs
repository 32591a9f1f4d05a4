//! Perft suites: lines of `POSITION | N1 N2 ...`, with blank lines and `#` comments between them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use taka_movegen::Position;

use crate::cli::terminal::is_standard_stream;

const MOST_BYTES: u64 = 16 << 20;

pub(super) struct Case {
    pub(super) line: usize,
    pub(super) position: Position,
    /// From depth 1.
    pub(super) counts: Vec<u128>,
}

pub(super) fn read(path: &Path) -> anyhow::Result<Vec<Case>> {
    let name = path.display();
    let text = text_of(path).with_context(|| format!("cannot read {name}"))?;
    let mut cases = Vec::new();
    for (line, text) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        let text = text.split('#').next().unwrap_or_default().trim();
        if !text.is_empty() {
            cases.push(case(line, text).with_context(|| format!("{name}:{line}"))?);
        }
    }
    ensure!(!cases.is_empty(), "{name} has no line of the form `POSITION | N1 N2 ...`");
    Ok(cases)
}

fn text_of(path: &Path) -> anyhow::Result<String> {
    let source: Box<dyn Read> =
        if is_standard_stream(path) { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    DecodeReaderBytesBuilder::new()
        .strip_bom(true)
        .build(source)
        .take(MOST_BYTES + 1)
        .read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_BYTES, "a suite has at most {} MiB", MOST_BYTES >> 20);
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn case(line: usize, text: &str) -> anyhow::Result<Case> {
    let (position, counts) = text.split_once('|').context("a line is `POSITION | N1 N2 ...`")?;
    let count = |word: &str| word.parse().with_context(|| format!("{word:?} is no count"));
    let counts: Vec<u128> = counts.split_whitespace().map(count).collect::<anyhow::Result<_>>()?;
    ensure!(!counts.is_empty(), "no count follows the `|`");
    Ok(Case { line, position: position.trim().parse()?, counts })
}
