//! Exact variances from a sparse factorisation of the players' part of the Hessian.
//!
//! That part is the Laplacian of the graph of meetings. Players are eliminated in order of least
//! degree, which costs next to nothing in a ladder, and the entries of the inverse that are needed
//! follow backwards by Takahashi's equations.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::hessian::Link;

/// The most entries that the elimination may visit: enough for 600 players who have all met.
const MAX_WORK: usize = 200_000_000;

/// Entries by player, in no order.
type Row = Vec<(usize, f64)>;

/// The factors, as one step for each player.
pub(super) struct Elimination(Vec<Step>);

struct Step {
    player: usize,
    /// The player's variance if all who are left were held. The last of a group is held itself.
    variance: f64,
    /// How far the player follows each of those who are left. The shares sum to 1.
    shares: Row,
}

impl Elimination {
    /// `None` if too many players are tied to each other.
    pub(super) fn new(players: usize, links: &[Link]) -> Option<Self> {
        let mut scratch = vec![0.0; players];
        let mut rows = rows(players, links, &mut scratch);
        let degrees = rows.iter().enumerate().map(|(player, row)| Reverse((row.len(), player)));
        let mut queue: BinaryHeap<_> = degrees.collect();
        let (mut steps, mut is_done, mut work) = (Vec::new(), vec![false; players], 0);
        while let Some(Reverse((degree, player))) = queue.pop() {
            if degree != rows[player].len() || std::mem::replace(&mut is_done[player], true) {
                continue;
            }
            let step = Step::new(player, &std::mem::take(&mut rows[player]));
            for &(other, share) in &step.shares {
                work += rows[other].len() + degree;
                step.pass_on(other, share, &mut rows[other], &mut scratch);
                queue.push(Reverse((rows[other].len(), other)));
            }
            // Its neighbours are now all tied to each other, which alone will take this much.
            if work.saturating_add(degree.saturating_pow(3) / 3 * 2) > MAX_WORK {
                return None;
            }
            steps.push(step);
        }
        Some(Self(steps))
    }

    /// The inverse times `vector`.
    pub(super) fn solve(&self, mut vector: Vec<f64>) -> Vec<f64> {
        for Step { player, shares, .. } in &self.0 {
            for &(other, share) in shares {
                vector[other] += share * vector[*player];
            }
        }
        for Step { player, variance, shares } in self.0.iter().rev() {
            let followed: f64 = shares.iter().map(|&(other, share)| share * vector[other]).sum();
            vector[*player] = variance * vector[*player] + followed;
        }
        vector
    }

    /// The diagonal of the inverse.
    pub(super) fn variances(&self) -> Vec<f64> {
        let players = self.0.len();
        let (mut variances, mut covariances) = (vec![0.0; players], vec![Row::new(); players]);
        let (mut weights, mut sums) = (vec![0.0; players], vec![0.0; players]);
        for Step { player, variance, shares } in self.0.iter().rev() {
            for &(other, share) in shares {
                (weights[other], sums[other]) = (share, share * variances[other]);
            }
            // Of any two of them, the one who went first has their covariance.
            for &(one, share) in shares {
                for &(other, covariance) in &covariances[one] {
                    sums[one] += weights[other] * covariance;
                    sums[other] += share * covariance;
                }
            }
            let inherited: f64 = shares.iter().map(|&(other, share)| share * sums[other]).sum();
            variances[*player] = variance + inherited;
            covariances[*player] = shares.iter().map(|&(other, _)| (other, sums[other])).collect();
            for &(other, _) in shares {
                weights[other] = 0.0;
            }
        }
        variances
    }
}

impl Step {
    fn new(player: usize, row: &Row) -> Self {
        let total: f64 = row.iter().map(|(_, weight)| weight).sum();
        let shares = row.iter().map(|&(other, weight)| (other, weight / total)).collect();
        Self { player, variance: if row.is_empty() { 0.0 } else { total.recip() }, shares }
    }

    /// Replaces the tie of `neighbour` to this player by ties to the player's other neighbours.
    fn pass_on(&self, neighbour: usize, share: f64, row: &mut Row, scratch: &mut [f64]) {
        row.retain(|&(other, _)| other != self.player);
        let others = self.shares.iter().filter(|&&(other, _)| other != neighbour);
        let weight = share / self.variance;
        add_to(row, others.map(|&(other, share)| (other, weight * share)), scratch);
    }
}

fn rows(players: usize, links: &[Link], scratch: &mut [f64]) -> Vec<Row> {
    let mut ties = vec![Row::new(); players];
    for &Link { players: [one, other], weight } in links {
        ties[one as usize].push((other as usize, weight));
        ties[other as usize].push((one as usize, weight));
    }
    let summed = |ties: Row| {
        let mut row = Row::new();
        add_to(&mut row, ties.into_iter(), scratch);
        row
    };
    ties.into_iter().map(summed).collect()
}

/// Adds positive entries to a row. `scratch` is all zeros before and after.
fn add_to(row: &mut Row, entries: impl Iterator<Item = (usize, f64)> + Clone, scratch: &mut [f64]) {
    // No tie is lost to underflow, which would cut a group in two.
    entries.clone().for_each(|(other, weight)| scratch[other] += weight.max(f64::MIN_POSITIVE));
    for (other, weight) in row.iter_mut() {
        *weight += std::mem::take(&mut scratch[*other]);
    }
    let new = entries.map(|(other, _)| (other, std::mem::take(&mut scratch[other])));
    row.extend(new.filter(|&(_, weight)| weight > 0.0));
}
