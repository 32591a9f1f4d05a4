//! Prints the standings as text and as JSON.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use taka_protocol::archive::Termination;

use super::table::CrossTable;
use super::{Elo, Pairing, Sprt, Standings};
use crate::games::Fault;

/// How many players the one line about a tournament names.
const LEADERS: usize = 3;

impl Standings {
    /// The main figures on one line.
    pub fn brief(&self) -> String {
        let [pairing] = self.pairings() else { return self.leaders() };
        let parts = [
            Some(won_drawn_lost(pairing.wins(), pairing.draws(), pairing.losses())),
            pairing.score().map(percent),
            pairing.elo().map(|elo| format!("Elo {elo}")),
            self.sprt.map(|test| format!("LLR {:.2}", pairing.log_likelihood_ratio(test))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("  ")
    }

    /// The players with the best scores.
    fn leaders(&self) -> String {
        let (mut points, mut games) =
            (vec![0.0; self.names().len()], vec![0.0; self.names().len()]);
        for pairing in self.pairings() {
            let Some(score) = pairing.score() else { continue };
            for (place, share) in pairing.players().into_iter().zip([score, 1.0 - score]) {
                points[place] += share * pairing.games() as f64;
                games[place] += pairing.games() as f64;
            }
        }
        let have_played = (0..games.len()).filter(|&place| games[place] > 0.0);
        let mut scores: Vec<_> =
            have_played.map(|place| (place, points[place] / games[place])).collect();
        scores.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        let shown =
            |&(place, score): &(usize, f64)| format!("{} {}", self.names()[place], percent(score));
        scores.iter().take(LEADERS).map(shown).collect::<Vec<_>>().join("  ")
    }

    fn pairing_json(&self, pairing: &Pairing) -> Value {
        let elo = pairing.elo();
        json!({
            "engines": pairing.players().map(|place| &self.names()[place]),
            "games": pairing.games(),
            "wins": pairing.wins(),
            "draws": pairing.draws(),
            "losses": pairing.losses(),
            "score": pairing.score(),
            "elo": elo.map(|elo| elo.estimate),
            "elo_low": elo.and_then(|elo| elo.low),
            "elo_high": elo.and_then(|elo| elo.high),
            "pentanomial": pairing.pentanomial(),
        })
    }

    fn duel_json(&self, pairing: &Pairing) -> Value {
        let mut json = self.pairing_json(pairing);
        json["sprt"] = json!(self.sprt.map(|test| json!({
            "elo0": test.elo0,
            "elo1": test.elo1,
            "llr": pairing.log_likelihood_ratio(test),
            "bound": Sprt::bound(),
            "verdict": pairing.verdict(test).to_string(),
        })));
        json
    }

    fn tournament_json(&self) -> Value {
        let ratings = self.ratings();
        let pairings = self.pairings().iter().map(|pairing| self.pairing_json(pairing));
        json!({
            "format": self.format.to_string(),
            "engines": self.names(),
            "games": self.games(),
            "players": ratings.players(),
            "advantage": ratings.advantage(),
            "pairings": pairings.collect::<Value>(),
        })
    }

    fn forfeits_json(&self) -> Value {
        let of_one = |place| self.forfeits_by_name(place).collect::<Value>();
        (0..self.names().len()).map(of_one).collect()
    }

    fn forfeits_by_name(&self, place: usize) -> impl Iterator<Item = (&'static str, u64)> {
        let name = |fault| Termination::from(fault).as_str();
        Fault::ALL.map(|fault| (name(fault), self.forfeits(place, fault))).into_iter()
    }

    fn write_duel(&self, pairing: &Pairing, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = pairing.players().map(|place| &self.names()[place]);
        let (wins, draws, losses) = (pairing.wins(), pairing.draws(), pairing.losses());
        writeln!(f, "{first} against {second}")?;
        writeln!(f, "Games     {}: {wins} won, {draws} drawn, {losses} lost", pairing.games())?;
        if let Some(score) = pairing.score() {
            writeln!(f, "Score     {}", percent(score))?;
        }
        if let Some(elo) = pairing.elo() {
            writeln!(f, "Elo       {elo}")?;
            writeln!(f, "Pairs     {:?} with 0, 0.5, 1, 1.5 and 2 points", pairing.pentanomial())?;
        }
        let Some(test) = self.sprt else { return Ok(()) };
        let (verdict, ratio) = (pairing.verdict(test), pairing.log_likelihood_ratio(test));
        let (elo0, elo1, bound) = (test.elo0, test.elo1, Sprt::bound());
        writeln!(f, "SPRT      [{elo0}, {elo1}] {verdict}: LLR {ratio:.2} of ±{bound:.2}")
    }

    fn write_tournament(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (names, ratings) = (self.names(), self.ratings());
        writeln!(f, "A {} of {} players", self.format, names.len())?;
        writeln!(f, "Games     {}", self.games())?;
        if self.games() == 0 {
            return Ok(());
        }
        let rank = |name: &str| ratings.players().iter().position(|player| player.name == name);
        let mut order: Vec<_> = (0..names.len()).collect();
        order.sort_by_cached_key(|&place| rank(&names[place]).unwrap_or(usize::MAX));
        writeln!(f, "\n{}\n{ratings}", CrossTable::new(self, &order))
    }

    fn write_forfeits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts = (0..self.names().len()).flat_map(|place| self.forfeits_by_name(place));
        if counts.all(|(_, count)| count == 0) {
            return writeln!(f, "Forfeits  none");
        }
        for (place, name) in self.names().iter().enumerate() {
            let counts =
                self.forfeits_by_name(place).map(|(kind, count)| format!("{kind} {count}"));
            writeln!(f, "Forfeits  {name}: {}", counts.collect::<Vec<_>>().join(", "))?;
        }
        Ok(())
    }
}

impl Serialize for Standings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut json = match self.pairings() {
            [pairing] => self.duel_json(pairing),
            _ => self.tournament_json(),
        };
        json["forfeits"] = self.forfeits_json();
        if let repeats @ 1.. = self.repeated_pairs() {
            json["repeated_pairs"] = repeats.into();
        }
        json.serialize(serializer)
    }
}

impl fmt::Display for Standings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.pairings() {
            [pairing] => self.write_duel(pairing, f)?,
            _ => self.write_tournament(f)?,
        }
        if let repeats @ 1.. = self.repeated_pairs() {
            writeln!(f, "Repeats   {repeats} of the pairs, which count in the score only")?;
        }
        self.write_forfeits(f)
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+}", whole(self.estimate))?;
        match (self.low.map(whole), self.high.map(whole)) {
            (Some(low), Some(high)) => write!(f, " (95%: {low:+} to {high:+})"),
            (Some(low), None) => write!(f, " (95%: {low:+} or more)"),
            (None, Some(high)) => write!(f, " (95%: {high:+} or less)"),
            (None, None) => Ok(()),
        }
    }
}

/// As a whole number, which has no negative zero.
fn whole(elo: f64) -> i64 {
    elo.round() as i64
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub(super) fn won_drawn_lost(wins: u64, draws: u64, losses: u64) -> String {
    format!("+{wins} ={draws} -{losses}")
}
