//! A match's figures so far, for people and as JSON.

use std::fmt;

use serde_json::{Value, json};
use taka_movegen::Color;
use taka_protocol::archive::{GameResult, Termination};

use super::statistics::{Elo, Points, Results, Sprt, Verdict};
use crate::games::Outcome;

const FAULTS: [Termination; 3] = [Termination::Time, Termination::Illegal, Termination::Crash];

/// All figures are the first engine's.
pub(super) struct Standings<'a> {
    names: &'a [String; 2],
    sprt: Option<Sprt>,
    results: Results,
    /// How many games each engine lost by each of `FAULTS`.
    forfeits: [[u64; FAULTS.len()]; 2],
}

impl<'a> Standings<'a> {
    pub(super) fn new(names: &'a [String; 2], sprt: Option<Sprt>) -> Self {
        Self { names, sprt, results: Results::default(), forfeits: Default::default() }
    }

    /// Counts the next game, in which the first engine played `first`.
    pub(super) fn add(&mut self, outcome: &Outcome, first: Color) {
        self.results.add(match outcome.result() {
            GameResult::Win(winner) if winner == first => Points::Win,
            GameResult::Win(_) => Points::Loss,
            GameResult::Draw | GameResult::Unfinished => Points::Draw,
        });
        if let Outcome::Forfeited(loser, forfeit) = outcome {
            let counts = &mut self.forfeits[usize::from(*loser != first)];
            for (count, fault) in counts.iter_mut().zip(FAULTS) {
                *count += u64::from(fault == forfeit.fault.into());
            }
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.results.games()
    }

    /// Whether there is a test, and it has its verdict.
    pub(super) fn is_decided(&self) -> bool {
        self.sprt.is_some_and(|sprt| sprt.verdict(&self.results) != Verdict::Undecided)
    }

    /// The main figures on one line.
    pub(super) fn brief(&self) -> String {
        let Results { wins, draws, losses, .. } = self.results;
        let ratio = self.sprt.map(|sprt| sprt.log_likelihood_ratio(&self.results));
        let parts = [
            Some(format!("+{wins} ={draws} -{losses}")),
            self.results.score().map(percent),
            self.results.elo().map(|elo| format!("Elo {elo}")),
            ratio.map(|ratio| format!("LLR {ratio:.2}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("  ")
    }

    pub(super) fn json(&self) -> Value {
        let results = &self.results;
        let elo = results.elo();
        let forfeits = self.forfeits.map(|counts| {
            FAULTS
                .iter()
                .zip(counts)
                .map(|(fault, count)| (fault.as_str(), count))
                .collect::<Value>()
        });
        json!({
            "engines": self.names,
            "games": results.games(),
            "wins": results.wins,
            "draws": results.draws,
            "losses": results.losses,
            "score": results.score(),
            "elo": elo.map(|elo| elo.estimate),
            "elo_low": elo.and_then(|elo| elo.low),
            "elo_high": elo.and_then(|elo| elo.high),
            "pentanomial": results.pairs,
            "sprt": self.sprt.map(|sprt| json!({
                "elo0": sprt.elo0,
                "elo1": sprt.elo1,
                "llr": sprt.log_likelihood_ratio(results),
                "bound": Sprt::bound(),
                "verdict": sprt.verdict(results).to_string(),
            })),
            "forfeits": forfeits,
        })
    }

    fn write_forfeits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.forfeits.as_flattened().iter().all(|&count| count == 0) {
            return writeln!(f, "Forfeits  none");
        }
        for (name, counts) in self.names.iter().zip(self.forfeits) {
            let counts = FAULTS.iter().zip(counts).map(|(fault, count)| format!("{fault} {count}"));
            writeln!(f, "Forfeits  {name}: {}", counts.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Standings<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], results) = (self.names, &self.results);
        let Results { wins, draws, losses, pairs, .. } = results;
        writeln!(f, "{first} against {second}")?;
        writeln!(f, "Games     {}: {wins} won, {draws} drawn, {losses} lost", results.games())?;
        if let Some(score) = results.score() {
            writeln!(f, "Score     {}", percent(score))?;
        }
        if let Some(elo) = results.elo() {
            writeln!(f, "Elo       {elo}")?;
            writeln!(f, "Pairs     {pairs:?} with 0, 0.5, 1, 1.5 and 2 points")?;
        }
        if let Some(sprt @ Sprt { elo0, elo1 }) = self.sprt {
            let (verdict, ratio) = (sprt.verdict(results), sprt.log_likelihood_ratio(results));
            let bound = Sprt::bound();
            writeln!(f, "SPRT      [{elo0}, {elo1}] {verdict}: LLR {ratio:.2} of ±{bound:.2}")?;
        }
        self.write_forfeits(f)
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As whole numbers, which have no negative zero.
        let whole = |elo: f64| elo.round() as i64;
        write!(f, "{:+}", whole(self.estimate))?;
        match (self.low.map(whole), self.high.map(whole)) {
            (Some(low), Some(high)) => write!(f, " (95%: {low:+} to {high:+})"),
            (Some(low), None) => write!(f, " (95%: {low:+} or more)"),
            (None, Some(high)) => write!(f, " (95%: {high:+} or less)"),
            (None, None) => Ok(()),
        }
    }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
