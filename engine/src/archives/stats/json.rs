//! The statistics as JSON.

use serde_json::{Value, json};
use taka_movegen::Rules;

use super::balance::Cell;
use super::{Balance, Counts, Estimate, Lengths, RESULTS, Statistics};

const MAX_OPENINGS: usize = 20;

pub(super) fn report(statistics: &Statistics) -> Value {
    let mut report = of_one_set(statistics);
    report["rules"] =
        statistics.sets().map(|(_, set)| (set.rules.to_string(), set.games())).collect();
    if !statistics.other_sets.is_empty() {
        report["other_sets"] = statistics.other_sets().map(of_one_set).collect();
    }
    report["balance"] = balance(&Balance::of(statistics));
    report
}

fn balance(balance: &Balance) -> Value {
    let column = |(place, (rules, games)): (usize, &(Rules, u64))| {
        let mut column = json!({ "rule_set": rules.to_string(), "games": games });
        for (measure, cells) in &balance.rows {
            column[measure.key()] = cells[place].map(cell).into();
        }
        column
    };
    balance.sets.iter().enumerate().map(column).collect()
}

fn cell(Cell { estimate, p_value, differs }: Cell) -> Value {
    let mut cell = share(Some(estimate));
    if let Some(p_value) = p_value {
        (cell["p"], cell["differs"]) = (p_value.into(), differs.into());
    }
    cell
}

fn of_one_set(statistics: &Statistics) -> Value {
    let sample = &statistics.sample;
    let results = || ["white_wins", "black_wins", "draws", "unfinished"].into_iter().zip(RESULTS);
    let counts = results().map(|(name, result)| (name, sample.all.count(result)));
    let shares = results().map(|(name, result)| (name, share(sample.share(result))));
    let openings = statistics.openings.ranked().into_iter().take(MAX_OPENINGS);
    json!({
        "games": statistics.games(),
        "turns": statistics.turns(),
        "duplicates": statistics.duplicates(),
        "repeated": sample.all.games() - sample.new.games(),
        "results": counts.collect::<Value>(),
        "shares": shares.collect::<Value>(),
        "white_score": share(sample.white_score()),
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
        "rule_set": statistics.rules.to_string(),
    })
}

fn share(share: Option<Estimate>) -> Value {
    share
        .map(
            |Estimate { value, low, high, .. }| json!({ "value": value, "low": low, "high": high }),
        )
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
