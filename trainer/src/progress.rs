//! Shows how far a long job has come.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar on standard error, if that is a terminal. It goes when it is dropped.
pub(crate) fn bar(job: &'static str, steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} to go")
        .expect("the template is well formed");
    ProgressBar::new(steps)
        .with_style(style)
        .with_message(job)
        .with_finish(ProgressFinish::AndClear)
}
