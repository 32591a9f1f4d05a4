//! Tables of the lines through each square, built at compile time.

use crate::board::{Bitboard, Color, Direction, Facing, Square, each, each_square};
use crate::rulings;

/// Stands for a direction between squares that share no line. Its ray is empty.
const NO_LINE: usize = Direction::ALL.len();

static RAYS: [[Bitboard; NO_LINE + 1]; Square::SLOTS] = {
    let mut rays = [[Bitboard::EMPTY; NO_LINE + 1]; Square::SLOTS];
    each_square!(from => {
        each!(direction in Direction::ALL => {
            extend(&mut rays[from.slot()][direction as usize], from, direction, Square::ROWS);
        });
    });
    rays
};

static DIRECTIONS: [[Option<Direction>; Square::SLOTS]; Square::SLOTS] = {
    let mut directions = [[None; Square::SLOTS]; Square::SLOTS];
    each_square!(from => {
        each!(direction in Direction::ALL => {
            let mut last = from;
            while let Some(to) = last.step(direction) {
                directions[from.slot()][to.slot()] = Some(direction);
                last = to;
            }
        });
    });
    directions
};

/// The union of any of a square's rays, as one set for its first four and one for its last four.
static RAY_UNIONS: [[[Bitboard; 16]; 2]; Square::SLOTS] = {
    let mut unions = [[[Bitboard::EMPTY; 16]; 2]; Square::SLOTS];
    each_square!(from => {
        each!(half in [0, 1] => {
            let sets = &mut unions[from.slot()][half];
            let mut chosen: usize = 1;
            while chosen < sets.len() {
                let direction = Direction::ALL[4 * half + chosen.trailing_zeros() as usize];
                sets[chosen] = sets[chosen & (chosen - 1)];
                extend(&mut sets[chosen], from, direction, Square::ROWS);
                chosen += 1;
            }
        });
    });
    unions
};

/// A set of lines: one bit for each of [`Direction::ALL`].
pub(crate) type LineSet = u8;

const VIEWS: [LineSet; 4] = {
    let mut views = [0; 4];
    each!(facing in Facing::ALL => {
        each!(line in [0, 1, 2, 3, 4, 5, 6, 7] => {
            views[facing as usize] |= (rulings::is_in_view(facing, Direction::ALL[line]) as u8) << line;
        });
    });
    views
};

/// Builds a table of the squares that lie up to `$steps` from each square along each line.
macro_rules! star_table {
    (|$from:ident, $direction:ident| $steps:expr) => {{
        let mut table = [Bitboard::EMPTY; Square::SLOTS];
        each_square!($from => {
            each!($direction in Direction::ALL => {
                extend(&mut table[$from.slot()], $from, $direction, $steps);
            });
        });
        table
    }};
}

static NEIGHBOURS: [Bitboard; Square::SLOTS] = star_table!(|from, direction| 1);

static NEIGHBOURS_IN_VIEW: [[Bitboard; Square::SLOTS]; 4] = {
    let mut table = [[Bitboard::EMPTY; Square::SLOTS]; 4];
    each!(facing in Facing::ALL => {
        table[facing as usize] = star_table!(|from, direction| rulings::is_in_view(facing, direction) as u8);
    });
    table
};

static TACKLE_ZONES: [[Bitboard; Square::SLOTS]; 4] = {
    let mut zones = [[Bitboard::EMPTY; Square::SLOTS]; 4];
    each!(facing in Facing::ALL => {
        zones[facing as usize] = star_table!(|carrier, direction| match carrier.step(direction) {
            Some(tackler) if rulings::may_tackle_on(carrier) && rulings::may_tackle_on(tackler) => {
                rulings::may_tackle_from(facing, direction) as u8
            }
            _ => 0,
        });
    });
    zones
};

static MOVE_ORIGINS: [[Bitboard; Square::SLOTS]; 2] = {
    let mut origins = [[Bitboard::EMPTY; Square::SLOTS]; 2];
    each!(color in Color::ALL => {
        origins[color as usize] =
            star_table!(|to, direction| rulings::move_range(color, direction.reversed()));
    });
    origins
};

const fn extend(set: &mut Bitboard, mut from: Square, direction: Direction, mut steps: u8) {
    while steps > 0
        && let Some(next) = from.step(direction)
    {
        set.insert(next);
        from = next;
        steps -= 1;
    }
}

#[inline(always)]
fn direction(from: Square, to: Square) -> usize {
    DIRECTIONS[from.slot()][to.slot()].map_or(NO_LINE, |direction| direction as usize)
}

/// The squares that `blocker` hides from `from`: none if the two share no line.
#[inline(always)]
pub(crate) fn beyond(from: Square, blocker: Square) -> &'static Bitboard {
    &RAYS[blocker.slot()][direction(from, blocker)]
}

/// The whole line that leads from `from` through `through`.
#[inline(always)]
pub(crate) fn ray(from: Square, through: Square) -> &'static Bitboard {
    &RAYS[from.slot()][direction(from, through)]
}

/// Two sets that together hold the given lines from a square.
#[inline(always)]
pub(crate) fn rays(from: Square, lines: LineSet) -> [&'static Bitboard; 2] {
    let [first, last] = &RAY_UNIONS[from.slot()];
    [&first[usize::from(lines % 16)], &last[usize::from(lines / 16)]]
}

#[inline(always)]
pub(crate) fn view(facing: Facing) -> LineSet {
    VIEWS[facing as usize]
}

/// The lines from a square whose very next square is in `set`.
#[inline(always)]
pub(crate) fn lines_into(set: &Bitboard, from: Square) -> LineSet {
    let row =
        |offset: usize| set.0[(from.lane() + offset) % 16] >> (from.bit().wrapping_sub(1) % 16);
    let (above, level, below) = (row(15), row(0), row(1));
    (above & 0b111 | (level & 0b001) << 3 | (level & 0b100) << 2 | below << 5) as u8
}

#[inline(always)]
pub(crate) fn neighbours(square: Square) -> &'static Bitboard {
    &NEIGHBOURS[square.slot()]
}

#[inline(always)]
pub(crate) fn neighbours_in_view(square: Square, facing: Facing) -> &'static Bitboard {
    &NEIGHBOURS_IN_VIEW[facing as usize][square.slot()]
}

/// The squares from which a carrier can be tackled.
#[inline(always)]
pub(crate) fn tackle_zone(carrier: Square, facing: Facing) -> &'static Bitboard {
    &TACKLE_ZONES[facing as usize][carrier.slot()]
}

/// The squares from which a piece could move to `to` on an empty board.
#[inline(always)]
pub(crate) fn move_origins(color: Color, to: Square) -> &'static Bitboard {
    &MOVE_ORIGINS[color as usize][to.slot()]
}
