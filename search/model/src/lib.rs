//! What the Taka engine knows without searching: a network and a hand-made evaluation that score a
//! position, a policy that ranks its turns, and the odds of a score.
//!
//! The searches run a [`Model`], and the trainer fits its [`Weights`]. All of it is integer
//! arithmetic, so every CPU gives the same scores.
//!
//! ```
//! use taka_model::{Evaluation, Model};
//! use taka_movegen::{Position, Score};
//!
//! let score = Model::default().evaluate(&Position::start(), Evaluation::Network);
//! assert!(Score::Cp(-400) < score && score < Score::Cp(400));
//! ```
//!
//! Some steps are inlined everywhere but in WebAssembly, whose compilers run out of registers in a long
//! function.
//!
//! This crate is the contract between `taka-search` and the trainer, and changes with every new
//! network. Other programs should take [`Model`] from `taka`.

pub mod classic;
mod evaluator;
mod file;
pub mod inputs;
mod layout;
mod model;
pub mod network;
mod outcomes;
mod perspective;
pub mod policy;
mod threat_maps;

pub use evaluator::{Assessment, Evaluation, Evaluator};
pub use file::{Fingerprint, ModelError, Weights};
pub use model::Model;

/// The score that multiplies the odds of winning by e.
pub const CP_PER_LOGIT: i32 = 200;
