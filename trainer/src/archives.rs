//! Reads the games of archives from `selfplay --evals`.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Context;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{Game, Position};
use taka_protocol::archive::{Eval, GameRecord, Reader};

/// Gathers each file's games into a `T` of its own. `add` is also told the game's place in the file.
pub(crate) fn gather<T: Default + Send>(
    files: &[PathBuf],
    add: impl Fn(&mut T, usize, &GameRecord, &Game) + Sync,
) -> anyhow::Result<Vec<T>> {
    let read = |file: &Path| {
        let mut gathered = T::default();
        for (place, entry) in Reader::new(File::open(file)?).enumerate() {
            let entry = entry?;
            // A run that is still being written may end in half a game.
            if entry.is_closed() {
                let (record, game) = entry.replay()?;
                add(&mut gathered, place, &record, &game);
            }
        }
        anyhow::Ok(gathered)
    };
    files.par_iter().map(|file| read(file).with_context(|| file.display().to_string())).collect()
}

/// The positions of some archives whose score passes a test. There is at least one.
pub(crate) fn positions(
    files: &[PathBuf],
    is_wanted: impl Fn(Eval) -> bool + Sync,
) -> anyhow::Result<Vec<Position>> {
    let positions = gather(files, |positions: &mut Vec<_>, _, record, game| {
        let scored = record.line.turns.iter().zip(game.positions());
        positions.extend(
            scored
                .filter(|(turn, _)| turn.eval().is_some_and(&is_wanted))
                .map(|(_, &position)| position),
        );
    })?;
    let positions = positions.concat();
    anyhow::ensure!(
        !positions.is_empty(),
        "too few games with scores: play more with `selfplay --evals`"
    );
    Ok(positions)
}
