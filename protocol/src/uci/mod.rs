//! The engine protocol: UCI with TMN turns, and the verbs of UGI.
//!
//! A [`Command`] goes to an engine and a [`Reply`] comes back. Each parses from one line and prints
//! as one line, so engines and the programs that drive them share these types. Turns travel as
//! [`WrittenTurn`](crate::tmn::WrittenTurn)s: whether they are legal is for the receiver to judge.
//!
//! ```
//! use taka_protocol::uci::{Command, Go, Reply};
//!
//! let mut go = Go::default();
//! go.depth = Some(4);
//! assert_eq!(Command::Go(go).to_string(), "go depth 4");
//!
//! let Reply::BestMove { turn: Some(turn), .. } = "bestmove f3>e3:s".parse()? else { panic!() };
//! assert_eq!(turn.to_string(), "f3>e3:s");
//! # Ok::<(), taka_protocol::uci::ParseError>(())
//! ```

mod command;
mod error;
mod go;
mod info;
mod option;
mod query;
mod reply;
mod setup;
mod words;

pub use command::{Command, Dialect};
pub use error::{ParseError, Quoted};
pub use go::Go;
pub use info::{Bound, Info};
pub use option::{OptionKind, OptionSpec};
pub use query::{Query, Response};
pub use reply::Reply;
pub use setup::Setup;
#[doc(no_inline)]
pub use taka_movegen::Score;
