//! `taka rules`: lists the switches of the rules, or infers the rule set of some games.

mod json;
mod text;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use taka_protocol::text::Encoding;

use super::files::Input;
use crate::inference::{Inference, Verdict, Witness};

/// List the switches of the rules, or work out which rule sets explain some games
#[derive(clap::Args)]
#[command(after_help = "Examples:
  taka rules
  taka rules games.tmn
  echo '1. f3>f7,f7*g8' | taka rules -")]
pub(crate) struct Args {
    /// TMN archives, gzipped or not; `-` is standard input. Their Rules tags are ignored
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The archives' encoding, such as windows-1252 [default: UTF-8, or as a byte-order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

/// A verdict, and where its games were read.
struct Findings {
    verdict: Verdict,
    origins: Vec<Origin>,
}

struct Origin {
    file: Rc<str>,
    /// Which game of its file it is, from 1.
    number: u64,
    line: u64,
}

impl Findings {
    fn origin(&self, witness: &Witness) -> &Origin {
        &self.origins[witness.game]
    }
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    if args.paths.is_empty() {
        print(args, json::switches, text::switches)?;
        return Ok(ExitCode::SUCCESS);
    }
    let mut input = Input::new(&args.paths).with_encoding(args.encoding).ignoring_rules_tags();
    let findings = infer(&mut input);
    // With no game there is nothing to infer from, and the reasons have been given.
    if !findings.origins.is_empty() {
        print(args, || json::findings(&findings), |out| text::findings(out, &findings))?;
    }
    Ok(if findings.verdict.unexplained.is_empty() { input.exit_code() } else { ExitCode::FAILURE })
}

fn infer(input: &mut Input) -> Findings {
    let (mut inference, mut origins) = (Inference::new(), Vec::<Origin>::new());
    while let Some(entry) = input.next_entry() {
        let (number, line) = (entry.number(), entry.place().line);
        let record = entry.without_comments().into_record_with(|warning| input.warn(warning));
        if let Err(fault) = record.and_then(|record| inference.add(&record)) {
            input.refuse_faulty(&fault);
            continue;
        }
        let name = input.file_name();
        let known = origins.last().map(|last| &last.file).filter(|file| ***file == name);
        origins.push(Origin { file: known.map_or_else(|| name.into(), Rc::clone), number, line });
    }
    Findings { verdict: inference.verdict(), origins }
}

fn print(
    args: &Args,
    json: impl FnOnce() -> serde_json::Value,
    text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json { writeln!(out, "{}", json()) } else { text(&mut out) }?;
    out.flush()
}
