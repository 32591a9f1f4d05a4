//! Not built yet.

pub(crate) mod bench;
pub(crate) mod perft;
