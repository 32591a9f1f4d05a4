//! Sorts games on disk.
//!
//! They go into one scratch file as they come. A shard makes one rising stretch of it, and memory
//! holds no more than where each stretch begins, however many games or files there are.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};

/// What stands before each game's text: its round, and the text's length.
type Label = [[u8; 8]; 2];

#[derive(Debug)]
pub(super) struct Spool<S: Write> {
    file: BufWriter<S>,
    length: u64,
    last_round: Option<u64>,
    /// The round and the offset of each stretch's first game.
    stretches: BinaryHeap<Reverse<(u64, u64)>>,
}

impl<S: Read + Write + Seek> Spool<S> {
    pub(super) fn new(scratch: S) -> Self {
        let file = BufWriter::new(scratch);
        Self { file, length: 0, last_round: None, stretches: BinaryHeap::new() }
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

    /// Writes the games up to round `last`.
    pub(super) fn write_in_order(mut self, last: u64, out: &mut dyn Write) -> io::Result<()> {
        let mut file = self.file.into_inner().map_err(io::IntoInnerError::into_error)?;
        while let Some(Reverse((round, offset))) = self.stretches.pop()
            && round <= last
        {
            file.seek(SeekFrom::Start(offset))?;
            let (_, length) = read_label(&mut file)?;
            io::copy(&mut Read::by_ref(&mut file).take(length), out)?;
            let next = file.stream_position()?;
            if next < self.length {
                let (next_round, _) = read_label(&mut file)?;
                self.stretches.extend((next_round > round).then_some(Reverse((next_round, next))));
            }
        }
        Ok(())
    }
}

fn read_label(file: &mut impl Read) -> io::Result<(u64, u64)> {
    let mut label = Label::default();
    file.read_exact(label.as_flattened_mut())?;
    Ok(label.map(u64::from_le_bytes).into())
}
