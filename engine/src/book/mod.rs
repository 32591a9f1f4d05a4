//! Opening books, and `taka book`, which prints and makes them.

mod load;
mod make;
mod own;
mod read;

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use clap::{ValueEnum, value_parser};
use taka_movegen::Game;
use taka_protocol::archive::{GameRecord, tag};

use crate::cli::terminal::create_file;
pub(crate) use load::{Book, BookName, checksum};
pub(crate) use own::own_book_turn;

const MOST_OPENINGS: i64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  taka book --format fen > openings.txt
  taka book best
  taka book --make openings --force";

/// Print an opening book, or make the two that are built in
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The book to print: `openings`, `best`, a TMN file or a list of position strings
    #[arg(default_value = "openings", conflicts_with = "make")]
    book: BookName,
    /// How to print it
    #[arg(long, value_enum, default_value_t, conflicts_with = "make")]
    format: Format,
    /// Make openings.tmn and best.tmn in this folder
    #[arg(long, value_name = "DIR")]
    make: Option<PathBuf>,
    /// How many openings to make
    #[arg(long, value_name = "N", default_value_t = 2500, requires = "make")]
    #[arg(value_parser = value_parser!(u32).range(1..=MOST_OPENINGS))]
    count: u32,
    /// The nodes that judge each opening; a turn of a best line gets 20 times as many
    #[arg(long, value_name = "N", default_value_t = 3_000, requires = "make")]
    nodes: u64,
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

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    match &args.make {
        Some(folder) => make_books(folder, args)?,
        None => write_lines(Book::load(&args.book)?.openings(), args.format, io::stdout().lock())
            .context("cannot write to standard output")?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Touches no book until both are made, so that a run that is given up leaves the old ones.
fn make_books(folder: &Path, args: &Args) -> anyhow::Result<()> {
    let paths = ["openings.tmn", "best.tmn"].map(|name| folder.join(name));
    for path in &paths {
        let is_free = args.force || !path.exists();
        ensure!(is_free, "{} exists: give --force to overwrite it", path.display());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let books =
        [make::even_openings(args.count as usize, args.nodes)?, make::best_lines(args.nodes)?];
    for (path, lines) in paths.iter().zip(books) {
        write_lines(&lines, Format::Tmn, create_file(path, args.force)?)
            .with_context(|| format!("cannot write to {}", path.display()))?;
        writeln!(io::stderr(), "{}: {} lines", path.display(), lines.len())?;
    }
    Ok(())
}

fn write_lines(lines: &[Game], format: Format, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::new(out);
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
    out.flush()
}
