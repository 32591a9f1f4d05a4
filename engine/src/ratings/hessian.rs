//! The Hessian of the negative log-likelihood: a sparse matrix, kept as one link for each meeting.

/// A group's ratings can all move together at no cost, which leaves the matrix singular. This share
/// of its diagonal is added, so that rounding errors cannot grow in that direction.
const RIDGE: f64 = 1e-10;

/// A meeting's weight on the lead of whoever has the first turn: their logit less the other's, plus
/// the advantage.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) players: [u32; 2],
    pub(super) weight: f64,
}

impl Link {
    /// That lead.
    #[inline]
    pub(super) fn across([first, second]: [u32; 2], logits: &[f64]) -> f64 {
        logits[first as usize] - logits[second as usize] + logits[logits.len() - 1]
    }

    /// Shares a slope along that lead among the three logits that make it up.
    #[inline]
    pub(super) fn spread([first, second]: [u32; 2], slope: f64, gradient: &mut [f64]) {
        gradient[first as usize] += slope;
        gradient[second as usize] -= slope;
        gradient[gradient.len() - 1] += slope;
    }
}

pub(super) struct Hessian {
    pub(super) links: Vec<Link>,
    /// What ties the advantage to 0.
    pub(super) prior: f64,
    pub(super) diagonal: Vec<f64>,
}

impl Hessian {
    pub(super) fn new(unknowns: usize, links: Vec<Link>, prior: f64) -> Self {
        let mut diagonal = vec![f64::MIN_POSITIVE; unknowns];
        diagonal[unknowns - 1] = prior;
        for &Link { players: [first, second], weight } in &links {
            for index in [first as usize, second as usize, unknowns - 1] {
                diagonal[index] += weight;
            }
        }
        Self { links, prior, diagonal }
    }

    /// The inverse times `gradient`, whose sum in each group must be 0.
    ///
    /// This is the method of conjugate gradients, with the diagonal as its preconditioner. It ends
    /// when the residual has shrunk to `tolerance` of its first size.
    pub(super) fn solve(&self, gradient: &[f64], tolerance: f64) -> Vec<f64> {
        let mut solution = vec![0.0; gradient.len()];
        let mut residual = gradient.to_vec();
        let mut direction = self.solve_diagonal(&residual);
        let mut error = dot(&residual, &direction);
        let enough = error * tolerance * tolerance;
        // Exact arithmetic would end within a round for each unknown.
        for _ in 0..4 * gradient.len() {
            if error <= enough {
                break;
            }
            let response = self.times(&direction);
            let length = error / dot(&direction, &response);
            add_scaled(&mut solution, length, &direction);
            add_scaled(&mut residual, -length, &response);
            let mut next = self.solve_diagonal(&residual);
            let next_error = dot(&residual, &next);
            add_scaled(&mut next, next_error / error, &direction);
            (direction, error) = (next, next_error);
        }
        solution
    }

    /// As [`Self::solve`], for the diagonal alone: as if all other logits were held.
    pub(super) fn solve_diagonal(&self, gradient: &[f64]) -> Vec<f64> {
        gradient.iter().zip(&self.diagonal).map(|(slope, own)| slope / own).collect()
    }

    fn times(&self, logits: &[f64]) -> Vec<f64> {
        let ridge = logits.iter().zip(&self.diagonal).map(|(logit, own)| RIDGE * own * logit);
        let mut gradient: Vec<f64> = ridge.collect();
        gradient[logits.len() - 1] += self.prior * logits[logits.len() - 1];
        for link in &self.links {
            Link::spread(
                link.players,
                link.weight * Link::across(link.players, logits),
                &mut gradient,
            );
        }
        gradient
    }
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn add_scaled(sum: &mut [f64], factor: f64, other: &[f64]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += factor * other);
}
