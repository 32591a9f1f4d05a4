//! The figures for programs.

use serde_json::{Value, json};
use taka_movegen::Color;

use super::Statistics;
use super::figures::{Counts, Lengths, Share};

const MOST_OPENINGS: usize = 20;

pub(super) fn report(statistics: &Statistics) -> Value {
    let results = &statistics.results;
    let counts = [
        ("white_wins", results.wins.white),
        ("black_wins", results.wins.black),
        ("draws", results.draws),
        ("unfinished", results.unfinished),
    ];
    let shares =
        counts.map(|(name, count)| (name, share(Share::of(count as f64, statistics.games()))));
    let openings = statistics.openings.ranked().into_iter().take(MOST_OPENINGS);
    json!({
        "games": statistics.games(),
        "turns": statistics.turns(),
        "duplicates": statistics.duplicates(),
        "results": Value::from_iter(counts),
        "shares": Value::from_iter(shares),
        "white_score": share(results.score(Color::White)),
        "lengths": lengths(&statistics.lengths),
        "endings": object(&statistics.endings),
        "openings": {
            "distinct": statistics.openings.distinct(),
            "commonest": openings.collect::<Value>(),
        },
        "turn_kinds": object(&statistics.turn_kinds()),
        "goals": {
            "kinds": object(&statistics.goal_kinds()),
            "from": statistics.shots.iter().map(|(square, &count)| (square.to_string(), count)).collect::<Value>(),
        },
        "rules": statistics.rule_sets.to_json(),
    })
}

fn share(share: Option<Share>) -> Value {
    share
        .map(|Share { value, low, high }| json!({ "value": value, "low": low, "high": high }))
        .into()
}

fn lengths(lengths: &Lengths) -> Value {
    let Some(summary) = lengths.summary() else { return Value::Null };
    let bins = lengths.histogram().into_iter();
    let bins =
        bins.map(|(bin, games)| json!({ "from": bin.start(), "to": bin.end(), "games": games }));
    json!({
        "min": summary.shortest,
        "median": summary.median,
        "mean": summary.mean,
        "max": summary.longest,
        "histogram": bins.collect::<Value>(),
    })
}

fn object(counts: &Counts) -> Value {
    counts.ranked().into_iter().collect()
}
