//! `taka book`, which prints and makes opening books.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{ValueEnum, value_parser};
use indicatif::ProgressBar;
use taka_movegen::{Game, Rules};
use taka_protocol::archive::{GameRecord, tag};
use taka_protocol::text::Encoding;

use super::flags::BookName;
use crate::book::{BEST_LINE_EFFORT, Recipe};
use crate::cli::files::{Content, Guard, refuse_existing};
use crate::cli::flags::EvalFileFlag;
use crate::cli::terminal::{progress_bar, say};

const MAX_OPENINGS: i64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  taka book --format fen > openings.txt
  taka book best
  taka book --make openings --force";

/// Print an opening book, or make the two that are built in
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("eval_file", |flag| flag.requires("make")))]
pub(crate) struct Args {
    /// The book to print: `openings`, `best`, a TMN file or a list of position strings
    #[arg(default_value = "openings", conflicts_with = "make")]
    book: BookName,
    /// How to print it
    #[arg(long, value_enum, default_value_t, conflicts_with = "make")]
    format: Format,
    /// The book's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "NAME", conflicts_with = "make")]
    encoding: Option<Encoding>,
    /// The rule set to make the books for, or to print the legal openings of, such as "kicks=three"
    #[arg(long, value_name = "SET")]
    rules: Option<Rules>,
    /// Make openings.tmn and best.tmn in this folder
    #[arg(long, value_name = "DIR")]
    make: Option<PathBuf>,
    /// How many openings to make
    #[arg(long, value_name = "N", default_value_t = 2500, requires = "make")]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_OPENINGS))]
    count: u32,
    /// For how many positions the best lines are to have a turn
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "make")]
    #[arg(value_parser = value_parser!(u32).range(1..=MAX_OPENINGS))]
    positions: u32,
    #[arg(help = format!(
        "The nodes that judge each opening; a turn of a best line gets {BEST_LINE_EFFORT} times as many"
    ))]
    #[arg(long, value_name = "N", default_value_t = Recipe::DEFAULT_NODES, requires = "make")]
    nodes: u64,
    #[command(flatten)]
    eval_file: EvalFileFlag,
    /// Overwrite the books if they exist
    #[arg(long, requires = "make")]
    force: bool,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// A game for each opening
    #[default]
    Tmn,
    /// The position after each opening, one a line
    Fen,
}

pub(super) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    let mut guard = Guard::new(args.book.path().as_deref().or(args.eval_file.path()))?;
    if let Some(folder) = &args.make {
        make_books(folder, args, &mut guard)?;
    } else {
        let book = args.book.load(args.rules, args.encoding.unwrap_or_default())?;
        guard.write(Path::new("-"), Content::Games, false, |out| {
            Ok(write_lines(book.games(), args.format, out)?)
        })?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Touches no book until both are made, so that a run that is given up leaves the old ones.
fn make_books(folder: &Path, args: &Args, guard: &mut Guard) -> anyhow::Result<()> {
    let paths = ["openings.tmn", "best.tmn"].map(|name| folder.join(name));
    paths.iter().try_for_each(|path| refuse_existing(path, args.force))?;
    let (rules, model) = (args.rules.unwrap_or_default(), args.eval_file.model()?);
    let recipe = Recipe { nodes: args.nodes, rules, model };
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let openings = recipe.even_openings(args.count, shown_on(progress_bar(0, "openings")))?;
    let best_lines = recipe.best_lines(args.positions, shown_on(progress_bar(0, "positions")))?;
    for (path, lines) in paths.iter().zip([openings, best_lines]) {
        guard.write(path, Content::Games, args.force, |out| {
            Ok(write_lines(&lines, Format::Tmn, out)?)
        })?;
        say(format_args!("{}: {} lines", path.display(), lines.len()));
    }
    Ok(())
}

/// The bar is cleared when this is dropped.
fn shown_on(bar: ProgressBar) -> impl Fn(usize, usize) + Sync {
    move |done, total| {
        bar.set_length(total as u64);
        bar.set_position(done as u64);
    }
}

fn write_lines(lines: &[Game], format: Format, out: &mut dyn Write) -> io::Result<()> {
    for (line, number) in lines.iter().zip(1_u64..) {
        match format {
            Format::Fen => writeln!(out, "{}", line.position())?,
            Format::Tmn => {
                let mut record = GameRecord::from(line);
                record.tags.set(tag::EVENT, "Opening");
                record.tags.set(tag::ROUND, number);
                write!(out, "{record}")?;
            }
        }
    }
    Ok(())
}
