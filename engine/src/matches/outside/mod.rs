//! Engines in child processes, which speak the protocol over pipes.

mod build;
mod connection;
mod engine;
#[cfg_attr(unix, path = "unix_group.rs")]
#[cfg_attr(windows, path = "windows_group.rs")]
mod group;
mod process;
mod recent_lines;
mod timeouts;

pub(super) use engine::OutsideEngine;
