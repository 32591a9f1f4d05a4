//! Magic-bitboard lookup of one piece's moves.
//!
//! A piece's lines are split into two *fans*: the three forward lines, and the other five. Each
//! fan lies within four rows, so within one word, and a multiplication gathers its squares into
//! the index of a table that has its moves ready.

use fearless_simd::Simd;

use super::sink::Runners;
use super::windows::{REACH, Windows};
use crate::board::{Color, Direction, Square, each};
use crate::rules::{Rules, Switch};
use crate::rulings::move_range;

const INDEX_BITS: u32 = 10;
/// The most moves in a fan, rounded up to whole vectors of turns.
pub(super) const FAN_WIDTH: usize = 12;

/// The moves of one fan, as offsets from the piece's slot. The last byte is their number.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Moves([i8; 16]);

impl Moves {
    const NONE: Self = Self([0; 16]);

    /// The offsets, and then bytes of no meaning.
    #[inline(always)]
    pub(super) fn offsets<const WIDTH: usize>(&self) -> [i8; WIDTH] {
        *self.0.first_chunk().expect("no vector has more turns")
    }

    /// At most [`FAN_WIDTH`].
    #[inline(always)]
    pub(super) const fn len(&self) -> usize {
        self.0[self.0.len() - 1] as u8 as usize
    }

    #[inline(always)]
    pub(super) fn iter(&self) -> impl Iterator<Item = &i8> {
        self.0.iter().take(self.len())
    }

    const fn push(&mut self, offset: i8) {
        self.0[self.len()] = offset;
        self.0[self.0.len() - 1] += 1;
    }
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
        let [widest, other] = Rules::each_value_of(Switch::Moves);
        let lines = lines_of(widest, color, is_southern);
        let squares = walk(lines, is_southern, u64::MAX).1;
        let fewer = walk(lines_of(other, color, is_southern), is_southern, u64::MAX).1;
        let mut fan =
            Self { squares: [squares, fewer], multiplier, moves: [Moves::NONE; 1 << INDEX_BITS] };
        let (mut open, mut is_taken) = (0_u64, [false; 1 << INDEX_BITS]);
        loop {
            let index = fan.index(squares, open);
            assert!(!is_taken[index], "two cases share an index");
            is_taken[index] = true;
            fan.moves[index] = walk(lines, is_southern, open).0;
            open = open.wrapping_sub(squares) & squares;
            if open == 0 {
                return fan;
            }
        }
    }

    /// A square out of range counts as closed, so one table serves every rule set.
    #[inline(always)]
    const fn index(&self, in_range: u64, open: u64) -> usize {
        ((open & in_range).wrapping_mul(self.multiplier) >> (u64::BITS - INDEX_BITS)) as usize
    }
}

/// For each direction, the offset of one step, and how many steps the fan has that way.
pub(super) type Lines = [(i8, i8); Direction::ALL.len()];

pub(super) const fn lines_of(rules: Rules, color: Color, is_southern: bool) -> Lines {
    let is_forward_fan = is_southern == (color.forward().offset().1 > 0);
    let mut lines = [(0, 0); Direction::ALL.len()];
    each!(direction in Direction::ALL => {
        if (direction.progress(color.forward()) > 0) == is_forward_fan {
            let (east, south) = direction.offset();
            lines[direction as usize] = (south * 16 + east, move_range(rules, color, direction) as i8);
        }
    });
    lines
}

/// A fan's moves when the squares `open` of its word can be entered, and the squares they end on.
const fn walk(lines: Lines, is_southern: bool, open: u64) -> (Moves, u64) {
    let origin = if is_southern { REACH } else { REACH * 16 + REACH } as i8;
    let (mut moves, mut reached) = (Moves::NONE, 0);
    each!(line in lines => {
        let ((step, range), mut steps) = (line, 1);
        while steps <= range && open >> (origin + steps * step) & 1 != 0 {
            moves.push(steps * step);
            reached |= 1 << (origin + steps * step);
            steps += 1;
        }
    });
    (moves, reached)
}

/// The squares that some pieces may enter, laid out for reading their fans.
pub(super) struct Fans {
    open: Windows,
    tables: &'static [Fan; 2],
    in_range: [u64; 2],
}

impl Fans {
    #[inline(always)]
    pub(super) fn new<S: Simd>(runners: &Runners<S>) -> Self {
        let (tables, range) = (&FANS[runners.us as usize], runners.rules.rank(Switch::Moves));
        Self {
            open: Windows::new(runners.open),
            tables,
            in_range: [tables[0].squares[range], tables[1].squares[range]],
        }
    }

    /// The moves of the northern and the southern fan of a piece on `from`.
    #[inline(always)]
    pub(super) fn of(&self, from: Square) -> [&'static Moves; 2] {
        [self.moves(0, self.open.around(from, REACH)), self.moves(1, self.open.around(from, 0))]
    }

    #[inline(always)]
    fn moves(&self, fan: usize, open: u64) -> &'static Moves {
        &self.tables[fan].moves[self.tables[fan].index(self.in_range[fan], open)]
    }
}
