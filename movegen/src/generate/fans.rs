//! One piece's moves, looked up from the squares around it.
//!
//! A piece's lines are split into two *fans*: the three forward lines, and the other five. Each
//! fan lies within four rows, so within one word, and a multiplication gathers its squares into
//! the index of a table that has its moves ready.

use crate::board::{Bitboard, Color, Direction, Square, each};
use crate::rules::{Rules, Switch};
use crate::rulings::move_range;

/// The rows that a fan reaches beyond its piece, and the columns to either side.
const REACH: usize = 3;
const INDEX_BITS: u32 = 10;
/// The most moves in a fan, rounded up to whole vectors of turns.
pub(super) const FAN_WIDTH: usize = 12;

/// The moves of one fan, as offsets from the piece's slot.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Moves {
    pub(super) offsets: [i8; FAN_WIDTH],
    pub(super) len: u8,
}

struct Fan {
    /// The squares within range, under each value of `moves`.
    squares: [u64; 2],
    multiplier: u64,
    moves: [Moves; 1 << INDEX_BITS],
}

/// Each side's northern and southern fan. The multipliers came from a random search, and
/// [`Fan::new`] proves at compile time that they keep all cases apart.
static FANS: [[Fan; 2]; 2] = [
    [
        Fan::new(Color::White, false, 0x0040_020c_0800_0080),
        Fan::new(Color::White, true, 0x0000_0800_2480_4088),
    ],
    [
        Fan::new(Color::Black, false, 0x02c0_0090_0800_0014),
        Fan::new(Color::Black, true, 0x0380_0800_0a12_0000),
    ],
];

impl Fan {
    const fn new(color: Color, is_southern: bool, multiplier: u64) -> Self {
        const NONE: Moves = Moves { offsets: [0; FAN_WIDTH], len: u8::MAX };
        let [widest, other] = Rules::each_value_of(Switch::Moves);
        let squares = walk(widest, color, is_southern, u64::MAX).1;
        let fewer = walk(other, color, is_southern, u64::MAX).1;
        let mut fan =
            Self { squares: [squares, fewer], multiplier, moves: [NONE; 1 << INDEX_BITS] };
        let mut open: u64 = 0;
        loop {
            let index = fan.index(widest, open);
            assert!(fan.moves[index].len == NONE.len, "two cases share an index");
            fan.moves[index] = walk(widest, color, is_southern, open).0;
            open = open.wrapping_sub(squares) & squares;
            if open == 0 {
                return fan;
            }
        }
    }

    /// A square out of range counts as closed, so one table serves every rule set.
    #[inline(always)]
    const fn index(&self, rules: Rules, open: u64) -> usize {
        let in_range = open & self.squares[rules.rank(Switch::Moves)];
        (in_range.wrapping_mul(self.multiplier) >> (u64::BITS - INDEX_BITS)) as usize
    }
}

/// A fan's moves when the squares `open` of its word can be entered, and the squares they end on.
const fn walk(rules: Rules, color: Color, is_southern: bool, open: u64) -> (Moves, u64) {
    let origin = if is_southern { REACH } else { REACH * 16 + REACH } as i8;
    let is_forward_fan = is_southern == (color.forward().offset().1 > 0);
    let (mut moves, mut reached) = (Moves { offsets: [0; FAN_WIDTH], len: 0 }, 0);
    each!(direction in Direction::ALL => {
        let (east, south) = direction.offset();
        let is_in_fan = (direction.progress(color.forward()) > 0) == is_forward_fan;
        let mut steps = 1;
        while is_in_fan && steps <= move_range(rules, color, direction) as i8 {
            let offset = steps * (south * 16 + east);
            if open >> (origin + offset) & 1 == 0 {
                break;
            }
            moves.offsets[moves.len as usize] = offset;
            moves.len += 1;
            reached |= 1 << (origin + offset);
            steps += 1;
        }
    });
    (moves, reached)
}

/// The moves of both fans of a piece on `from` that may enter the squares `open`.
#[inline(always)]
pub(super) fn fans(
    rules: Rules,
    color: Color,
    from: Square,
    open: &Bitboard,
) -> [&'static Moves; 2] {
    const LAST_WINDOW: usize = 16 - 4;
    let ([north, south], lane) = (&FANS[color as usize], from.lane());
    // Near a goal line a window is read further in, and shifted so that closed rows fill it up.
    let above = four_rows(open, lane.saturating_sub(REACH)) << (16 * REACH.saturating_sub(lane));
    let below = four_rows(open, lane.min(LAST_WINDOW)) >> (16 * lane.saturating_sub(LAST_WINDOW));
    let column = from.bit().wrapping_sub(REACH as u8) % 64;
    [
        &north.moves[north.index(rules, above >> column)],
        &south.moves[south.index(rules, below >> column)],
    ]
}

#[inline(always)]
fn four_rows(set: &Bitboard, first: usize) -> u64 {
    let rows = &set.0[first..first + 4];
    u64::from(rows[0])
        | u64::from(rows[1]) << 16
        | u64::from(rows[2]) << 32
        | u64::from(rows[3]) << 48
}
