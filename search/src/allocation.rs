//! Large allocations, which fail with an error instead of ending the process.

use std::hint::black_box;

use crate::SettingsError;

const MEGABYTE: usize = 1 << 20;

/// As many default entries as fit in one of `parts` equal parts of `megabytes`.
pub(crate) fn allocate<T: Default>(
    megabytes: usize,
    parts: usize,
) -> Result<Vec<T>, SettingsError> {
    let len = megabytes.saturating_mul(MEGABYTE) / parts / size_of::<T>();
    let mut entries = Vec::new();
    entries.try_reserve_exact(len).map_err(|_| SettingsError::OutOfMemory(megabytes))?;
    entries.resize_with(len, T::default);
    Ok(entries)
}

/// Asks the system for `megabytes`, and gives them back untouched.
pub(crate) fn check_available(megabytes: usize) -> Result<(), SettingsError> {
    let mut bytes = Vec::<u8>::new();
    let answer = bytes.try_reserve_exact(megabytes.saturating_mul(MEGABYTE));
    // A request that is never used would be optimised away.
    black_box(bytes);
    answer.map_err(|_| SettingsError::OutOfMemory(megabytes))
}
