//! Sorts games on disk.
//!
//! They go into one temporary file as they come. A shard makes one rising stretch of it, and memory
//! holds no more than where each stretch begins, however many games or files there are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::Context;

/// What stands before each game's text: its round, and the text's length.
type Label = [[u8; 8]; 2];

pub(super) struct Spool {
    file: BufWriter<File>,
    length: u64,
    last_round: Option<u64>,
    /// The round and the offset of each stretch's first game.
    stretches: BinaryHeap<Reverse<(u64, u64)>>,
}

impl Spool {
    /// Where the output goes there is room for the games, which may not be so elsewhere.
    pub(super) fn beside(output: Option<&Path>) -> anyhow::Result<Self> {
        let folder = output.and_then(|path| Some(Path::new(".").join(path.parent()?)));
        let beside = folder.and_then(|folder| tempfile::tempfile_in(folder).ok());
        let file = beside.map_or_else(tempfile::tempfile, Ok);
        let file = BufWriter::new(file.context("cannot create a temporary file")?);
        Ok(Self { file, length: 0, last_round: None, stretches: BinaryHeap::new() })
    }

    /// Takes a game whose `round` no other has.
    pub(super) fn add(&mut self, round: u64, text: &str) -> io::Result<()> {
        if self.last_round.replace(round).is_none_or(|last| round < last) {
            self.stretches.push(Reverse((round, self.length)));
        }
        let label: Label = [round.to_le_bytes(), (text.len() as u64).to_le_bytes()];
        self.length += (size_of::<Label>() + text.len()) as u64;
        self.file.write_all(label.as_flattened())?;
        self.file.write_all(text.as_bytes())
    }

    pub(super) fn write_in_order(mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut file = self.file.into_inner()?;
        while let Some(Reverse((round, offset))) = self.stretches.pop() {
            file.seek(SeekFrom::Start(offset))?;
            let (_, length) = read_label(&mut file)?;
            io::copy(&mut (&file).take(length), out)?;
            let next = file.stream_position()?;
            if next < self.length {
                let (next_round, _) = read_label(&mut file)?;
                self.stretches.extend((next_round > round).then_some(Reverse((next_round, next))));
            }
        }
        Ok(())
    }
}

fn read_label(file: &mut File) -> io::Result<(u64, u64)> {
    let mut label = Label::default();
    file.read_exact(label.as_flattened_mut())?;
    Ok(label.map(u64::from_le_bytes).into())
}
