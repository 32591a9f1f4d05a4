//! The squares around a ball that the network looks at, and the place that each counts as.

use taka_movegen::{Bitboard, Square};

use crate::perspective::{COLUMNS, ROWS, SLOTS, slot};

/// Within this distance of a ball every square is a place of its own.
const NEAR: usize = 3;
const NEAR_PLACES: usize = (2 * NEAR + 1) * (2 * NEAR + 1);
/// Further out only the lines count, in this many stretches of two squares.
const STRETCHES: usize = 3;
pub(super) const PLACES: usize = NEAR_PLACES + 9 * STRETCHES;

/// No two squares are further apart.
pub(super) const REACH: isize = ROWS as isize - 1;

/// For each slot of a ball, the squares that have a place.
pub(super) static ZONES: [Bitboard; SLOTS] = {
    const fn square(number: usize) -> Square {
        Square::new((number % COLUMNS) as u8, (number / COLUMNS) as u8).unwrap()
    }
    let (mut zones, mut pair) = ([Bitboard::EMPTY; _], 0);
    while pair < Square::COUNT * Square::COUNT {
        let (ball, piece) = (square(pair / Square::COUNT), square(pair % Square::COUNT));
        let east = piece.column() as isize - ball.column() as isize;
        let ahead = piece.row() as isize - ball.row() as isize;
        if (east != 0 || ahead != 0) && place(east, ahead).is_some() {
            zones[slot(ball) as usize].insert(piece);
        }
        pair += 1;
    }
    zones
};

/// The place of a square that lies so far from the ball, if it has one.
pub(super) const fn place(east: isize, ahead: isize) -> Option<usize> {
    if east.unsigned_abs() >= COLUMNS {
        return None;
    }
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
