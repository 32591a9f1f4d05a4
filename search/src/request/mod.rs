//! What a caller asks of a search: its settings, its limits, and the means to stop it.

pub(crate) mod control;
pub(crate) mod elo;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod settings;
