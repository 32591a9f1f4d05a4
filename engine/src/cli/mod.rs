//! The command line: it names the commands, and each describes its own arguments.

mod archives;
pub(crate) mod files;
pub(crate) mod flags;
pub(crate) mod games;
mod gui;
mod measure;
mod rules;
mod study;
pub(crate) mod terminal;
mod turns;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use self::games::{play, selfplay};
use self::terminal::exit_code;
use crate::session;

/// An engine for Taka, the football board game.
///
/// With no command it speaks its UCI-like protocol on standard input and output.
#[derive(Parser)]
#[command(name = "taka", version)]
#[command(
    after_help = "Example:\n  printf 'position startpos moves f3>e3:s\\ngo depth 4\\n' | taka"
)]
struct Taka {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "one is made, once")]
enum Command {
    Gui(gui::Args),
    Play(play::Args),
    #[command(flatten)]
    Study(study::Command),
    #[command(flatten)]
    Games(games::Command),
    #[command(flatten)]
    Archives(archives::Command),
    #[command(flatten)]
    Measure(measure::Command),
    Rules(rules::Args),
    /// Print a shell's completions for `taka` and `selfplay`
    #[command(after_help = "Example:\n  source <(taka completions bash)")]
    Completions {
        /// The shell to write them for
        shell: Shell,
    },
}

#[derive(Parser)]
#[command(name = "selfplay", version)]
struct Selfplay {
    #[command(flatten)]
    args: selfplay::Args,
}

/// The whole of the `taka` program.
pub fn taka_main() -> ExitCode {
    exit_code(Taka::parse_from(wild::args_os()).command.as_ref().map_or_else(speak_protocol, run))
}

/// The whole of the `selfplay` program.
pub fn selfplay_main() -> ExitCode {
    exit_code(selfplay::run(&Selfplay::parse().args))
}

fn run(command: &Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Gui(args) => gui::run(args),
        Command::Play(args) => play::run(args),
        Command::Study(command) => command.run(),
        Command::Games(command) => command.run(),
        Command::Archives(command) => command.run(),
        Command::Measure(command) => command.run(),
        Command::Rules(args) => rules::run(args),
        Command::Completions { shell } => print_completions(*shell),
    }
}

fn speak_protocol() -> anyhow::Result<ExitCode> {
    session::serve(io::stdin(), io::stdout())?;
    Ok(ExitCode::SUCCESS)
}

fn print_completions(shell: Shell) -> anyhow::Result<ExitCode> {
    // Gathered first, since the generator panics on a failed write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Taka::command(), "taka", &mut script);
    clap_complete::generate(shell, &mut Selfplay::command(), "selfplay", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
