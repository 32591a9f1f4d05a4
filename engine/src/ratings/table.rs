//! The fitted ratings, as a table and as JSON.

use std::collections::HashMap;
use std::fmt;

use serde::{Serialize, Serializer};
use taka_movegen::Rules;

use super::LeftOut;

/// Longer names stand out of their column, and do not widen it.
const MAX_NAME_WIDTH: usize = 40;

/// Every player's rating under one rule set, with those under any others. It displays as tables,
/// and serialises as `taka rate --json` prints it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Ratings {
    players: Vec<Rating>,
    advantage: Advantage,
    groups: Vec<Vec<String>>,
    games: u64,
    left_out: LeftOut,
    #[serde(rename = "rule_set", serialize_with = "as_text")]
    rules: Rules,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_sets: Vec<Ratings>,
}

/// One player's rating.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The name, followed by what sets the player apart from any engine of the same name.
    pub name: String,
    /// The likeliest rating.
    pub elo: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
    /// The number of rated games.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The games drawn.
    pub draws: u64,
    /// The games lost.
    pub losses: u64,
    /// The player's place in [`Ratings::groups`], from 0.
    pub group: usize,
}

/// What the first turn is worth to whoever has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Advantage {
    /// The likeliest value.
    pub elo: f64,
    /// The lower end of its 95% interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Ratings {
    /// Sorts the players, and numbers their groups afresh in that order.
    pub(super) fn new(
        rules: Rules,
        mut players: Vec<Rating>,
        advantage: Advantage,
        left_out: LeftOut,
    ) -> Self {
        players.sort_by(|a, b| b.elo.total_cmp(&a.elo).then_with(|| a.name.cmp(&b.name)));
        let (mut groups, mut numbers) = (Vec::new(), HashMap::new());
        for player in &mut players {
            player.group = *numbers.entry(player.group).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[player.group].push(player.name.clone());
        }
        let games = players.iter().map(|player| player.games).sum::<u64>() / 2;
        Self { players, advantage, groups, games, left_out, rules, other_sets: Vec::new() }
    }

    pub(super) fn with_other_sets(self, other_sets: Vec<Self>) -> Self {
        Self { other_sets, ..self }
    }

    /// The rule set that these figures are for.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The ratings under each other rule set.
    pub fn other_sets(&self) -> &[Self] {
        &self.other_sets
    }

    pub(crate) fn sets(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.other_sets)
    }

    /// The players, best first.
    pub fn players(&self) -> &[Rating] {
        &self.players
    }

    /// What the first turn is worth.
    pub fn advantage(&self) -> Advantage {
        self.advantage
    }

    /// The names in each group of players who are joined by games, directly or through others.
    /// Ratings of different groups cannot be compared.
    pub fn groups(&self) -> &[Vec<String>] {
        &self.groups
    }

    /// The number of rated games.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games that are not rated.
    pub fn left_out(&self) -> LeftOut {
        self.left_out
    }

    fn write_table(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widths = self.players.iter().map(|player| player.name.chars().count());
        let width = widths.fold("Player".len(), usize::max).min(MAX_NAME_WIDTH);
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|player| player.group);
        for group in players.chunk_by(|a, b| a.group == b.group) {
            if self.groups.len() > 1 {
                let (number, groups) = (group[0].group + 1, self.groups.len());
                writeln!(f, "Group {number} of {groups}, which never met the others")?;
            }
            writeln!(f, "   #  {:width$}    Elo    95% interval    Games   Score", "Player")?;
            for (rank, player) in (1..).zip(group) {
                let Rating { name, games, wins, draws, .. } = player;
                let [elo, low, high] = [player.elo, player.low, player.high].map(whole);
                let score = 100.0 * (*wins as f64 + *draws as f64 / 2.0) / *games as f64;
                write!(f, "{rank:4}  {name:width$}  {elo:5}  {low:5} to {high:5}")?;
                writeln!(f, "  {games:7}  {score:5.1}%")?;
            }
        }
        let Advantage { elo, low, high } = self.advantage;
        let [elo, low, high] = [elo, low, high].map(whole);
        writeln!(f, "The first turn is worth {elo:+} Elo (95%: {low:+} to {high:+})")
    }
}

impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.other_sets.is_empty() {
            return self.write_table(f);
        }
        for (index, set) in self.sets().filter(|set| set.games > 0).enumerate() {
            writeln!(f, "{}Under the rules \"{}\"", if index == 0 { "" } else { "\n" }, set.rules)?;
            set.write_table(f)?;
        }
        Ok(())
    }
}

fn as_text<S: Serializer>(rules: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(rules)
}

/// As a whole number, which has no negative zero.
fn whole(elo: f64) -> i64 {
    elo.round() as i64
}
