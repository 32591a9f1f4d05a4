//! The games of two players in which the same one had the first turn.

/// All figures are those of whoever had the first turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Meeting {
    pub(super) wins: u64,
    pub(super) draws: u64,
    pub(super) losses: u64,
    /// The pairs that these games complete, by the half points of this game and of the earlier.
    pairs: [[u32; 3]; 3],
}

impl Meeting {
    /// `earlier` are the points of the first turn in the other game of a pair.
    pub(super) fn add(&mut self, points: f64, earlier: Option<f64>) {
        let halves = |points: f64| (2.0 * points) as usize;
        *[&mut self.losses, &mut self.draws, &mut self.wins][halves(points)] += 1;
        if let Some(earlier) = earlier {
            self.pairs[halves(points)][halves(earlier)] += 1;
        }
    }

    pub(super) fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    pub(super) fn points(&self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    pub(super) fn pairs(&self) -> f64 {
        self.pairs.as_flattened().iter().copied().map(f64::from).sum()
    }

    /// The sum over the pairs of the product of their two games' residuals, given the points that
    /// are expected in this game and in the earlier.
    pub(super) fn covariance(&self, [expected, earlier]: [f64; 2]) -> f64 {
        let cells = self.pairs.iter().zip(POINTS).flat_map(|(row, points)| {
            let product = move |other| (points - expected) * (other - earlier);
            row.iter().zip(POINTS).map(move |(&count, other)| f64::from(count) * product(other))
        });
        cells.sum()
    }
}

const POINTS: [f64; 3] = [0.0, 0.5, 1.0];
