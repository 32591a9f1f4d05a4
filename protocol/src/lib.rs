//! Taka as text: [turns](tmn), [archives of games](archive) and the [engine protocol](uci), and the
//! step from a file's bytes to its [text].

pub mod archive;
#[cfg(feature = "serde")]
mod serialize;
pub mod text;
pub mod tmn;
pub mod uci;
