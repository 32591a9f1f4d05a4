//! The files of a command: the archives that it reads, its outputs, and a [`Guard`] over both.
//!
//! A command names its inputs to the guard, and gets its outputs from it.

mod destination;
mod guard;
mod input;
mod output;
mod report;
mod sources;

pub(crate) use crate::files::{Content, IfExists, has_extension};
pub(crate) use destination::Destination;
pub(crate) use guard::Guard;
pub(crate) use input::{Files, Input};
pub(crate) use output::{Growing, refuse_existing};
pub(crate) use report::Tally;
