//! Spreads rows of bits over the cells of masks and observations.

use taka_movegen::Square;

pub(super) const COLUMNS: usize = Square::COLUMNS as usize;
pub(super) const ROWS: usize = Square::ROWS as usize;

/// The rows of one plane, each with a bit for every column.
pub(super) type Plane = [u16; ROWS];

/// A row's cells, filled up to the width of a vector.
pub(super) const WIDTH: usize = 16;
type Cells<T> = [[T; WIDTH]; 1 << COLUMNS];

pub(super) static BOOLS: Cells<bool> = cells(false, true);
pub(super) static BYTES: Cells<u8> = cells(0, 1);

const fn cells<T: Copy>(off: T, on: T) -> Cells<T> {
    let (mut table, mut place) = ([[off; WIDTH]; 1 << COLUMNS], 0);
    while place < COLUMNS << COLUMNS {
        let (row, column) = (place / COLUMNS, place % COLUMNS);
        if row >> column & 1 == 1 {
            table[row][column] = on;
        }
        place += 1;
    }
    table
}

/// The columns of a row's bits in rising order, and then zeros.
#[inline(always)]
pub(super) fn columns_in(row: u16) -> [u8; WIDTH] {
    static LISTS: Cells<u8> = {
        let (mut table, mut row) = ([[0; WIDTH]; 1 << COLUMNS], 0);
        while row < table.len() {
            let (mut rest, mut place) = (row, 0);
            while rest != 0 {
                table[row][place] = rest.trailing_zeros() as u8;
                (rest, place) = (rest & (rest - 1), place + 1);
            }
            row += 1;
        }
        table
    };
    LISTS[usize::from(row) % LISTS.len()]
}

/// Overwrites `cells` with as many rows as it has. Each but the last is one wide store, whose
/// excess the next one covers.
#[inline(always)]
pub(super) fn spread<T: Copy, const N: usize>(rows: &[u16], table: &Cells<T>, cells: &mut [T; N]) {
    let of = |row: u16| &table[usize::from(row) % table.len()];
    let last = N / COLUMNS - 1;
    for (place, &row) in rows[..last].iter().enumerate() {
        cells[place * COLUMNS..][..WIDTH].copy_from_slice(of(row));
    }
    cells[last * COLUMNS..].copy_from_slice(&of(rows[last])[..COLUMNS]);
}

/// The plane turned half round.
#[inline(always)]
pub(super) fn turned_round(plane: &Plane) -> Plane {
    std::array::from_fn(|row| mirrored(plane[ROWS - 1 - row]))
}

/// The row with east and west exchanged.
#[inline(always)]
pub(super) fn mirrored(row: u16) -> u16 {
    row.reverse_bits() >> (u16::BITS as usize - COLUMNS)
}
