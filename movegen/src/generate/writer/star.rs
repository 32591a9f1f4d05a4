//! A lookup table of the squares on the eight rays from each square: its *star*.

use crate::board::{Color, Direction, Square, each, each_square};
use crate::rulings::is_activation_square;

/// No star has more slots than this.
pub(super) const MAX_SLOTS: usize = 40;

/// The slots that one step can reach from a square, in order: those on its eight lines, or from
/// the circle those of any activation. The circle's own slot, which is no target, fills it up.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Star(pub(super) [u8; 64]);

static STARS: [Star; Square::SLOTS] = {
    let (mut stars, mut lengths) = ([Star([0; 64]); Square::SLOTS], [0; Square::SLOTS]);
    each_square!(to => {
        if is_activation_square(Color::White, to) || is_activation_square(Color::Black, to) {
            stars[Square::CIRCLE.slot()].push(&mut lengths[Square::CIRCLE.slot()], to);
        }
        each!(direction in Direction::ALL => {
            let mut last = to;
            while let Some(from) = last.step(direction) {
                stars[from.slot()].push(&mut lengths[from.slot()], to);
                last = from;
            }
        });
    });
    stars
};

impl Star {
    const fn push(&mut self, len: &mut usize, square: Square) {
        assert!(*len < MAX_SLOTS);
        self.0[*len] = square.slot() as u8;
        *len += 1;
    }

    #[inline(always)]
    pub(super) fn of(square: Square) -> &'static Self {
        &STARS[square.slot()]
    }
}
