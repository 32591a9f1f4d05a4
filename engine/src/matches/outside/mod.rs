//! Engines in child processes, which speak the protocol over pipes.

mod connection;
mod engine;
#[cfg(unix)]
mod group;
mod patience;
mod process;
mod trail;

pub(super) use engine::OutsideEngine;
