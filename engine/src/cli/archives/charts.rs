//! Statistics as charts on a terminal.

use std::fmt::Display;
use std::io::{self, Write};

use console::{Alignment, Style, pad_str, style, truncate_str};
use taka_movegen::{Color, Square};
use taka_protocol::archive::GameResult;

use crate::archives::Statistics;
use crate::archives::stats::{Balance, Estimate, LengthSummary, RESULTS};

const LABEL_WIDTH: usize = 18;
const MAX_LABEL_WIDTH: usize = 36;
const MEASURE_WIDTH: usize = 20;
const COLUMN_WIDTH: usize = 17;
const BAR_WIDTH: usize = 30;
const MAX_OPENINGS: usize = 5;
const MAX_ENDINGS: usize = 10;
const MAP_CELL_WIDTH: usize = 5;

pub(super) fn write(statistics: &Statistics, out: &mut impl Write) -> io::Result<()> {
    for (index, (heading, set)) in statistics.sets().enumerate() {
        if let Some(heading) = heading {
            writeln!(out, "{}{}", if index == 0 { "" } else { "\n" }, style(heading).bold())?;
        }
        write_set(set, out)?;
    }
    balance(&Balance::of(statistics), out)
}

fn balance(balance: &Balance, out: &mut impl Write) -> io::Result<()> {
    heading("Balance, with 95% intervals", out)?;
    let names: Vec<_> = balance.sets.iter().map(|&(rules, _)| Balance::heading(rules)).collect();
    for line in 0..names.iter().map(Vec::len).max().unwrap_or(0) {
        let words = names.iter().map(|name| name.get(line).map_or("", String::as_str));
        balance_line("", words, &Style::new().bold(), out)?;
    }
    balance_line("Games", balance.sets.iter().map(|(_, games)| games), &Style::new(), out)?;
    for (measure, cells) in &balance.rows {
        let part = |part: usize| cells.iter().map(move |&cell| measure.shown(cell)[part].clone());
        balance_line(&measure.label(), part(0), &Style::new(), out)?;
        balance_line("", part(1), &Style::new().dim(), out)?;
    }
    balance.legend().map_or(Ok(()), |legend| writeln!(out, "{legend}"))
}

/// A line with nothing on it is left out.
fn balance_line(
    label: &str,
    cells: impl Iterator<Item: Display>,
    look: &Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let start = format!("  {label:MEASURE_WIDTH$}");
    let line = cells.fold(start, |line, cell| format!("{line} {cell:COLUMN_WIDTH$}"));
    match line.trim_end() {
        "" => Ok(()),
        line => writeln!(out, "{}", look.apply_to(line)),
    }
}

fn write_set(statistics: &Statistics, out: &mut impl Write) -> io::Result<()> {
    let (games, turns) = (statistics.games(), statistics.turns());
    writeln!(out, "{}", statistics.summary())?;
    results(statistics, out)?;
    lengths(statistics, out)?;
    chart("Endings", statistics.endings().ranked().iter().take(MAX_ENDINGS), games, out)?;
    let title = format!("Openings: {} different first moves", statistics.openings().distinct());
    chart(title, statistics.openings().ranked().iter().take(MAX_OPENINGS), games, out)?;
    chart("Kinds of turn", statistics.turn_kinds().ranked().iter(), turns, out)?;
    let goals = statistics.goal_kinds().total();
    chart("Turns that scored", statistics.goal_kinds().ranked().iter(), goals, out)?;
    if goals > 0 {
        shot_map(statistics, goals, out)?;
    }
    Ok(())
}

fn heading(title: impl Display, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{}", style(title).bold())
}

fn results(statistics: &Statistics, out: &mut impl Write) -> io::Result<()> {
    let sample = statistics.sample();
    let labelled = ["White wins", "Black wins", "draws", "unfinished"].into_iter().zip(RESULTS);
    let rows = labelled
        .filter(|&(_, result)| result != GameResult::Unfinished || sample.all.unfinished > 0)
        .map(|(label, result)| (label, sample.all.count(result).to_string(), sample.share(result)))
        .chain([("White's score", String::new(), sample.white_score())]);
    heading("Results, with 95% intervals", out)?;
    for (label, count, share) in rows {
        let Some(share) = share else { continue };
        let [value, low, high] = [share.value, share.low, share.high].map(|part| 100.0 * part);
        let bar = error_bar(share);
        writeln!(
            out,
            "  {label:LABEL_WIDTH$} {count:>8} {value:5.1}%  {bar} {low:.1} to {high:.1}"
        )?;
    }
    Ok(())
}

