//! The progress bar that all commands use.

use indicatif::{ProgressBar, ProgressStyle};

const TEMPLATE: &str = "{bar:32.green/dim} {pos}/{len} {prefix}, {eta} left  {wide_msg}";

/// A bar over `total` of `unit`, on standard error. It draws only on a terminal.
pub(crate) fn progress_bar(total: u64, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template(TEMPLATE).expect("the template is well formed");
    ProgressBar::new(total).with_style(style).with_prefix(unit)
}
