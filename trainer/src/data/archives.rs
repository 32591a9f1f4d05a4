//! Reads the games of archives from `selfplay --evals`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use taka_movegen::{Game, Position, Score};
use taka_protocol::archive::{GameRecord, Reader};

/// So many positions take 200 MB.
const MAX_POSITIONS: usize = 1 << 21;

/// One game in this many of a file is never trained on. Positions of one game are too alike to be split.
const HELD_OUT_ONE_IN: usize = 32;

/// The `Event` of a side line. None is held out, since it lies too near a game that is trained on.
pub(crate) const SIDE_LINE: &str = "Side line";

pub(super) const TOO_FEW: &str = "too few games with scores: play more with `selfplay --evals`";

/// Hands each game of an archive to `visit`, with whether it is held out.
pub(super) fn for_each_game(
    file: &Path,
    mut visit: impl FnMut(&GameRecord, &Game, bool) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let mut read = || {
        for (number, entry) in Reader::new(File::open(file)?).enumerate() {
            let entry = entry?;
            // A run that is still being written may end in half a game.
            if entry.is_closed() {
                let (record, game) = entry.replay()?;
                let is_side_line = record.tags.get("Event") == Some(SIDE_LINE);
                visit(&record, &game, !is_side_line && number.is_multiple_of(HELD_OUT_ONE_IN))?;
            }
        }
        anyhow::Ok(())
    };
    read().with_context(|| file.display().to_string())
}

/// The positions whose score passes a test, in the games that are trained on: at least one, and of
/// very many a fair sample, which is always the same.
pub(crate) fn positions(
    files: &[PathBuf],
    is_wanted: impl Fn(Score) -> bool,
) -> anyhow::Result<Vec<Position>> {
    let (mut positions, mut seen, mut random) = (Vec::new(), 0, ChaCha8Rng::seed_from_u64(0));
    let mut keep = |position: Position| {
        seen += 1;
        if positions.len() < MAX_POSITIONS {
            positions.push(position);
        } else if let Some(kept) = positions.get_mut(random.random_range(0..seen)) {
            *kept = position;
        }
    };
    for file in files {
        for_each_game(file, |record, game, is_held_out| {
            let scored = record.line.turns.iter().zip(game.positions());
            let wanted =
                scored.filter(|(turn, _)| !is_held_out && turn.eval().is_some_and(&is_wanted));
            wanted.for_each(|(_, &position)| keep(position));
            Ok(())
        })?;
    }
    ensure!(!positions.is_empty(), TOO_FEW);
    Ok(positions)
}
