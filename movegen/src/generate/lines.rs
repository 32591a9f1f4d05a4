//! Ray tables: the lines through each square, built at compile time.

use crate::board::{Bitboard, Color, Direction, Facing, Square, each, each_square};
use crate::rules::{Rules, Switch};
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
                let ray = RAYS[from.slot()][4 * half + chosen.trailing_zeros() as usize];
                sets[chosen] = sets[chosen & (chosen - 1)].union(ray);
                chosen += 1;
            }
        });
    });
    unions
};

/// A set of lines: one bit for each of [`Direction::ALL`].
pub(crate) type LineSet = u8;

/// The lines that a carrier may kick along, as a number for tables.
#[derive(Clone, Copy)]
pub(crate) struct Aim(usize);

/// Each facing under each value of `kicks`, and one more aim for all eight lines.
const AIMS: usize = 2 * Facing::ALL.len() + 1;

const AIM_LINES: [LineSet; AIMS] = {
    let mut aims = [0; AIMS];
    aims[Aim::ALL_ROUND.0] = LineSet::MAX;
    each!(rules in Rules::each_value_of::<2>(Switch::Kicks) => {
        each!(facing in Facing::ALL => {
            each!(line in Direction::ALL => {
                let is_open = rulings::may_kick_along(rules, facing, line);
                aims[Aim::facing(rules, facing).0] |= (is_open as u8) << line as u8;
            });
        });
    });
    aims
};

impl Aim {
    pub(crate) const ALL_ROUND: Self = Self(AIMS - 1);

    #[inline(always)]
    pub(crate) const fn facing(rules: Rules, facing: Facing) -> Self {
        Self(rules.rank(Switch::Kicks) * Facing::ALL.len() + facing as usize)
    }

    #[inline(always)]
    pub(crate) fn lines(self) -> LineSet {
        AIM_LINES[self.0]
    }

    /// The first square of each line.
    #[inline(always)]
    pub(crate) fn neighbours(self, square: Square) -> &'static Bitboard {
        &NEIGHBOURS_IN_AIM[self.0][square.slot()]
    }
}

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

static NEIGHBOURS_IN_AIM: [[Bitboard; Square::SLOTS]; AIMS] = {
    let (mut table, mut aim) = ([[Bitboard::EMPTY; Square::SLOTS]; AIMS], 0);
    while aim < AIMS {
        table[aim] = star_table!(|from, direction| AIM_LINES[aim] >> direction as u8 & 1);
        aim += 1;
    }
    table
};

static TACKLE_ZONES: [[[Bitboard; Square::SLOTS]; 4]; 2] = {
    let mut zones = [[[Bitboard::EMPTY; Square::SLOTS]; 4]; 2];
    each!(rules in Rules::each_value_of::<2>(Switch::Tackles) => {
        each!(facing in Facing::ALL => {
            zones[rules.rank(Switch::Tackles)][facing as usize] = tackle_zones(rules, facing);
        });
    });
    zones
};

const fn tackle_zones(rules: Rules, facing: Facing) -> [Bitboard; Square::SLOTS] {
    star_table!(|carrier, direction| match carrier.step(direction) {
        Some(tackler) if rulings::may_tackle_on(carrier) && rulings::may_tackle_on(tackler) => {
            rulings::may_tackle_from(rules, facing, direction) as u8
        }
        _ => 0,
    })
}

static MOVE_ORIGINS: [[[Bitboard; Square::SLOTS]; 2]; 2] = {
    let mut origins = [[[Bitboard::EMPTY; Square::SLOTS]; 2]; 2];
    each!(rules in Rules::each_value_of::<2>(Switch::Moves) => {
        each!(color in Color::ALL => {
            origins[rules.rank(Switch::Moves)][color as usize] =
                star_table!(|to, direction| rulings::move_range(rules, color, direction.reversed()));
        });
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

/// The squares of a line that lie between two others.
#[inline(always)]
pub(crate) fn between(from: Square, to: Square) -> Bitboard {
    *ray(from, to) & *ray(to, from)
}

/// Two sets that together hold the given lines from a square.
#[inline(always)]
pub(crate) fn rays(from: Square, lines: LineSet) -> [&'static Bitboard; 2] {
    let [first, last] = &RAY_UNIONS[from.slot()];
    [&first[usize::from(lines % 16)], &last[usize::from(lines / 16)]]
}

/// The same for the lines of an aim whose first square has none of `pieces`.
#[inline(always)]
pub(crate) fn open_rays(from: Square, aim: Aim, pieces: &Bitboard) -> [&'static Bitboard; 2] {
    // A block has the bits of a line set, with that of its centre between the two halves.
    let (block, lines) = (pieces.block_around(from), usize::from(aim.lines()));
    let [first, last] = &RAY_UNIONS[from.slot()];
    [&first[(lines % 16) & !block], &last[(lines / 16) & !(block >> 5)]]
}

#[inline(always)]
pub(crate) fn neighbours(square: Square) -> &'static Bitboard {
    Aim::ALL_ROUND.neighbours(square)
}

/// The squares from which a carrier can be tackled.
#[inline(always)]
pub(crate) fn tackle_zone(rules: Rules, carrier: Square, facing: Facing) -> &'static Bitboard {
    &TACKLE_ZONES[rules.rank(Switch::Tackles)][facing as usize][carrier.slot()]
}

/// The squares from which a piece could move to `to` on an empty board.
#[inline(always)]
pub(crate) fn move_origins(rules: Rules, color: Color, to: Square) -> &'static Bitboard {
    &MOVE_ORIGINS[rules.rank(Switch::Moves)][color as usize][to.slot()]
}
