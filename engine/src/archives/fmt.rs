//! `taka fmt`

use std::process::ExitCode;

use super::input::Files;
use super::output::Destination;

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
    let mut input = args.files.open();
    args.destination.write(&args.files, |out| {
        while let Some(mut record) = input.next_record(args.syntax_only) {
            if args.plain {
                record.strip_annotations();
            }
            write!(out, "{record}")?;
        }
        Ok(())
    })?;
    Ok(input.exit_code())
}
