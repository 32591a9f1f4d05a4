//! Engines in child processes, which speak the protocol over pipes.

mod build;
mod connection;
mod engine;
mod greeting;
#[cfg_attr(unix, path = "unix_group.rs")]
#[cfg_attr(windows, path = "windows_group.rs")]
mod group;
mod process;
mod recent_lines;
mod timeouts;

pub(crate) use connection::{Connection, Failure, first_word, go_for};
pub(super) use engine::OutsideEngine;
pub(crate) use greeting::Greeting;
pub(crate) use timeouts::{MOVETIME_GRACE, Wait};
