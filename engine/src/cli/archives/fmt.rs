//! `taka fmt`: rewrites games in canonical TMN.

use std::process::ExitCode;

use taka_protocol::archive::GameRecord;

use crate::archives::Checked;
use crate::cli::files::{Content, Destination, Files};

/// Print games in canonical TMN, with every tag, comment and variation
///
/// A bad game is reported on standard error and left out.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka fmt mailed.tmn --out clean.tmn
  echo '1.F3>E3:S e12-e13:n' | taka fmt -")]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,
    /// Write bare TMN v1: no comments, marks or variations
    #[arg(long)]
    plain: bool,
    /// Only read the games, without holding them against the rules
    #[arg(long)]
    syntax_only: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let input = args.files.open().with_progress(!args.destination.is_terminal());
    let format = |mut record: GameRecord| {
        if args.plain {
            record.strip_annotations();
        }
        let mut text = Vec::new();
        record.write_to(&mut text);
        text
    };
    args.destination.convert(&mut args.files.guard()?, Content::Games, input, |input, out| {
        let verdict = |entry, number| {
            if args.syntax_only {
                Checked::parse(entry).map(format)
            } else {
                Checked::replay(entry, number).map(|read| format(read.record))
            }
        };
        input.each_entry(verdict, |text| Ok(out.write_all(&text)?))
    })
}
