//! The page's drawings, as inline SVG. No user's text goes into them.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;

use taka_movegen::{Color, Square};

use crate::archives::stats::{Estimate, Statistics};
use crate::ratings::Rating;

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 240.0;

/// The edges of the area inside a drawing's labels.
const LEFT: f64 = 44.0;
const RIGHT: f64 = WIDTH - 20.0;
const TOP: f64 = 18.0;
const BOTTOM: f64 = HEIGHT - 22.0;

/// The line on which the labels under a drawing stand.
const FOOT: f64 = HEIGHT - 4.0;

/// What moves a label down so that its middle, and not its baseline, is at a given height.
const HALF_LETTER: f64 = 4.0;

const MAX_TICKS: f64 = 6.0;

/// A bar that fills `part` of its cell, with a line over an interval.
pub(super) fn bar(part: f64, interval: Option<Estimate>) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, r#"<svg aria-hidden="true">"#)?;
        write!(f, r#"<rect class="bar" height="100%" width="{:.1}%"/>"#, 100.0 * part)?;
        if let Some([low, high]) = interval.map(|it| [100.0 * it.low, 100.0 * it.high]) {
            write!(
                f,
                r#"<line class="whisker" x1="{low:.1}%" x2="{high:.1}%" y1="50%" y2="50%"/>"#
            )?;
        }
        write!(f, "</svg>")
    })
}

pub(super) fn histogram(
    bins: &[(RangeInclusive<usize>, u64)],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let most = bins.iter().map(|&(_, games)| games).max().unwrap_or(1);
    let width = (RIGHT - LEFT) / bins.len() as f64;
    open("The number of games of each length", f)?;
    for (index, (turns, games)) in bins.iter().enumerate() {
        let left = LEFT + width * index as f64;
        let height = (BOTTOM - TOP) * *games as f64 / most as f64;
        rectangle(r#"class="bar""#, [left + 1.0, BOTTOM - height, width - 2.0, height], f)?;
        label("figure", [left + width / 2.0, BOTTOM - height - HALF_LETTER], games, f)?;
        let is_one_length = turns.start() == turns.end();
        label("", [if is_one_length { left + width / 2.0 } else { left }, FOOT], turns.start(), f)?;
    }
    writeln!(f, "</svg>")
}

pub(super) fn shot_map(statistics: &Statistics, f: &mut Formatter<'_>) -> fmt::Result {
    let (shots, first_row) = (statistics.shots(), statistics.first_row_of_shots());
    let (goals, most) = (shots.values().sum::<u64>(), shots.values().copied().max().unwrap_or(1));
    let width = (RIGHT - LEFT) / f64::from(Square::COLUMNS);
    let height = (BOTTOM - TOP) / f64::from(Square::ROWS - first_row);
    open("The share of the goals that were shot from each square", f)?;
    for square in Square::all().filter(|square| square.row() >= first_row) {
        let left = LEFT + width * f64::from(square.column());
        let top = TOP + height * f64::from(square.row() - first_row);
        let (cell, middle) = ([left, top, width, height], top + height / 2.0 + HALF_LETTER);
        rectangle(r#"class="grid""#, cell, f)?;
        if let Some(&count) = shots.get(&square) {
            // Never so dark that the figure cannot be read.
            let opacity = 0.05 + 0.55 * count as f64 / most as f64;
            rectangle(format_args!(r#"class="bar" opacity="{opacity:.2}""#), cell, f)?;
            let percent = format!("{:.1}", 100.0 * count as f64 / goals as f64);
            label("figure", [left + width / 2.0, middle], percent, f)?;
        } else if square.is_goal_of(Color::Black) {
            label("", [left + width / 2.0, middle], "goal", f)?;
        }
        if square.column() == 0 {
            label("end", [LEFT - 6.0, middle], square.row() + 1, f)?;
        }
        if square.row() == first_row {
            label("", [left + width / 2.0, FOOT], char::from(b'a' + square.column()), f)?;
        }
    }
    writeln!(f, "</svg>")
}

/// A rating over the games, in the band of its interval.
pub(super) fn elo(ratings: &[Rating], f: &mut Formatter<'_>) -> fmt::Result {
    // The first intervals are so wide that they would flatten the rest, so they run off the plot.
    let settled = &ratings[ratings.len() / 5..];
    let low = settled.iter().map(|rating| rating.low).fold(0.0, f64::min);
    let high = settled.iter().map(|rating| rating.high).fold(1.0, f64::max);
    let games = ratings.last().map_or(1.0, |last| last.games as f64);
    let x = |game: f64| LEFT + (RIGHT - LEFT) * game / games;
    let y = |elo: f64| BOTTOM - (BOTTOM - TOP) * (elo.clamp(low, high) - low) / (high - low);
    open("The Elo after each number of games, with its 95% interval", f)?;
    for elo in ticks(low, high) {
        writeln!(f, r#"<path class="grid" d="M{LEFT} {:.1}H{RIGHT}"/>"#, y(elo))?;
        label("end", [LEFT - 6.0, y(elo) + HALF_LETTER], elo as i64, f)?;
    }
    for game in ticks(0.0, games) {
        label("", [x(game), FOOT], game as u64, f)?;
    }
    let point = |rating: &Rating, elo| format!("{:.1},{:.1} ", x(rating.games as f64), y(elo));
    let lower = ratings.iter().rev().map(|it| point(it, it.low));
    let band: String = ratings.iter().map(|it| point(it, it.high)).chain(lower).collect();
    let curve: String = ratings.iter().map(|it| point(it, it.elo)).collect();
    writeln!(f, r#"<polygon class="band" points="{band}"/>"#)?;
    writeln!(f, r#"<polyline class="curve" points="{curve}"/></svg>"#)
}

/// A few round, whole numbers from `low` to `high`.
fn ticks(low: f64, high: f64) -> impl Iterator<Item = f64> {
    let mut steps =
        (0..f64::MAX_10_EXP).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)));
    let step = steps.find(|step| (high - low) / step < MAX_TICKS).unwrap_or(f64::MAX);
    ((low / step).ceil() as i64..=(high / step).floor() as i64).map(move |it| it as f64 * step)
}

fn open(description: &str, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{description}">"#)
}

fn rectangle(
    look: impl Display,
    [x, y, width, height]: [f64; 4],
    f: &mut Formatter<'_>,
) -> fmt::Result {
    writeln!(f, r#"<rect {look} x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}"/>"#)
}

fn label(class: &str, [x, y]: [f64; 2], text: impl Display, f: &mut Formatter<'_>) -> fmt::Result {
    writeln!(f, r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{text}</text>"#)
}
