//! What all commands share in how they meet a shell: exit codes, files and progress bars.

mod exit;
mod pitch;
mod progress;
mod stream;

pub(crate) use exit::{WrongCall, exit_code};
pub(crate) use pitch::{LEGEND, Pitch};
pub(crate) use progress::progress_bar;
pub(crate) use stream::{is_standard_stream, say};
