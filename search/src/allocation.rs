//! Large allocations, which fail with an error instead of ending the process.

use std::hint::black_box;
use std::iter;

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
    #[cfg(target_os = "linux")]
    ask_for_large_pages(entries.spare_capacity_mut());
    entries.resize_with(len, T::default);
    Ok(entries)
}

/// An array on the heap, which never passes through the stack. Its length spares bounds checks.
pub(crate) fn boxed<T, const LEN: usize>(entry: impl FnMut() -> T) -> Box<[T; LEN]> {
    let entries: Vec<T> = iter::repeat_with(entry).take(LEN).collect();
    entries.try_into().ok().expect("the vector has the array's length")
}

/// A table is read all over, so with small pages nearly every read misses the cache of addresses.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "large pages make the searches some percent faster")]
fn ask_for_large_pages<T>(memory: &mut [T]) {
    const LARGE_PAGE: usize = 2 * MEGABYTE;
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.align_offset(LARGE_PAGE);
    let len = size_of_val(memory).saturating_sub(skipped) / LARGE_PAGE * LARGE_PAGE;
    // SAFETY: the range is empty or lies within `memory`, and this advice changes no byte of it. A
    // refusal only leaves the pages small.
    unsafe { libc::madvise(start.wrapping_add(skipped).cast(), len, libc::MADV_HUGEPAGE) };
}

/// Asks the system for `megabytes`, and gives them back untouched.
pub(crate) fn check_available(megabytes: usize) -> Result<(), SettingsError> {
    let mut bytes = Vec::<u8>::new();
    let answer = bytes.try_reserve_exact(megabytes.saturating_mul(MEGABYTE));
    // A request that is never used would be optimised away.
    black_box(bytes);
    answer.map_err(|_| SettingsError::OutOfMemory(megabytes))
}
