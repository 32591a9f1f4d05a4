//! Side lines from searches of a ply or two, as packed positions.
//!
//! Such a label knows less than a whole search's, but the network gains more from their number.

use taka_movegen::{Position, Turn};
use taka_protocol::archive::GameResult;
use taka_search::{Probe, Score};

use super::starts::Starts;
use crate::data::{Record, Sample, pack};

const PROBED_TURNS: usize = 8;
/// A line ends at this score, where the game is as good as over.
const DECIDED_CP: i32 = 900;

pub(super) fn batch(mut starts: Starts, lines: u64, plies: u8) -> anyhow::Result<Vec<u8>> {
    let mut records = Vec::new();
    Probe::with(starts.model, |probe| {
        for number in 0..lines {
            let Some(start) = starts.draw() else { continue };
            let line = line_from(probe, start, plies);
            for &(position, _, score) in &line {
                starts.offer(position, score);
            }
            let scored =
                line.into_iter().map(|(position, turn, score)| (position, turn, Some(score)));
            let samples = Sample::of_line(scored, GameResult::Unfinished);
            records.extend(samples.map(|sample| Record::new(&sample, pack::is_held_out(number))));
        }
    })?;
    Ok(bytemuck::cast_slice(&records).to_vec())
}

/// Each position of a line, with the turn that the probe chose there and its score.
fn line_from(probe: &mut Probe, start: Position, plies: u8) -> Vec<(Position, Turn, Score)> {
    let (mut line, mut position) = (Vec::new(), start);
    while line.len() < PROBED_TURNS
        && let Some((turn, score)) = probe.search(&position, plies)
    {
        line.push((position, turn, score));
        if !matches!(score, Score::Cp(cp) if cp.abs() < DECIDED_CP) {
            break;
        }
        position = position.play_unchecked(turn);
    }
    line
}
