//! The sets of squares that a position's turns are judged against, each worked out once.

use std::sync::LazyLock;

use taka_movegen::internals::{
    Bitboard, move_origins, offside_line, rows_up_to, shooting_squares, side, surroundings, view,
};
use taka_movegen::{Facing, Position};

/// The distance within which an opponent presses a carrier.
const PRESSING: u8 = 2;

static WITHIN_PRESSING: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
    crate::knowledge::perspective::zones(|from, to| from.distance(to) <= PRESSING)
});

pub(super) fn load() {
    LazyLock::force(&WITHIN_PRESSING);
}

#[derive(Default)]
pub(super) struct Zones {
    /// Where a teammate would be onside on one of our carriers' lines.
    pub(super) outlets: Bitboard,
    /// Those of them from which it could shoot.
    pub(super) strikers: Bitboard,
    /// Within a move of one of our pieces, and of one of theirs.
    pub(super) our_range: Bitboard,
    pub(super) their_range: Bitboard,
    pub(super) pressed: Bitboard,
    pub(super) supported: Bitboard,
    /// For each facing, where a carrier would have a striker on its lines.
    pub(super) assists: [Bitboard; 4],
}

impl Zones {
    #[inline(always)]
    pub(super) fn new(position: &Position) -> Self {
        let (us, mut zones) = (position.side_to_play(), Self::default());
        let (line, pressing) = (offside_line(position, us), WITHIN_PRESSING.as_slice());
        let mut free = *side(position, us);
        for ball in position.balls() {
            let at = ball.square();
            if let Some(facing) = ball.facing()
                && free.contains(at)
            {
                zones.outlets =
                    zones.outlets | (view(at, facing) & *rows_up_to(us, line.max(at.advance(us))));
                free = free - *Bitboard::of(at);
            }
        }
        zones.strikers = zones.outlets & *shooting_squares(us);
        // The squares that one side can move to are those that the other could come from.
        for piece in *side(position, !us) {
            zones.their_range = zones.their_range | *move_origins(us, piece);
            zones.pressed = zones.pressed | pressing[piece.index()];
        }
        for piece in free {
            zones.our_range = zones.our_range | *move_origins(!us, piece);
            zones.supported = zones.supported | *surroundings(piece);
        }
        for striker in free & *shooting_squares(us) {
            for facing in Facing::ALL {
                let assists = &mut zones.assists[facing as usize];
                *assists = *assists | view(striker, opposite(facing));
            }
        }
        zones
    }
}

#[inline(always)]
fn opposite(facing: Facing) -> Facing {
    match facing {
        Facing::North => Facing::South,
        Facing::South => Facing::North,
        Facing::East => Facing::West,
        Facing::West => Facing::East,
    }
}
