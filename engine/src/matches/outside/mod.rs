//! Engines in child processes, which speak the protocol over pipes.

mod build;
mod connection;
mod engine;
#[cfg(unix)]
mod group;
mod process;
mod recent_lines;
mod timeouts;

pub(super) use engine::OutsideEngine;
