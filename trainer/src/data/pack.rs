//! `taka-trainer pack`: archives in, a file of packed positions out.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use taka::files::{Content, WholeFile};
use taka_movegen::Rules;

use super::{Record, Sample, archives};
use crate::progress::note;

const MAGIC: &[u8; 8] = b"TAKAPACK";
const VERSION: u32 = 1;
pub(super) const HEADER_BYTES: u64 = (MAGIC.len() + size_of::<u32>()) as u64;
pub(super) const RECORD_BYTES: u64 = size_of::<Record>() as u64;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Archives written by `selfplay --evals` or by `branch`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The file to write, which must not be there yet
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn run(Args { files, out }: &Args) -> anyhow::Result<()> {
    let mut output = WholeFile::create_new(out, Content::Other)?;
    pack(files.iter().map(PathBuf::as_path), &mut output)?;
    Ok(output.finish()?)
}

/// Writes a packed file, and tells how many positions each rule set has in it.
pub(super) fn pack<'a>(
    files: impl IntoIterator<Item = &'a Path>,
    output: impl Write,
) -> anyhow::Result<()> {
    let (mut output, mut counts) = (BufWriter::new(output), BTreeMap::<Rules, u64>::new());
    output.write_all(&[&MAGIC[..], &VERSION.to_le_bytes()].concat())?;
    for file in files {
        archives::for_each_game(file, |record, game, is_held_out| {
            for sample in Sample::all_of(record, game) {
                let record = Record::new(&sample, is_held_out);
                output.write_all(bytemuck::bytes_of(&record))?;
                *counts.entry(game.rules()).or_default() += 1;
            }
            Ok(())
        })?;
    }
    ensure!(!counts.is_empty(), archives::TOO_FEW);
    for (rules, positions) in counts {
        note(format_args!("packed {positions} positions under the rules \"{rules}\""));
    }
    Ok(output.flush()?)
}

/// A packed file, open for reading.
pub(super) struct PackedFile {
    pub(super) file: File,
    pub(super) records: u64,
}

impl PackedFile {
    /// `None` if the file does not begin as a packed one does.
    pub(super) fn open(path: &Path) -> anyhow::Result<Option<Self>> {
        let open = || {
            // Only a plain file can be read twice, so a pipe is taken for an archive untouched.
            if !path.metadata()?.is_file() {
                return Ok(None);
            }
            let (file, mut header) = (File::open(path)?, Vec::new());
            BufReader::new(&file).take(HEADER_BYTES).read_to_end(&mut header)?;
            let Some(version) = header.strip_prefix(MAGIC) else { return Ok(None) };
            ensure!(
                version == VERSION.to_le_bytes(),
                "this release reads only version {VERSION} of packed files"
            );
            Self::new(file).map(Some)
        };
        open().with_context(|| path.display().to_string())
    }

    pub(super) fn new(file: File) -> anyhow::Result<Self> {
        let bytes = file.metadata()?.len().saturating_sub(HEADER_BYTES);
        ensure!(bytes.is_multiple_of(RECORD_BYTES), "the packed file ends within a position");
        Ok(Self { file, records: bytes / RECORD_BYTES })
    }
}
