//! Not built yet.

pub(crate) mod check;
pub(crate) mod export;
pub(crate) mod fmt;
pub(crate) mod merge;
pub(crate) mod stats;
