//! Shows how far a long job has come.

use std::fmt::Display;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const STEPS: u64 = 10_000;

/// A line on standard error. Hours of work must not be lost because nobody reads it any more.
pub(crate) fn note(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// A bar on standard error, if that is a terminal. It goes when it is dropped.
pub(crate) struct Progress(ProgressBar);

impl Progress {
    pub(crate) fn new(job: &'static str) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} to go")
            .expect("the template is well formed");
        let bar = ProgressBar::new(STEPS).with_style(style).with_message(job);
        Self(bar.with_finish(ProgressFinish::AndClear))
    }

    /// `done` runs from 0 to 1.
    pub(crate) fn show(&self, done: f32) {
        self.0.set_position((done * STEPS as f32) as u64);
    }
}
