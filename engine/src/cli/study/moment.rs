//! The flags that choose a position: a game and ply of an archive, or a position string and turns.

use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use taka_movegen::{Game, Position};
use taka_protocol::text::Encoding;

use crate::archives::counted;
use crate::cli::files::Input;
use crate::cli::flags::RulesFlag;
use crate::cli::turns::Turns;

#[derive(clap::Args)]
pub(super) struct Moment {
    /// A TMN archive to take the game from; `-` is standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["fen", "moves"])]
    file: Option<PathBuf>,
    /// Which game of the archive, from 1 [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,
    /// Take that game only as far as its Nth turn, both sides' counted [default: all of it]
    #[arg(long, value_name = "N", requires = "file")]
    ply: Option<usize>,
    /// The archive's encoding, such as windows-1252 [default: UTF-8]
    #[arg(long, value_name = "NAME", requires = "file")]
    encoding: Option<Encoding>,
    /// A position string, in place of an archive
    #[arg(long, value_name = "POS")]
    fen: Option<String>,
    /// Turns played from that position, or from the start, with or without move numbers
    #[arg(long, value_name = "TURNS")]
    moves: Option<Turns>,
    #[command(flatten)]
    rules: RulesFlag,
}

impl Moment {
    pub(super) fn path(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// The game up to the moment.
    pub(super) fn game(&self) -> anyhow::Result<Game> {
        if self.file.is_some() { self.recorded_game() } else { self.typed_game() }
    }

    fn typed_game(&self) -> anyhow::Result<Game> {
        let start =
            self.fen.as_deref().map_or(Ok(Position::start()), str::parse).context("--fen")?;
        let moves = self.moves.clone().unwrap_or_default();
        moves.played_from(start.with_rules(self.rules.rules())).context("--moves")
    }

    fn recorded_game(&self) -> anyhow::Result<Game> {
        let number = self.game.unwrap_or(1);
        let mut input = Input::new(self.file.as_slice())
            .with_rules(self.rules.given())
            .with_encoding(self.encoding);
        let mut entries = std::iter::from_fn(|| input.next_entry());
        let Some(entry) = entries.find(|entry| entry.number() == number) else {
            bail!(
                "there is no game {number}: the archive has {}",
                counted(input.tally().games, "game")
            );
        };
        let mut game = input.replay(entry).with_context(|| format!("game {number} is bad"))?.game;
        if let Some(ply) = self.ply {
            let turns = game.turns().len();
            ensure!(
                ply <= turns,
                "--ply {ply}: game {number} has {}",
                counted(turns as u64, "turn")
            );
            game.truncate(ply);
        }
        Ok(game)
    }
}
