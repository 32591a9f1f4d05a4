//! Every move that three pieces would have on an empty board, each in a lane of one vector of bytes.

use crate::board::{Color, Square, each};
use crate::generate::fans::lines_of;
use crate::rules::{Rules, Switch};

pub(super) const LANES: usize = 64;
const PIECES: u8 = 3;
/// Stands in for a missing piece. No square of the board is next to it.
const NO_PIECE: Square = Square::from_slot(0);

/// The moves come piece by piece, in the order of their fans.
#[repr(align(64))]
pub(super) struct MoveLanes {
    /// Which of the pieces makes each move.
    pub(super) pieces: [u8; LANES],
    /// How many slots further on it ends. A lane without a move stays on its piece, which is not open.
    pub(super) offsets: [i8; LANES],
    /// A bit for each move of one square. The longer ones along its line follow it.
    single_steps: u64,
}

static MOVE_LANES: [[MoveLanes; 2]; 2] = {
    let [fan, straight] = Rules::each_value_of(Switch::Moves);
    [
        [MoveLanes::new(fan, Color::White), MoveLanes::new(fan, Color::Black)],
        [MoveLanes::new(straight, Color::White), MoveLanes::new(straight, Color::Black)],
    ]
};

impl MoveLanes {
    const fn new(rules: Rules, color: Color) -> Self {
        let mut lanes = Self { pieces: [0; LANES], offsets: [0; LANES], single_steps: 0 };
        let (mut lane, mut fan) = (0, 0);
        while fan < 2 * PIECES {
            each!(line in lines_of(rules, color, fan % 2 == 1) => {
                let ((step, range), mut steps) = (line, 1);
                while steps <= range {
                    (lanes.pieces[lane], lanes.offsets[lane]) = (fan / 2, steps * step);
                    lanes.single_steps |= ((steps == 1) as u64) << lane;
                    (lane, steps) = (lane + 1, steps + 1);
                }
            });
            fan += 1;
        }
        lanes
    }

    #[inline(always)]
    pub(super) fn of(rules: Rules, color: Color) -> &'static Self {
        &MOVE_LANES[rules.rank(Switch::Moves)][color as usize]
    }

    /// The slots of up to three pieces, a byte for each.
    #[inline(always)]
    pub(super) fn pieces(first: Square, second: Option<Square>, third: Option<Square>) -> u32 {
        let slot = |piece: Option<Square>| piece.unwrap_or(NO_PIECE).slot() as u32;
        first.slot() as u32 | slot(second) << u8::BITS | slot(third) << u16::BITS
    }

    /// Of the moves that end on an open square, those that cross only open ones.
    #[inline(always)]
    pub(super) fn reached(&self, open: u64) -> u64 {
        let after_one = open & (open << 1 | self.single_steps);
        open & (after_one << 1 | self.single_steps)
    }
}
