//! `taka export`: writes the positions of games as CSV or JSON Lines.

use std::path::Path;
use std::process::ExitCode;

use anyhow::bail;

use crate::archives::{Checked, Export, Format, Outline};
use crate::cli::files::{Content, Destination, Files, has_extension};
use crate::cli::terminal::WrongCall;

const NO_PROBABILITY: &str = "a probability is a number from 0 to 1, such as 0.25";

/// Write a row for each position of each game, as CSV or JSON Lines
///
/// A row has a position, the turn played in it, and that turn's score and the game's result, both as
/// the mover sees them.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka export games.tmn --out positions.csv.gz
  taka export games.tmn --format jsonl --unique --sample 0.1 --seed 7")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// The form of the rows [default: jsonl if --out is named so, else csv]
    #[arg(long, ignore_case = true)]
    format: Option<FormatName>,
    /// Begin CSV with a byte-order mark, which Excel needs to read it as UTF-8
    #[arg(long)]
    bom: bool,
    /// Keep each row with this probability, from 0 to 1
    #[arg(long, value_name = "P", value_parser = |text: &str| text.parse::<f64>().or(Err(NO_PROBABILITY)))]
    sample: Option<f64>,
    /// Decides which rows --sample keeps
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Keep a position only the first time that it comes
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormatName {
    /// A header, then comma-separated values
    Csv,
    /// A JSON object on each line
    Jsonl,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let export = args.export()?;
    let input = args.files.open().with_progress(!args.destination.is_terminal());
    args.destination.convert(&mut args.files.guard()?, Content::Other, input, |input, out| {
        let mut table = export.table(out)?;
        let rows = |entry, number| {
            Checked::play(entry).map(|it| export.rows(Outline::new(number, &it), &it.notes))
        };
        input.each_entry(rows, |rows| Ok(table.add(&rows)?))
    })
}

impl Args {
    fn export(&self) -> anyhow::Result<Export> {
        let by_name = || self.destination.file().map_or(FormatName::Csv, format_of);
        let export = Export::new(match (self.format.unwrap_or_else(by_name), self.bom) {
            (FormatName::Csv, false) => Format::Csv,
            (FormatName::Csv, true) => Format::CsvWithBom,
            (FormatName::Jsonl, false) => Format::JsonLines,
            (FormatName::Jsonl, true) => bail!(WrongCall("--bom is for CSV alone".to_owned())),
        });
        let export = if self.unique { export.unique() } else { export };
        let sampled = self.sample.map_or(Some(export), |chance| export.sample(chance, self.seed));
        Ok(sampled.ok_or_else(|| WrongCall(format!("--sample: {NO_PROBABILITY}")))?)
    }
}

fn format_of(path: &Path) -> FormatName {
    let unzipped = if has_extension(path, "gz") { &path.with_extension("") } else { path };
    if has_extension(unzipped, "jsonl") { FormatName::Jsonl } else { FormatName::Csv }
}
