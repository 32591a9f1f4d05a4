//! Streams packed positions from disk in a shuffled order, in memory that does not grow with them.

use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use bytemuck::Zeroable;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::pack::{HEADER_BYTES, PackedFile, RECORD_BYTES, pack};
use super::{Record, Sample, archives};
use crate::progress::note;

/// The records that are read in one go.
const CHUNK: u64 = 1 << 10;
/// The chunks, from all over the files, whose records are shuffled together.
const CHUNKS_IN_A_BUFFER: u64 = 1 << 11;
/// A loss is measured on no more positions than this.
const MAX_MEASURED: usize = 100_000;

pub(crate) struct Dataset {
    files: Vec<PackedFile>,
    /// Some of the positions that are trained on, and some that are held out.
    measured: [Vec<Sample>; 2],
}

impl Dataset {
    /// The positions of some packed files and archives. The archives are packed first, into a file
    /// in `scratch` that goes with the process.
    pub(crate) fn open(paths: &[PathBuf], scratch: &Path) -> anyhow::Result<Self> {
        let (mut files, mut unpacked) = (Vec::new(), Vec::new());
        for path in paths {
            match PackedFile::open(path)? {
                Some(file) => files.push(file),
                None => unpacked.push(path.as_path()),
            }
        }
        if !unpacked.is_empty() {
            let file = tempfile::tempfile_in(scratch)
                .with_context(|| format!("cannot write in {}", scratch.display()))?;
            pack(unpacked, &file)?;
            files.push(PackedFile::new(file)?);
        }
        let mut dataset = Self { files, measured: Default::default() };
        dataset.measured = dataset.some_of_each()?;
        let [trained, _] = &dataset.measured;
        ensure!(!trained.is_empty(), archives::TOO_FEW);
        note(format_args!("{} positions", dataset.len()));
        Ok(dataset)
    }

    /// The number of positions, the few that are held out included.
    pub(crate) fn len(&self) -> u64 {
        self.files.iter().map(|file| file.records).sum()
    }

    /// Whether any game was played out, as far as the measured positions tell.
    pub(crate) fn has_results(&self) -> bool {
        self.measured[0].iter().any(|sample| sample.result.is_some())
    }

    /// Hands over every position that is trained on, in batches of about `size`. Each comes with the
    /// share of the pass that lies before it.
    pub(crate) fn for_each_batch(
        &self,
        size: usize,
        seed: u64,
        mut learn: impl FnMut(&[Record], f32),
    ) -> anyhow::Result<()> {
        let mut done = 0.0;
        for buffer in self.buffers(seed) {
            let mut records = buffer?;
            let share = records.len() as f32 / self.len() as f32;
            records.retain(|record| !record.is_held_out());
            let batches = records.len().div_ceil(size).max(1);
            for batch in records.chunks(records.len().div_ceil(batches).max(1)) {
                learn(batch, done);
                done += share / batches as f32;
            }
        }
        Ok(())
    }

    /// A model's mean loss on trained positions and on held-out ones. A gap is overfitting.
    pub(crate) fn losses(&self, mut loss: impl FnMut(&Sample) -> Option<f32>) -> String {
        let [trained, held_out] = self.measured.each_ref().map(|samples| {
            let losses = samples.iter().filter_map(&mut loss).map(f64::from);
            let (total, count) =
                losses.fold((0.0, 0.0), |(total, count), loss| (total + loss, count + 1.0));
            if count > 0.0 { format!("{:.5}", total / count) } else { "none".to_owned() }
        });
        format!("loss {trained} trained, {held_out} held out")
    }

    fn some_of_each(&self) -> anyhow::Result<[Vec<Sample>; 2]> {
        let mut samples = [Vec::new(), Vec::new()];
        for record in self.buffers(0).next().transpose()?.unwrap_or_default() {
            let samples = &mut samples[usize::from(record.is_held_out())];
            if samples.len() < MAX_MEASURED {
                samples.push(record.sample().context("a packed file is damaged")?);
            }
        }
        Ok(samples)
    }

    /// All records, a shuffled buffer at a time. A stride near the golden section spreads each
    /// buffer's chunks evenly over the files, and needs no list of them.
    fn buffers(&self, seed: u64) -> impl Iterator<Item = anyhow::Result<Vec<Record>>> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let chunks: u64 = self.files.iter().map(|file| file.records.div_ceil(CHUNK)).sum();
        let (mut chunk, stride) = (random.random_range(0..chunks.max(1)), golden_stride(chunks));
        (0..chunks).step_by(CHUNKS_IN_A_BUFFER as usize).map(move |first| {
            let mut records = Vec::new();
            for _ in first..chunks.min(first + CHUNKS_IN_A_BUFFER) {
                self.read_chunk(chunk, &mut records).context("cannot read a packed file")?;
                chunk = (chunk + stride) % chunks;
            }
            records.shuffle(&mut random);
            Ok(records)
        })
    }

    fn read_chunk(&self, mut chunk: u64, records: &mut Vec<Record>) -> std::io::Result<()> {
        for PackedFile { file, records: len } in &self.files {
            if let Some(later) = chunk.checked_sub(len.div_ceil(CHUNK)) {
                chunk = later;
                continue;
            }
            let (mut file, first, start) = (file, chunk * CHUNK, records.len());
            records.resize(start + CHUNK.min(len - first) as usize, Record::zeroed());
            file.seek(SeekFrom::Start(HEADER_BYTES + first * RECORD_BYTES))?;
            return file.read_exact(bytemuck::cast_slice_mut(&mut records[start..]));
        }
        Ok(())
    }
}

/// A step that visits each of `len` places once before it visits any again.
fn golden_stride(len: u64) -> u64 {
    fn common_divisor(first: u64, second: u64) -> u64 {
        if second == 0 { first } else { common_divisor(second, first % second) }
    }
    const GOLDEN_SECTION: f64 = 0.618_033_988_75;
    let near = (len as f64 * GOLDEN_SECTION) as u64;
    (near..len).find(|&stride| common_divisor(stride, len) == 1).unwrap_or(1)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn a_stride_reaches_every_chunk() {
        for len in 1..300 {
            let stride = super::golden_stride(len);
            let reached: HashSet<u64> = (0..len).map(|step| step * stride % len).collect();
            assert_eq!(reached.len() as u64, len);
        }
    }
}
