//! Every move that three pieces would have on an empty board, each in a lane of one vector of bytes.

use super::LANES;
use crate::board::{Color, each};
use crate::generate::fans::lines_of;
use crate::rules::{Rules, Switch};

pub(super) const PIECES: u8 = 3;

/// The moves come piece by piece, in the order of their fans.
#[repr(align(64))]
pub(super) struct MoveLanes {
    /// Which of the pieces makes each move.
    pub(super) pieces: [u8; LANES],
    /// How many slots further on it ends. A lane without a move stays on its piece, which is not open.
    pub(super) offsets: [i8; LANES],
    /// The lanes that end on the last square that it crosses and on the first, or else its own.
    pub(super) crossed: [[u8; LANES]; 2],
    /// A bit for each lane of the first piece.
    pub(super) of_first_piece: u64,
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
        let mut lanes = Self {
            pieces: [0; LANES],
            offsets: [0; LANES],
            crossed: [[0; LANES]; 2],
            of_first_piece: 0,
        };
        let (mut lane, mut fan) = (0, 0);
        while fan < 2 * PIECES {
            each!(line in lines_of(rules, color, fan % 2 == 1) => {
                let ((step, range), mut steps) = (line, 1);
                while steps <= range {
                    (lanes.pieces[lane], lanes.offsets[lane]) = (fan / 2, steps * step);
                    lanes.crossed[0][lane] = (lane - (steps > 1) as usize) as u8;
                    lanes.crossed[1][lane] = (lane + 1 - steps as usize) as u8;
                    lanes.of_first_piece |= ((fan < 2) as u64) << lane;
                    (lane, steps) = (lane + 1, steps + 1);
                }
            });
            fan += 1;
        }
        assert!(lane < LANES);
        lanes
    }

    #[inline(always)]
    pub(super) fn of(rules: Rules, color: Color) -> &'static Self {
        &MOVE_LANES[rules.rank(Switch::Moves)][color as usize]
    }
}
