//! The measured rates, printed as two Markdown tables.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use crate::contenders::Row;

/// The pairs of rows whose ratio is worth showing.
const RATIOS: [(Row, Row); 10] = [
    (Row::Count, Row::Engine),
    (Row::List, Row::Engine),
    (Row::Play, Row::Engine),
    (Row::Count, Row::ChessCount),
    (Row::Play, Row::ChessPlay),
    (Row::Count, Row::Reference),
    (Row::List, Row::Reference),
    (Row::TwoThreads, Row::Count),
    (Row::TwoApart, Row::Count),
    (Row::TwoThreads, Row::TwoApart),
];
const MILLION: f64 = 1e6;

/// Each row's leaves a second, round by round.
#[derive(Default)]
pub(crate) struct Rates(BTreeMap<Row, Vec<f64>>);

impl Rates {
    pub(crate) fn record(&mut self, row: Row, leaves_a_second: f64) {
        self.0.entry(row).or_default().push(leaves_a_second);
    }

    /// Ratios are taken within a round, where both rows met the same noise.
    fn ratio(&self, (row, baseline): (Row, Row)) -> Option<(String, Vec<f64>)> {
        let rounds = self.0.get(&row)?.iter().zip(self.0.get(&baseline)?);
        let title = format!("{} / {}", row.title(), baseline.title());
        Some((title, rounds.map(|(rate, baseline)| rate / baseline).collect()))
    }
}

impl Display for Rates {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write_heading(f, "Million leaves a second")?;
        for (row, rates) in &self.0 {
            write_row(f, row.title(), rates.iter().map(|rate| rate / MILLION).collect(), 1)?;
        }
        let ratios: Vec<_> = RATIOS.into_iter().filter_map(|pair| self.ratio(pair)).collect();
        if !ratios.is_empty() {
            writeln!(f)?;
            write_heading(f, "Ratio")?;
        }
        ratios.into_iter().try_for_each(|(title, ratios)| write_row(f, &title, ratios, 2))
    }
}

fn write_heading(f: &mut Formatter<'_>, title: &str) -> fmt::Result {
    writeln!(f, "| {title:<40} | {:>8} | {:>8} | {:>8} |", "Median", "Lowest", "Highest")?;
    writeln!(f, "|{0:-<42}|{0:-<9}:|{0:-<9}:|{0:-<9}:|", "")
}

fn write_row(
    f: &mut Formatter<'_>,
    title: &str,
    mut values: Vec<f64>,
    digits: usize,
) -> fmt::Result {
    values.sort_by(f64::total_cmp);
    let last = values.len() - 1;
    let median = values[last / 2].midpoint(values[last.div_ceil(2)]);
    let (lowest, highest) = (values[0], values[last]);
    writeln!(f, "| {title:<40} | {median:8.digits$} | {lowest:8.digits$} | {highest:8.digits$} |")
}
