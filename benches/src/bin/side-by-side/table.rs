//! Figures that were measured in several rounds, printed as a Markdown table.

use std::fmt::{self, Display, Formatter};

pub(crate) struct Table {
    title: String,
    /// The digits after the point.
    digits: usize,
    /// Each row's name and its figures, from the lowest.
    rows: Vec<(String, Vec<f64>)>,
}

impl Table {
    pub(crate) fn new(title: impl Into<String>, digits: usize) -> Self {
        Self { title: title.into(), digits, rows: Vec::new() }
    }

    /// Adds a row from one figure for each round.
    pub(crate) fn add(&mut self, name: impl Into<String>, mut figures: Vec<f64>) {
        figures.sort_by(f64::total_cmp);
        self.rows.push((name.into(), figures));
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }
}

impl Display for Table {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { title, digits, rows } = self;
        writeln!(f, "| {title:<40} | {:>9} | {:>9} | {:>9} |", "Median", "Lowest", "Highest")?;
        writeln!(f, "|{0:-<42}|{0:-<10}:|{0:-<10}:|{0:-<10}:|", "")?;
        for (name, figures) in rows {
            let last = figures.len() - 1;
            let median = figures[last / 2].midpoint(figures[last.div_ceil(2)]);
            let (low, high) = (figures[0], figures[last]);
            writeln!(
                f,
                "| {name:<40} | {median:9.digits$} | {low:9.digits$} | {high:9.digits$} |"
            )?;
        }
        Ok(())
    }
}

/// Ratios are taken within a round, where both sides met the same noise.
pub(crate) fn ratios(rates: &[f64], baseline: &[f64]) -> Vec<f64> {
    rates.iter().zip(baseline).map(|(rate, baseline)| rate / baseline).collect()
}
