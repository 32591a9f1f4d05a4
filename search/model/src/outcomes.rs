//! The chances of each result at a given score.

/// The number of weights in the file.
pub(crate) const STORED: usize = 2;

pub(crate) struct Outcomes {
    /// The score at which a win is as likely as not.
    even_odds: f64,
    /// The score that multiplies the odds of a win by e.
    spread: f64,
}

/// Whether these weights give chances that rise with the score and leave room for a draw.
pub(crate) fn is_in_range(weights: &[i16]) -> bool {
    matches!(*weights, [even_odds, spread] if even_odds >= 0 && spread > 0)
}

impl Outcomes {
    pub(crate) fn new(weights: &[i16]) -> Self {
        Self { even_odds: weights[0].into(), spread: weights[1].into() }
    }

    /// Thousandths of wins, draws and losses.
    pub(crate) fn chances(&self, cp: i32) -> [u32; 3] {
        let wins = |cp: f64| (1000.0 / (1.0 + ((self.even_odds - cp) / self.spread).exp())) as u32;
        let (won, lost) = (wins(cp.into()), wins(-f64::from(cp)));
        [won, 1000_u32.saturating_sub(won + lost), lost]
    }
}
