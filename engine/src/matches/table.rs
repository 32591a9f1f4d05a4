//! A tournament's cross table.

use std::fmt;
use std::iter;

use super::Standings;
use super::report::won_drawn_lost;

/// What stands where two players have not met.
const NO_GAMES: &str = ".";

/// The games of each player against each other one, with the best rated first.
pub(super) struct CrossTable<'a> {
    names: Vec<&'a str>,
    /// What the player of the row won, drew and lost against that of the column.
    cells: Vec<Vec<String>>,
}

impl<'a> CrossTable<'a> {
    /// The table of the players at the places in `order`, which holds them all.
    pub(super) fn new(standings: &'a Standings, order: &[usize]) -> Self {
        let mut by_place = vec![vec![NO_GAMES.to_owned(); order.len()]; order.len()];
        for pairing in standings.pairings().iter().filter(|pairing| pairing.games() > 0) {
            let [first, second] = pairing.players();
            let (wins, draws, losses) = (pairing.wins(), pairing.draws(), pairing.losses());
            by_place[first][second] = won_drawn_lost(wins, draws, losses);
            by_place[second][first] = won_drawn_lost(losses, draws, wins);
        }
        let row =
            |&place: &usize| order.iter().map(|&other| by_place[place][other].clone()).collect();
        Self {
            names: order.iter().map(|&place| standings.names()[place].as_str()).collect(),
            cells: order.iter().map(row).collect(),
        }
    }
}

impl fmt::Display for CrossTable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HEADING: &str = "Player";
        let name_width = widest(self.names.iter().copied().chain(iter::once(HEADING)));
        let cell_width = widest(self.cells.iter().flatten().map(String::as_str));
        write!(f, "   #  {HEADING:name_width$}")?;
        (1..=self.names.len()).try_for_each(|rank| write!(f, "  {rank:cell_width$}"))?;
        for (rank, (name, cells)) in (1..).zip(self.names.iter().zip(&self.cells)) {
            write!(f, "\n{rank:4}  {name:name_width$}")?;
            cells.iter().try_for_each(|cell| write!(f, "  {cell:>cell_width$}"))?;
        }
        writeln!(f)
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> usize {
    texts.map(|text| text.chars().count()).max().unwrap_or_default()
}
