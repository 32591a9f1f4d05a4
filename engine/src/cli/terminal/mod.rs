//! What all commands share in how they meet a shell: exit codes, files and progress bars.

mod exit;
mod output;
mod pitch;
mod progress;

pub(crate) use exit::{WrongCall, exit_code};
pub(crate) use output::{create_file, is_standard_stream};
pub(crate) use pitch::{LEGEND, Pitch};
pub(crate) use progress::progress_bar;
