//! `taka conform`: checks an engine's protocol and its rules.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use clap::value_parser;

use super::flags::{PLAYER_HELP, seconds, this_program};
use super::refusal;
use crate::cli::flags::RulesFlag;
use crate::cli::terminal::progress_bar;
use crate::conformance::{DEFAULT_POSITIONS, DEFAULT_TIMEOUT_SECONDS, Settings, check_program};
use crate::games::PlayerSpec;

/// The survey keeps a note of each position that it has asked about.
const MAX_POSITIONS: u64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  taka conform --engine cmd=./my-engine
  taka conform --engine 'cmd=python3 bot.py,movetime=20' --rules kicks=three --json";

/// Check that an engine speaks the protocol and keeps the rules
///
/// What is optional is reported as missing, and is no fault. The exit code is 1 after a fault.
#[derive(clap::Args)]
#[command(after_help = format!("{PLAYER_HELP}\n\n{EXAMPLES}"))]
#[command(mut_arg("rules", |flag| flag.help("The rule set to hold it to [default: the standard set]")))]
pub(crate) struct Args {
    /// The engine to check
    #[arg(long, value_name = "PLAYER")]
    engine: PlayerSpec,
    #[command(flatten)]
    rules: RulesFlag,
    /// On how many positions to check the rules, as far as the time goes
    #[arg(long, value_name = "N", default_value_t = DEFAULT_POSITIONS)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_POSITIONS))]
    positions: u64,
    /// How long one answer may take. All checks may take ten times that, or 50 seconds
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT_SECONDS)]
    #[arg(value_parser = seconds())]
    timeout: u64,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let settings = Settings {
        player: args.engine.clone(),
        rules: args.rules.rules(),
        timeout: Duration::from_secs(args.timeout),
        positions: args.positions,
    };
    let program = args.engine.program_or(&this_program()?);
    let bar = progress_bar(args.positions, "positions");
    bar.tick();
    let report = check_program(&program, &settings, |done| bar.set_position(done));
    bar.finish_and_clear();
    let report = report.map_err(refusal)?;
    let text = if args.json { serde_json::to_string(&report)? + "\n" } else { report.to_string() };
    let written = io::stdout().write_all(text.as_bytes());
    // A reader that has stopped listening must not turn a fault into a success.
    if report.is_ok() { Ok(written.map(|()| ExitCode::SUCCESS)?) } else { Ok(ExitCode::FAILURE) }
}
