//! The chances of each result at a given score.

use std::sync::LazyLock;

use super::weights::OUTCOMES;

static MODEL: LazyLock<Vec<i16>> = LazyLock::new(|| OUTCOMES.read(2));

/// Thousandths of wins, draws and losses.
pub(crate) fn chances(cp: i32) -> [u32; 3] {
    let (even_odds, spread) = (f64::from(MODEL[0]), f64::from(MODEL[1]));
    let wins = |cp: f64| (1000.0 / (1.0 + ((even_odds - cp) / spread).exp())) as u32;
    let (won, lost) = (wins(cp.into()), wins(-f64::from(cp)));
    [won, 1000_u32.saturating_sub(won + lost), lost]
}
