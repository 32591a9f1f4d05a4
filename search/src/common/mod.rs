//! What alpha-beta, MCTS and the solver share.

pub(crate) mod budget;
pub(crate) mod candidates;
pub(crate) mod draws;
pub(crate) mod helpers;
pub(crate) mod ranking;
pub(crate) mod task;
pub(crate) mod tunables;
pub(crate) mod value;

use crate::SettingsError;

/// As many default entries as fit in one of `parts` equal parts of `megabytes`.
pub(crate) fn allocate<T: Default>(
    megabytes: usize,
    parts: usize,
) -> Result<Vec<T>, SettingsError> {
    let len = megabytes.saturating_mul(1 << 20) / parts / size_of::<T>();
    let mut entries = Vec::new();
    entries.try_reserve_exact(len).map_err(|_| SettingsError::OutOfMemory(megabytes))?;
    entries.resize_with(len, T::default);
    Ok(entries)
}
