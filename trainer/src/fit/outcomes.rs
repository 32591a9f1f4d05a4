//! Fits the chances of a win, a draw and a loss at each score, by maximum likelihood.

use std::collections::BTreeMap;

use taka_movegen::Score;

use super::optimizer::sigmoid;
use crate::data::{Dataset, Record};
use crate::progress::note;

/// Scores are gathered in bands this wide.
const BAND: f32 = 10.0;

/// For each band of scores, the losses, draws and wins that followed.
type Tally = BTreeMap<i32, [f64; 3]>;

pub(super) fn fit(data: &Dataset) -> anyhow::Result<Vec<i16>> {
    let mut tally = Tally::new();
    data.for_each_batch(usize::MAX, 0, |batch, _| {
        for sample in batch.iter().filter_map(Record::sample) {
            if let (Score::Cp(cp), Some(result)) = (sample.score, sample.result) {
                let band = tally.entry((cp as f32 / BAND).round() as i32).or_default();
                band[(2.0 * result) as usize] += 1.0;
            }
        }
    })?;
    let grid =
        (0..300).flat_map(|even_odds| (20..600).step_by(2).map(move |spread| [even_odds, spread]));
    let rated = grid.map(|model| (log_likelihood(&tally, model), model));
    let (_, best) =
        rated.max_by(|left, right| left.0.total_cmp(&right.0)).expect("the grid is not empty");
    note(format_args!("outcomes: even odds at {} cp, spread {} cp", best[0], best[1]));
    Ok(best.to_vec())
}

fn log_likelihood(tally: &Tally, [even_odds, spread]: [i16; 2]) -> f64 {
    let wins = |cp: f32| f64::from(sigmoid((cp - f32::from(even_odds)) / f32::from(spread)));
    let of_band = |(&band, counts): (&i32, &[f64; 3])| {
        let (lost, won) = (wins(-band as f32 * BAND), wins(band as f32 * BAND));
        let chances = [lost, 1.0 - lost - won, won];
        counts.iter().zip(chances).map(|(count, chance)| count * chance.max(1e-9).ln()).sum::<f64>()
    };
    tally.iter().map(of_band).sum()
}
