//! The statistics as one HTML page, with no script and nothing to fetch.

mod plots;

use std::fmt::{self, Display, Formatter};

use super::{Balance, Counts, Estimate, LengthSummary, RESULTS, Statistics};
use crate::diagram::Escaped;

const STYLE: &str = include_str!("page.css");

/// The most rows in a chart of names.
const MAX_ROWS: usize = 12;

pub(super) fn write(statistics: &Statistics, title: &str, f: &mut Formatter<'_>) -> fmt::Result {
    let title = Escaped(title);
    writeln!(f, "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(f, r#"<meta name="viewport" content="width=device-width, initial-scale=1">"#)?;
    writeln!(f, "<title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>")?;
    writeln!(f, "<main>")?;
    balance(&Balance::of(statistics), f)?;
    for (heading, set) in statistics.sets() {
        if let Some(heading) = heading {
            writeln!(f, "<h2>{}</h2>", Escaped(&heading))?;
        }
        writeln!(f, "<p>{}</p>\n<div class=\"charts\">", set.summary())?;
        charts(set, f)?;
        writeln!(f, "</div>")?;
    }
    writeln!(f, "</main>\n</html>")
}

fn charts(statistics: &Statistics, f: &mut Formatter<'_>) -> fmt::Result {
    results(statistics, f)?;
    lengths(statistics, f)?;
    elo_over_time(statistics, f)?;
    ranking("Kinds of action", &statistics.turn_kinds(), f)?;
    ranking("Turns that scored", &statistics.goal_kinds(), f)?;
    if !statistics.shots().is_empty() {
        let note = "In percent, with Black's mirrored into this end";
        section("Where goals come from", note, f, |f| plots::shot_map(statistics, f))?;
    }
    ranking("Endings", statistics.endings(), f)?;
    ranking("Openings", statistics.openings(), f)
}

fn section(
    title: &str,
    note: &str,
    f: &mut Formatter<'_>,
    body: impl FnOnce(&mut Formatter<'_>) -> fmt::Result,
) -> fmt::Result {
    writeln!(f, "<section>\n<h2>{}</h2>\n<p>{}</p>", Escaped(title), Escaped(note))?;
    body(f)?;
    writeln!(f, "</section>")
}

fn balance(balance: &Balance, f: &mut Formatter<'_>) -> fmt::Result {
    let legend = balance.legend().map(|legend| format!(". {legend}")).unwrap_or_default();
    section("Balance", &format!("With 95% intervals{legend}"), f, |f| {
        write!(f, r#"<div class="balance" tabindex="0"><table><tr><td>"#)?;
        for &(rules, _) in &balance.sets {
            write!(f, r#"<th scope="col">{}"#, Balance::heading(rules).join("<br>"))?;
        }
        write!(f, "\n<tr><th scope=\"row\">Games")?;
        balance.sets.iter().try_for_each(|(_, games)| write!(f, "<td>{games}"))?;
        for (measure, cells) in &balance.rows {
            write!(f, "\n<tr><th scope=\"row\">{}", measure.label())?;
            for [value, interval] in cells.iter().map(|&cell| measure.shown(cell)) {
                write!(f, "<td>{value}<small>{interval}</small>")?;
            }
        }
        writeln!(f, "\n</table></div>")
    })
}

fn results(statistics: &Statistics, f: &mut Formatter<'_>) -> fmt::Result {
    let sample = statistics.sample();
    let score = sample.white_score().map(|Estimate { value, low, high, .. }| {
        let [value, low, high] = [value, low, high].map(|part| 100.0 * part);
        format!(". White scores {value:.1}% ({low:.1} to {high:.1})")
    });
    section("Results", &format!("With 95% intervals{}", score.unwrap_or_default()), f, |f| {
        writeln!(f, "<table>")?;
        for (label, result) in
            ["White wins", "Black wins", "Draws", "Unfinished"].iter().zip(RESULTS)
        {
            let Some(share) = sample.share(result) else { continue };
            row(
                label,
                sample.all.count(result),
                statistics.games(),
                plots::bar(share.value, Some(share)),
                f,
            )?;
        }
        writeln!(f, "</table>")
    })
}

fn lengths(statistics: &Statistics, f: &mut Formatter<'_>) -> fmt::Result {
    let Some(LengthSummary { shortest, median, mean, longest }) = statistics.lengths().summary()
    else {
        return Ok(());
    };
    let note = format!("{shortest} to {longest} turns, median {median}, mean {mean:.1}");
    section("Lengths", &note, f, |f| plots::histogram(&statistics.lengths().histogram(), f))
}

fn elo_over_time(statistics: &Statistics, f: &mut Formatter<'_>) -> fmt::Result {
    for (players, timeline) in statistics.timelines.matches() {
        let ratings = timeline.ratings();
        let Some(last) = ratings.last() else { continue };
        let [elo, low, high] = [last.elo, last.low, last.high].map(|elo| elo.round() as i64);
        let note = format!("{elo:+} after {} games (95%: {low:+} to {high:+})", last.games);
        section(&format!("Elo of {players}"), &note, f, |f| plots::elo(&ratings, f))?;
    }
    Ok(())
}

fn ranking(title: &str, counts: &Counts, f: &mut Formatter<'_>) -> fmt::Result {
    let (ranked, total) = (counts.ranked(), counts.total());
    let Some(&(_, most)) = ranked.first() else { return Ok(()) };
    let note = match ranked.len() {
        ..=MAX_ROWS => format!("{total} in all"),
        distinct => format!("The {MAX_ROWS} commonest of {distinct}"),
    };
    section(title, &note, f, |f| {
        writeln!(f, "<table>")?;
        for &(label, count) in ranked.iter().take(MAX_ROWS) {
            row(label, count, total, plots::bar(count as f64 / most as f64, None), f)?;
        }
        writeln!(f, "</table>")
    })
}

fn row(
    label: &str,
    count: u64,
    total: u64,
    bar: impl Display,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let (label, percent) = (Escaped(label), 100.0 * count as f64 / total as f64);
    writeln!(f, r#"<tr><th scope="row">{label}<td>{count}<td>{percent:.1}%<td>{bar}"#)
}
