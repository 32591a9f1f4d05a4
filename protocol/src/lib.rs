//! Taka as text: [turns](tmn), [archives of games](archive) and the [engine protocol](uci).

pub mod archive;
pub mod tmn;
pub mod uci;