/// The interval on a scale from none to all.
fn error_bar(share: Estimate) -> String {
    let cell = |part: f64| (part * (BAR_WIDTH - 1) as f64).round() as usize;
    let (low, value, high) = (cell(share.low), cell(share.value), cell(share.high));
    let symbol = |index| match index {
        _ if index == value => style('●').green(),
        _ if index == low => style('├').green(),
        _ if index == high => style('┤').green(),
        _ if (low..high).contains(&index) => style('─').green(),
        _ => style('·').dim(),
    };
    (0..BAR_WIDTH).map(|index| symbol(index).to_string()).collect()
}

fn lengths(statistics: &Statistics, out: &mut impl Write) -> io::Result<()> {
    let Some(LengthSummary { shortest, median, mean, longest }) = statistics.lengths().summary()
    else {
        return Ok(());
    };
    let title = format!("Lengths: {shortest} to {longest} turns, median {median}, mean {mean:.1}");
    let bins =
        statistics.lengths().histogram().into_iter().map(|(bin, games)| match bin.into_inner() {
            (from, to) if from == to => (from.to_string(), games),
            (from, to) => (format!("{from}-{to}"), games),
        });
    chart(title, bins.collect::<Vec<_>>().iter(), statistics.games(), out)
}

/// A bar for each row, the longest at full width, beside its share of `total`.
fn chart<'a, L: AsRef<str> + 'a>(
    title: impl Display,
    rows: impl Iterator<Item = &'a (L, u64)> + Clone,
    total: u64,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(most) = rows.clone().map(|row| row.1).max() else { return Ok(()) };
    let widths = rows.clone().map(|row| console::measure_text_width(row.0.as_ref()));
    let width = widths.fold(LABEL_WIDTH, usize::max).min(MAX_LABEL_WIDTH);
    heading(title, out)?;
    for (label, count) in rows {
        let label = truncate_str(label.as_ref(), width, "…");
        let label = pad_str(&label, width, Alignment::Left, None);
        let percent = 100.0 * *count as f64 / total as f64;
        let bar = style(bar(*count, most)).green();
        writeln!(out, "{}", format!("  {label} {count:>8} {percent:5.1}%  {bar}").trim_end())?;
    }
    Ok(())
}

fn bar(count: u64, most: u64) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (count * (BAR_WIDTH * EIGHTHS.len()) as u64).div_ceil(most) as usize;
    "█".repeat(eighths / EIGHTHS.len()) + EIGHTHS[eighths % EIGHTHS.len()]
}

fn shot_map(statistics: &Statistics, goals: u64, out: &mut impl Write) -> io::Result<()> {
    let most = statistics.shots().values().copied().max().unwrap_or(0);
    heading("Where goals are shot from, in percent (Black's mirrored into this end)", out)?;
    write!(out, "    ")?;
    for letter in ('a'..).take(Square::COLUMNS.into()) {
        write!(out, "{letter:>MAP_CELL_WIDTH$}")?;
    }
    for row in statistics.first_row_of_shots()..Square::ROWS {
        write!(out, "\n{:4}", row + 1)?;
        for square in Square::all().filter(|square| square.row() == row) {
            let (text, look) = match statistics.shots().get(&square) {
                Some(&count) => {
                    (format!("{:.1}", 100.0 * count as f64 / goals as f64), heat(count, most))
                }
                None if square.is_goal_of(Color::Black) => ("===".to_owned(), Style::new()),
                None => ("·".to_owned(), Style::new().dim()),
            };
            write!(out, "{:>MAP_CELL_WIDTH$}", look.apply_to(text))?;
        }
    }
    writeln!(out)
}

fn heat(count: u64, most: u64) -> Style {
    match 3 * count / most {
        0 => Style::new(),
        1 => Style::new().yellow(),
        _ => Style::new().red().bold(),
    }
}
