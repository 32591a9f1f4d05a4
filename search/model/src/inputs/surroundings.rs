//! The squares around a ball that the network looks at, and the place that each counts as.

use std::sync::LazyLock;

use taka_movegen::{Bitboard, Color};

use crate::perspective::{OFFSET_COLUMNS, OFFSETS, Perspective, ROWS, zones};

/// Within this distance of a ball every square is a place of its own.
const NEAR: usize = 3;
const NEAR_PLACES: usize = (2 * NEAR + 1) * (2 * NEAR + 1);
/// Further out only the lines count, in this many stretches of two squares.
const STRETCHES: usize = 3;
pub(super) const PLACES: usize = NEAR_PLACES + 9 * STRETCHES;

pub(super) struct Surroundings {
    /// For each square of a ball, those that have a place.
    pub(super) zones: Vec<Bitboard>,
    /// The place of each offset from the ball.
    pub(super) places: [u8; OFFSETS],
}

pub(super) static SURROUNDINGS: LazyLock<Surroundings> = LazyLock::new(|| {
    let places: [Option<usize>; OFFSETS] = std::array::from_fn(place);
    Surroundings {
        zones: zones(|ball, piece| {
            places[Perspective::of(Color::White).offset(ball, piece)].is_some()
        }),
        places: places.map(|place| place.unwrap_or(0) as u8),
    }
});

fn place(offset: usize) -> Option<usize> {
    let east = (offset % OFFSET_COLUMNS) as isize - OFFSET_COLUMNS as isize / 2;
    let ahead = (offset / OFFSET_COLUMNS) as isize - (ROWS as isize - 1);
    let distance = east.unsigned_abs().max(ahead.unsigned_abs());
    if distance <= NEAR {
        return Some((NEAR_PLACES / 2).wrapping_add_signed(ahead * (2 * NEAR as isize + 1) + east));
    }
    let line = (4 + 3 * ahead.signum() + east.signum()) as usize;
    let stretch = ((distance - NEAR - 1) / 2).min(STRETCHES - 1);
    (east == 0 || ahead == 0 || east.abs() == ahead.abs())
        .then_some(NEAR_PLACES + line * STRETCHES + stretch)
}
