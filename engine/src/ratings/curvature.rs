//! The curvature of the likelihood: a sparse matrix, kept as one link for each meeting.

/// A group's ratings can all move together at no cost, which leaves the matrix singular. This share
/// of its diagonal is added, so that rounding errors cannot grow in that direction.
const RIDGE: f64 = 1e-10;

/// How firmly a meeting ties White's lead, which is White less Black plus the advantage.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub(super) players: [u32; 2],
    pub(super) weight: f64,
}

impl Link {
    /// White's lead.
    #[inline]
    pub(super) fn across([white, black]: [u32; 2], logits: &[f64]) -> f64 {
        logits[white as usize] - logits[black as usize] + logits[logits.len() - 1]
    }

    /// Shares a pull on White's lead among the three logits that make it up.
    #[inline]
    pub(super) fn spread([white, black]: [u32; 2], pull: f64, pulls: &mut [f64]) {
        pulls[white as usize] += pull;
        pulls[black as usize] -= pull;
        pulls[pulls.len() - 1] += pull;
    }
}

pub(super) struct Curvature {
    pub(super) links: Vec<Link>,
    /// What ties the advantage to 0.
    pub(super) prior: f64,
    pub(super) diagonal: Vec<f64>,
}

impl Curvature {
    pub(super) fn new(unknowns: usize, links: Vec<Link>, prior: f64) -> Self {
        let mut diagonal = vec![f64::MIN_POSITIVE; unknowns];
        diagonal[unknowns - 1] = prior;
        for &Link { players: [white, black], weight } in &links {
            for index in [white as usize, black as usize, unknowns - 1] {
                diagonal[index] += weight;
            }
        }
        Self { links, prior, diagonal }
    }

    /// How far the logits yield to `pulls`, whose sum in each group must be 0.
    ///
    /// This is the method of conjugate gradients, with the diagonal as its preconditioner. It ends
    /// when the residual has shrunk to `tolerance` of its first size.
    pub(super) fn solve(&self, pulls: &[f64], tolerance: f64) -> Vec<f64> {
        let mut solution = vec![0.0; pulls.len()];
        let mut residual = pulls.to_vec();
        let mut direction = self.yield_alone(&residual);
        let mut error = dot(&residual, &direction);
        let enough = error * tolerance * tolerance;
        // Exact arithmetic would end within a round for each unknown.
        for _ in 0..4 * pulls.len() {
            if error <= enough {
                break;
            }
            let response = self.times(&direction);
            let length = error / dot(&direction, &response);
            add_scaled(&mut solution, length, &direction);
            add_scaled(&mut residual, -length, &response);
            let mut next = self.yield_alone(&residual);
            let next_error = dot(&residual, &next);
            add_scaled(&mut next, next_error / error, &direction);
            (direction, error) = (next, next_error);
        }
        solution
    }

    /// How far each logit would yield to its pull if all the others were held.
    pub(super) fn yield_alone(&self, pulls: &[f64]) -> Vec<f64> {
        pulls.iter().zip(&self.diagonal).map(|(pull, stiffness)| pull / stiffness).collect()
    }

    fn times(&self, logits: &[f64]) -> Vec<f64> {
        let ridge = logits.iter().zip(&self.diagonal).map(|(logit, own)| RIDGE * own * logit);
        let mut pulls: Vec<f64> = ridge.collect();
        pulls[logits.len() - 1] += self.prior * logits[logits.len() - 1];
        for link in &self.links {
            Link::spread(
                link.players,
                link.weight * Link::across(link.players, logits),
                &mut pulls,
            );
        }
        pulls
    }
}

pub(super) fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

fn add_scaled(sum: &mut [f64], factor: f64, other: &[f64]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += factor * other);
}
