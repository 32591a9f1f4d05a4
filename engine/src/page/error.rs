//! The errors of requests, in words that the page shows as they are.

use std::io;

use taka_movegen::{IllegalTurn, ParseRulesError, ParseSquareError, PositionError};
use taka_protocol::archive::Fault;
use taka_protocol::text::UnknownEncoding;
use taka_protocol::tmn::TurnError;

use super::archive::MAX_TURNS_TO_KEEP;
use super::tree::{MAX_TURNS, MAX_VARIATION_DEPTH};
use super::{MAX_ARCHIVE_BYTES, MAX_REQUEST_BYTES};
use crate::study::StudyError;

#[derive(Debug, thiserror::Error)]
pub(super) enum PageError {
    #[error("the request is not understood: {0}")]
    Request(#[from] serde_json::Error),
    #[error("the text is longer than the limit of {} MiB: open it as a file", MAX_REQUEST_BYTES >> 20)]
    RequestTooLarge,
    #[error("an archive may take {} MiB at most", MAX_ARCHIVE_BYTES >> 20)]
    ArchiveTooLarge,
    #[error("that archive is not open")]
    NoSuchArchive,
    #[error("the archive has no game {0}")]
    NoSuchGame(usize),
    #[error("it has more than the {MAX_TURNS_TO_KEEP} turns that a browser can keep")]
    TooManyToKeep,
    #[error("the link is cut short or damaged")]
    DamagedLink,
    #[error("{0}")]
    Encoding(#[from] UnknownEncoding),
    #[error("there is no position and no game in that text")]
    NothingToRead,
    #[error(
        "the game has more than the {MAX_TURNS} turns that the board takes, variations counted"
    )]
    TooManyTurns,
    #[error("variations nest deeper than the limit of {MAX_VARIATION_DEPTH}")]
    TooDeep,
    #[error("a turn of the game follows one that is not in it")]
    Orphan,
    #[error("`{0}` is no facing")]
    Facing(char),
    #[error("{0}")]
    Square(#[from] ParseSquareError),
    #[error("{0}")]
    Position(#[from] PositionError),
    #[error("{0}")]
    Rules(#[from] ParseRulesError),
    #[error("{0}")]
    Turn(#[from] TurnError),
    #[error("{0}")]
    Illegal(#[from] IllegalTurn),
    #[error("{0}")]
    Game(#[from] Fault),
    #[error("{0}")]
    Study(#[from] StudyError),
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] io::Error),
}
