//! How uncertain each rating is, and from where it is measured.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::curvature::{Curvature, Link, dot};

/// Up to this many players, each one's variance is solved for. More would take too long, and their
/// variances are estimated from [`SAMPLES`] solutions instead.
const MOST_EXACT_PLAYERS: usize = 400;

const SAMPLES: u64 = 48;

const EXACT_TOLERANCE: f64 = 1e-5;
const SAMPLE_TOLERANCE: f64 = 1e-3;

/// The groups of players who are joined by games, and the zero of each: its anchor, or its mean.
pub(super) struct Origins {
    /// For each player.
    groups: Vec<usize>,
    /// For each player, their share in their group's zero.
    shares: Vec<f64>,
    anchor: Option<usize>,
}

impl Origins {
    pub(super) fn new(
        players: usize,
        meetings: impl Iterator<Item = [u32; 2]>,
        anchor: Option<usize>,
    ) -> Self {
        let groups = groups(players, meetings);
        let mut sizes = vec![0.0; players];
        for &group in &groups {
            sizes[group] += 1.0;
        }
        let share = |(player, &group): (usize, &usize)| match anchor {
            Some(anchor) if groups[anchor] == group => f64::from(player == anchor),
            _ => 1.0 / sizes[group],
        };
        Self { shares: groups.iter().enumerate().map(share).collect(), groups, anchor }
    }

    /// A number that only the players of one group have in common.
    pub(super) fn group_of(&self, player: usize) -> usize {
        self.groups[player]
    }

    /// Measures each player's logit from the zero of their group.
    pub(super) fn shift(&self, logits: &mut [f64]) {
        let mut zeros = vec![0.0; self.groups.len()];
        for ((&group, share), logit) in self.groups.iter().zip(&self.shares).zip(&*logits) {
            zeros[group] += share * logit;
        }
        self.groups.iter().zip(logits).for_each(|(&group, logit)| *logit -= zeros[group]);
    }

    /// The weights by which the logits sum to the shifted one at `index`.
    fn contrast(&self, index: usize) -> Vec<f64> {
        let own = self.groups.get(index);
        let players = self.groups.iter().zip(&self.shares);
        let weights = players.map(|(group, share)| if Some(group) == own { -share } else { 0.0 });
        let mut weights: Vec<f64> = weights.chain([0.0]).collect();
        weights[index] += 1.0;
        weights
    }
}

/// The variance of each shifted logit, if no games were drawn.
pub(super) fn variances(curvature: &Curvature, origins: &Origins) -> Vec<f64> {
    let players = origins.groups.len();
    let exact = |index| {
        let contrast = origins.contrast(index);
        dot(&contrast, &curvature.solve(&contrast, EXACT_TOLERANCE))
    };
    let mut variances = if players <= MOST_EXACT_PLAYERS {
        (0..players).into_par_iter().map(exact).collect()
    } else {
        estimated(curvature, origins)
    };
    variances.push(exact(players));
    variances
}

/// Shakes the fit with noise as strong as that of the games, and sees how far each player moves.
///
/// How far they would move if all others were held is known exactly, and is most of it. So the
/// samples only have to tell the ratio of the two, which takes few of them.
fn estimated(curvature: &Curvature, origins: &Origins) -> Vec<f64> {
    let sample = |seed| {
        let pulls = noise(curvature, seed);
        let mut moves = curvature.solve(&pulls, SAMPLE_TOLERANCE);
        origins.shift(&mut moves);
        (moves, curvature.yield_alone(&pulls))
    };
    let samples: Vec<_> = (0..SAMPLES).into_par_iter().map(sample).collect();
    let variance = |player: usize| {
        let anchor = origins.anchor.filter(|&it| origins.groups[it] == origins.groups[player]);
        if anchor == Some(player) {
            return 0.0;
        }
        let (mut whole, mut alone) = (0.0, 0.0);
        for (moves, moves_alone) in &samples {
            whole += moves[player].powi(2);
            alone += (moves_alone[player] - anchor.map_or(0.0, |it| moves_alone[it])).powi(2);
        }
        let known = [player].into_iter().chain(anchor).map(|it| 1.0 / curvature.diagonal[it]);
        known.sum::<f64>() * whole / alone
    };
    (0..origins.groups.len()).map(variance).collect()
}

/// Pulls whose covariance is the curvature.
fn noise(curvature: &Curvature, seed: u64) -> Vec<f64> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut pull = |variance: f64| if random.random() { variance.sqrt() } else { -variance.sqrt() };
    let mut pulls = vec![0.0; curvature.diagonal.len()];
    pulls[curvature.diagonal.len() - 1] = pull(curvature.prior);
    for link in &curvature.links {
        Link::spread(link.players, pull(link.weight), &mut pulls);
    }
    pulls
}

/// For each player, the first player of their group, by union-find.
fn groups(players: usize, meetings: impl Iterator<Item = [u32; 2]>) -> Vec<usize> {
    fn root(parents: &mut [usize], mut player: usize) -> usize {
        while parents[player] != player {
            parents[player] = parents[parents[player]];
            player = parents[player];
        }
        player
    }
    let mut parents: Vec<_> = (0..players).collect();
    for meeting in meetings {
        let [white, black] = meeting.map(|player| root(&mut parents, player as usize));
        parents[white.max(black)] = white.min(black);
    }
    (0..players).map(|player| root(&mut parents, player)).collect()
}
