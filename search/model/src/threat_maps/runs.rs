//! Flood fills: where pieces could run, and from where a ball could be kicked.

use fearless_simd::Simd;
use taka_movegen::Color;

use super::half::Half;

/// The squares that the `mover`'s pieces reach in one move, over `empty` ones. Under
/// `moves=straight` the forward diagonals are as short as the other lines.
#[inline(always)]
pub(super) fn move_targets<S: Simd>(
    pieces: Half<S>,
    empty: Half<S>,
    mover: Color,
    has_long_diagonals: bool,
) -> Half<S> {
    let mut targets = Half::empty(pieces.simd());
    for (forward, east) in [(1, -1), (1, 0), (1, 1), (0, -1), (0, 1), (-1, -1), (-1, 0), (-1, 1)] {
        let first = pieces.shifted(mover, forward, east) & empty;
        let second = first.shifted(mover, forward, east) & empty;
        targets |= first | second;
        if forward == 1 {
            let third = second.shifted(mover, forward, east) & empty;
            targets |= third.only_if(east == 0 || has_long_diagonals);
        }
    }
    targets
}

/// The squares from which a carrier that faces the goal has one of `targets` on its lines, within
/// eight squares.
#[inline(always)]
pub(super) fn kick_origins<S: Simd>(
    targets: Half<S>,
    kicker: Color,
    has_sideways: bool,
) -> Half<S> {
    let mut origins = Half::empty(targets.simd());
    for (forward, east) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1)] {
        let mut line = targets.shifted(kicker, forward, east);
        for steps in [1, 2, 4] {
            line |= line.shifted(kicker, steps * forward, steps * east);
        }
        origins |= line.only_if(forward != 0 || has_sideways);
    }
    origins
}
