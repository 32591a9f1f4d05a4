//! The engine's side of the text protocol, which is UCI with TMN turns.
//!
//! [`serve`] speaks it over any input and output, as the `taka` program does over its pipes.
//! [`Session`] speaks it where there are no threads, as in a web worker. [`serve_agent`] speaks it
//! for an engine of your own.
//!
//! ```
//! let script = "position startpos moves f3>e3:s\ngo depth 2\n";
//! let mut replies = Vec::new();
//! taka::session::serve(script.as_bytes(), &mut replies)?;
//! assert!(String::from_utf8(replies)?.contains("\nbestmove "));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod board;
mod convert;
pub(crate) mod diagram;
mod host;
pub(crate) mod input;
mod job;
mod output;
mod queue;
mod request;
mod state;
mod threaded;
pub(crate) mod turn_list;
mod unthreaded;

pub use agent::serve_agent;
pub use diagram::board_text;
pub use threaded::serve;
pub use unthreaded::{Session, Urgency};
