//! The flags that describe players, books and adjudication.

use std::convert::Infallible;
use std::env;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, anyhow};
use clap::builder::RangedU64ValueParser;
use taka_movegen::{Position, PositionError, Rules};
use taka_protocol::text::{Encoding, Undecodable};

use crate::book::{Book, BookError};
use crate::cli::files::Guard;
use crate::cli::flags::EvalFileFlag;
use crate::cli::terminal::{WrongCall, is_standard_stream, say};
use crate::games::{Adjudication, Limit, PlayerSpec, TimeControl, milliseconds};

const MAX_WORKERS: u64 = 1024;

const MAX_SECONDS: u64 = 365 * 24 * 60 * 60;

/// For the `--help` of the commands that take players.
pub(super) const PLAYER_HELP: &str = "\
A PLAYER is a list of KEY=VALUE, such as search=mcts,nodes=2000 or level=easy. The keys:
  nodes, depth, movetime (ms), tc (seconds, as 10+0.1)   its limit
  name                                                   its name in the archive
  threads, hash, search, evalfile, level, elo, ...       any option of the engine
  cmd, dir                                               an outside program, and its folder
A comma in cmd, dir or evalfile needs quotes: \"cmd=./bot --layers '4,2',nodes=500\".";

/// Describes `--rules` for a command that makes games, where the shared text speaks of reading them.
pub(super) fn rules_to_play(flag: clap::Arg) -> clap::Arg {
    flag.help(
        "The rule set to play under, such as \"kicks=three tackles=seven\". `taka rules` lists the \
         switches [default: the standard set]",
    )
}

/// Reads the number of games to play at once.
pub(crate) fn worker_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_WORKERS)
}

/// Reads a number of turns.
pub(super) fn ply_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=u32::MAX.into())
}

/// Reads a timeout.
pub(super) fn seconds() -> RangedU64ValueParser {
    RangedU64ValueParser::new().range(1..=MAX_SECONDS)
}

/// The program that plays a player without `cmd`.
pub(super) fn this_program() -> anyhow::Result<PathBuf> {
    env::current_exe().context("cannot find this program's own file")
}

// What every player gets that has nothing of its own.
#[derive(clap::Args)]
pub(super) struct PlayerDefaults {
    /// Nodes a turn, for a player with no limit of its own
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Depth of each search, for a player with no limit of its own
    #[arg(long, value_name = "N")]
    depth: Option<u32>,
    /// Milliseconds a turn, for a player with no limit of its own
    #[arg(long, value_name = "MS", value_parser = milliseconds)]
    movetime: Option<Duration>,
    /// A clock in seconds, such as 10+0.1, for a player with no limit of its own
    #[arg(long, value_name = "TIME+INC")]
    tc: Option<TimeControl>,
    #[command(flatten)]
    eval_file: EvalFileFlag,
}

impl PlayerDefaults {
    /// `players`, each with the limit and the weights that it lacked.
    pub(super) fn complete(&self, players: &mut [PlayerSpec]) -> anyhow::Result<()> {
        let Self { nodes, depth, movetime, tc: clock, .. } = *self;
        let model = self.eval_file.model()?;
        for player in players {
            *player = std::mem::take(player).or_limit(Limit { nodes, depth, movetime, clock });
            if let Some(path) = self.eval_file.path() {
                player.default_to_eval_file(path, &model);
            }
        }
        Ok(())
    }

    /// Keeps every output from the book, and from the weights and programs of `players`.
    pub(super) fn guard(&self, players: &[PlayerSpec], book: &BookFlags) -> anyhow::Result<Guard> {
        let programs = players.iter().flat_map(PlayerSpec::program_files);
        let weights = players.iter().filter_map(PlayerSpec::eval_file);
        let shared = self.eval_file.path().map(Path::to_owned);
        // An outside engine, or the shell, may look for one of these somewhere else.
        let files = programs.chain(weights).chain(shared).filter(|path| path.is_file());
        Guard::new(files.chain(book.book.path()))
    }
}

