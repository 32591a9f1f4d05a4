//! What callers see: the one entry, and the types that go in and come out of it.

pub(crate) mod control;
pub(crate) mod level;
pub(crate) mod limits;
pub(crate) mod report;
pub(crate) mod score;
pub(crate) mod searcher;
pub(crate) mod settings;
