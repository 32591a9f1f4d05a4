//! How every command meets files: one guard over all that it reads and writes, and one way to read
//! archives.
//!
//! A command names its inputs to a [`Guard`], and gets its outputs from it. An output is either
//! written whole and then given its name, or it is [`Growing`].

mod destination;
mod growing;
mod guard;
mod input;
mod report;
mod sources;
mod whole;

pub(crate) use destination::{Destination, has_extension};
pub(crate) use growing::{Growing, IfExists, refuse_existing};
pub(crate) use guard::Guard;
pub(crate) use input::{Files, Input};
pub(crate) use report::{Tally, say};
