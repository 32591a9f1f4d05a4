//! The fixed regions of the board, built at compile time from the rulings.

use crate::board::{Bitboard, Color, Direction, Role, Square, each, each_square};
use crate::rules::{Rules, Switch};
use crate::rulings;

macro_rules! region {
    (|$square:ident| $belongs:expr) => {{
        let mut region = Bitboard::EMPTY;
        each_square!($square => {
            if $belongs {
                region.insert($square);
            }
        });
        region
    }};
}

/// A length for tables by row that no bitboard row can exceed.
const LANES: usize = 16;

/// Every square that is no goal square.
pub(crate) static FIELD: Bitboard = region!(|square| !square.is_goal());

/// The regions as one side sees them.
pub(crate) struct Regions {
    pub(crate) field_piece_squares: Bitboard,
    pub(crate) goalie_squares: Bitboard,
    pub(crate) activation: Bitboard,
    /// The goal at which the side shoots.
    pub(crate) target: Bitboard,
    /// The squares from which it may shoot and that have a line to that goal.
    pub(crate) shooting: Bitboard,
    advanced_up_to: [Bitboard; LANES],
}

static REGIONS: [Regions; 2] = [Regions::new(Color::White), Regions::new(Color::Black)];

impl Regions {
    #[inline(always)]
    pub(crate) fn of(color: Color) -> &'static Self {
        &REGIONS[color as usize]
    }

    /// The rows up to this many from the side's own goal line.
    #[inline(always)]
    pub(crate) fn advanced_up_to(&self, advance: u8) -> &Bitboard {
        &self.advanced_up_to[usize::from(advance) % LANES]
    }

    const fn new(color: Color) -> Self {
        let mut advanced_up_to = [Bitboard::EMPTY; LANES];
        let mut advance = 0;
        while advance < LANES {
            advanced_up_to[advance] = region!(|square| square.advance(color) as usize <= advance);
            advance += 1;
        }
        Self {
            field_piece_squares: region!(|square| rulings::may_stand_on(
                color,
                Role::Field,
                square
            )),
            goalie_squares: region!(|square| rulings::may_stand_on(color, Role::Goalie, square)),
            activation: region!(|square| rulings::is_activation_square(color, square)),
            target: region!(|square| square.is_goal_of(color.opponent())),
            shooting: region!(
                |square| rulings::may_shoot_from(color, square) && sees_goal(square, color)
            ),
            advanced_up_to,
        }
    }
}

const fn sees_goal(from: Square, color: Color) -> bool {
    each!(direction in Direction::ALL => {
        let mut last = from;
        while let Some(next) = last.step(direction) {
            if next.is_goal_of(color.opponent()) {
                return true;
            }
            last = next;
        }
    });
    false
}

static CONTINUABLE: [[Bitboard; LANES]; 2] = {
    let mut table = [[Bitboard::EMPTY; LANES]; 2];
    each!(rules in Rules::each_value_of::<2>(Switch::Range) => {
        let mut row = 0;
        while let Some(from) = Square::new(0, row) {
            table[rules.rank(Switch::Range)][from.lane()] =
                region!(|to| rulings::may_continue(rules, from, to));
            row += 1;
        }
    });
    table
};

/// The squares on which a kick from `from` can be continued by a collect or a one-two.
#[inline(always)]
pub(crate) fn continuable(rules: Rules, from: Square) -> &'static Bitboard {
    &CONTINUABLE[rules.rank(Switch::Range)][from.lane()]
}
