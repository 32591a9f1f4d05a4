//! Archives of games: a [record](GameRecord) that displays as canonical TMN, and a streaming
//! [`Reader`] of all the forms in which people and their programs save one.
//!
//! ```
//! use taka_protocol::archive::Reader;
//!
//! let mailed = "[white “Ann”]\r\n1.E3–E5 {solid} d10–d8";
//! for entry in Reader::new(mailed.as_bytes()) {
//!     let (record, game) = entry?.replay()?;
//!     assert_eq!(record.tags.get("White"), Some("Ann"));
//!     assert_eq!(game.turns().len(), 2);
//!     assert!(record.to_string().ends_with("1. e3-e5 {solid} d10-d8\n\n"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod annotation;
mod eval;
mod fault;
mod outcome;
mod played;
mod read;
mod record;
mod replay;
mod short_text;
mod tags;
mod text;
mod write;

pub use annotation::{Comment, Mark, Note};
pub use fault::{Fault, Place};
pub use outcome::{GameResult, Termination};
pub use played::Played;
pub use read::{Entry, Reader};
pub use record::{GameRecord, Line, RecordedTurn};
pub use tags::{Tags, tag};

/// The most text that one game may take, and so any line or comment.
const MAX_GAME_BYTES: usize = 16 << 20;

/// The most tags, turns, marks, comments and variations in one game. Each takes far more memory
/// than its text, so the limit on text alone would let one game fill gigabytes.
const MAX_PARTS: usize = 250_000;

/// How deep variations may nest.
const MAX_DEPTH: usize = 256;