/// What `--book` names.
#[derive(Clone, Debug)]
pub(super) enum BookName {
    Openings,
    Best,
    None,
    File(PathBuf),
}

impl FromStr for BookName {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(match text {
            "openings" => Self::Openings,
            "best" => Self::Best,
            "none" => Self::None,
            path => Self::File(path.into()),
        })
    }
}

impl BookName {
    pub(super) fn path(&self) -> Option<PathBuf> {
        if let Self::File(path) = self { Some(path.clone()) } else { None }
    }

    /// Reads the book, and tells on standard error of all in it that is not played as written.
    /// Without `rules`, each opening keeps its own.
    pub(super) fn load(&self, rules: Option<Rules>, encoding: Encoding) -> anyhow::Result<Book> {
        let book = match self {
            Self::Openings => Book::openings(),
            Self::Best => Book::best_lines(),
            Self::None => Book::start(),
            Self::File(path) => load_file(path, rules.unwrap_or_default(), encoding)?,
        };
        let Some(rules) = rules else { return Ok(book) };
        let book = book.under(rules);
        if let left_out @ 1.. = book.left_out() {
            let all = left_out + book.games().len();
            say(format_args!(
                "warning: {left_out} of the book's {all} openings are illegal under the rules \
                 \"{rules}\", and are left out"
            ));
        }
        Ok(book)
    }
}

fn load_file(path: &Path, rules: Rules, encoding: Encoding) -> anyhow::Result<Book> {
    let read = || {
        let bytes: Box<dyn Read + Send> = if is_standard_stream(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        Book::read_unfitted(bytes, encoding, rules)
    };
    let name = path.display();
    let book = read().map_err(|error| match error {
        BookError::Io(error) if Undecodable::within(&error).is_some() => {
            anyhow!("{name}: {error}: name the book's encoding, such as windows-1252 (--encoding)")
        }
        BookError::Io(error) => anyhow!(error).context(format!("cannot read the book {name}")),
        BookError::Game(_) | BookError::Line { .. } => anyhow!("{name}:{error}"),
        _ => anyhow!("{name}: {error}"),
    })?;
    for warning in book.warnings() {
        let space = if warning.has_place() { "" } else { " " };
        say(format_args!("{name}:{space}{warning}"));
    }
    Ok(book)
}

#[derive(clap::Args)]
pub(super) struct BookFlags {
    /// A TMN file, a list of position strings, `openings`, `best` or `none`
    #[arg(long, default_value = "openings")]
    pub(super) book: BookName,
    /// The book's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Start from this position string, with random turns in place of a book
    #[arg(long, value_name = "POS", value_parser = set_up, conflicts_with_all = ["book", "encoding"])]
    fen: Option<Position>,
}

impl BookFlags {
    pub(super) fn load(&self, rules: Rules) -> anyhow::Result<Book> {
        let Some(position) = self.fen.map(|position| position.with_rules(rules)) else {
            return self.book.load(Some(rules), self.encoding.unwrap_or_default());
        };
        let is_over = |_| WrongCall("--fen: the game is over in that position".to_owned()).into();
        Book::from_position(position).map_err(is_over)
    }
}

fn set_up(text: &str) -> Result<Position, PositionError> {
    if text == "startpos" { Ok(Position::start()) } else { text.parse() }
}

#[derive(clap::Args)]
pub(super) struct AdjudicationFlag {
    #[arg(help = format!(
        "End a game once TURNS scores in a row give one side CP or more, or stay within CP of \
         zero [without a value: {}]",
        Adjudication::default()
    ))]
    #[arg(long, value_name = "win=CP:TURNS,draw=CP:TURNS", num_args = 0..=1)]
    #[expect(clippy::option_option, reason = "clap's type for a flag whose value is optional")]
    adjudicate: Option<Option<Adjudication>>,
}

impl AdjudicationFlag {
    pub(super) fn get(&self) -> Option<Adjudication> {
        self.adjudicate.map(Option::unwrap_or_default)
    }
}
