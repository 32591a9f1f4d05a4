//! Who has scored what against whom under one rule set, and the ratings that follow.

use std::collections::{BTreeMap, HashMap};

use taka_movegen::Rules;
use taka_protocol::archive::GameResult;

use super::evidence::{Encounter, Novelty, points};
use super::fit::{ELO_PER_LOGIT, Fit};
use super::meeting::Meeting;
use super::player::{Player, labels};
use super::{Advantage, LeftOut, Rating, Ratings, Z_95};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pool {
    /// Each player's place in the order in which they came.
    places: HashMap<Player, u32>,
    /// By the places of whoever had the first turn, and of the other.
    meetings: HashMap<[u32; 2], Meeting>,
    left_out: LeftOut,
}

impl Pool {
    pub(crate) fn add(&mut self, game: &Encounter, novelty: Novelty) {
        let players = [&game.players[game.first], &game.players[!game.first]];
        let left_out = match points(game.result, game.first) {
            None => &mut self.left_out.unfinished,
            _ if !players.iter().all(|player| player.is_named()) => &mut self.left_out.unnamed,
            _ if players[0] == players[1] => &mut self.left_out.self_play,
            _ if novelty == Novelty::Repeat => &mut self.left_out.repeated,
            Some(scored) => {
                let earlier = match novelty {
                    Novelty::Paired(result) => result,
                    _ => GameResult::Unfinished,
                };
                let places = players.map(|player| self.place_of(player));
                let meeting = self.meetings.entry(places).or_default();
                return meeting.add(scored, points(earlier, game.first));
            }
        };
        *left_out += 1;
    }

    fn place_of(&mut self, player: &Player) -> u32 {
        self.places.get(player).copied().unwrap_or_else(|| {
            let place = self.places.len() as u32;
            self.places.insert(player.clone(), place);
            place
        })
    }

    /// An `anchor` who is not among the players fixes nobody.
    pub(crate) fn fit(&self, rules: Rules, anchor: Option<(&str, f64)>) -> Ratings {
        let Rows { names, meetings, left_out } = self.rows();
        let anchor =
            anchor.and_then(|(name, elo)| Some((names.iter().position(|it| it == name)?, elo)));
        let scores = scores(names.len(), &meetings);
        let fit = Fit::new(names.len(), meetings, anchor.map(|(row, _)| row));
        let (logits, deviations) = (fit.logits(), fit.deviations());
        let interval = |index: usize, origin: f64| {
            let elo = origin + ELO_PER_LOGIT * logits[index];
            let reach = Z_95 * ELO_PER_LOGIT * deviations[index];
            [elo, elo - reach, elo + reach]
        };
        let [elo, low, high] = interval(names.len(), 0.0);
        let advantage = Advantage { elo, low, high };
        let players = names.into_iter().enumerate().map(|(row, name)| {
            let group = fit.group_of(row);
            let anchor = anchor.filter(|&(fixed, _)| fit.group_of(fixed) == group);
            let [elo, low, high] = interval(row, anchor.map_or(0.0, |(_, elo)| elo));
            let [wins, draws, losses] = scores[row];
            Rating {
                name,
                elo,
                low,
                high,
                games: wins + draws + losses,
                wins,
                draws,
                losses,
                group,
            }
        });
        Ratings::new(rules, players.collect(), advantage, left_out)
    }

    /// Players with one label share a row: not every game tells how its engines were set up.
    fn rows(&self) -> Rows {
        let players: BTreeMap<_, _> =
            self.places.iter().map(|(player, place)| (place, player)).collect();
        let mut rows = Rows { left_out: self.left_out, ..Rows::default() };
        let mut known = HashMap::new();
        let row_of: Vec<_> = labels(players.values().copied())
            .into_iter()
            .map(|label| {
                *known.entry(label).or_insert_with_key(|label| {
                    rows.names.push(label.clone());
                    rows.names.len() as u32 - 1
                })
            })
            .collect();
        for (places, meeting) in &self.meetings {
            match places.map(|place| row_of[place as usize]) {
                [one, other] if one == other => rows.left_out.self_play += meeting.games(),
                players => rows.meetings.push((players, *meeting)),
            }
        }
        // In a fixed order, so that the same games give the same digits.
        rows.meetings.sort_unstable_by_key(|&(players, meeting)| (players, meeting));
        rows
    }
}

#[derive(Default)]
struct Rows {
    names: Vec<String>,
    meetings: Vec<([u32; 2], Meeting)>,
    left_out: LeftOut,
}

/// Each player's wins, draws and losses.
fn scores(players: usize, meetings: &[([u32; 2], Meeting)]) -> Vec<[u64; 3]> {
    let mut scores = vec![[0; 3]; players];
    for &([first, second], Meeting { wins, draws, losses, .. }) in meetings {
        for (player, counts) in [(first, [wins, draws, losses]), (second, [losses, draws, wins])] {
            scores[player as usize].iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
        }
    }
    scores
}
