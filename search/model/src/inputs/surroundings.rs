//! The squares around a ball that the network looks at, and the place that each counts as.

use std::sync::LazyLock;

use taka_movegen::{Bitboard, Color};

use crate::perspective::{OFFSET_COLUMNS, Perspective, ROWS, zones};

/// Within this distance of a ball every square is a place of its own.
const NEAR: usize = 3;
const NEAR_PLACES: usize = (2 * NEAR + 1) * (2 * NEAR + 1);
/// Further out only the lines count, in this many stretches of two squares.
const STRETCHES: usize = 3;
pub(super) const PLACES: usize = NEAR_PLACES + 9 * STRETCHES;

/// For each square of a ball, those that have a place.
pub(super) static ZONES: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
    zones(|ball, piece| place(Perspective::of(Color::White).offset(ball, piece)).is_some())
});

/// The place of an [offset](Perspective::offset) from the ball, if it has one.
pub(super) const fn place(offset: usize) -> Option<usize> {
    let east = (offset % OFFSET_COLUMNS) as isize - OFFSET_COLUMNS as isize / 2;
    let ahead = (offset / OFFSET_COLUMNS) as isize - (ROWS as isize - 1);
    let distance = if east.abs() > ahead.abs() { east } else { ahead }.unsigned_abs();
    if distance <= NEAR {
        return Some((NEAR_PLACES / 2).wrapping_add_signed(ahead * (2 * NEAR as isize + 1) + east));
    }
    if east != 0 && ahead != 0 && east.abs() != ahead.abs() {
        return None;
    }
    let (line, stretch) =
        ((4 + 3 * ahead.signum() + east.signum()) as usize, (distance - NEAR - 1) / 2);
    Some(NEAR_PLACES + line * STRETCHES + if stretch < STRETCHES { stretch } else { STRETCHES - 1 })
}
