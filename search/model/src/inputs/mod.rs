//! What the network sees. It looks at the board once from each ball, as the side to play.
//!
//! A piece has an input for where it stands, and one for how it lies from the ball. The other
//! inputs describe the ball, and the threats that each side could make.

mod ball;
mod pieces;
mod surroundings;
mod tables;

use std::sync::LazyLock;

use fearless_simd::Simd;
use taka_movegen::Position;

pub(crate) use self::ball::{BallInputs, SharedInputs};
pub(crate) use self::pieces::{PieceInputs, SeenBall};
pub(crate) use self::tables::NETWORK_2_INPUTS;
pub use self::tables::{INPUTS, family};
use crate::network::Shape;
use crate::perspective::slot;
use crate::threat_maps::ThreatMaps;

/// Stands in for an input that a position lacks, such as that of a goalie in its circle.
pub(crate) const NO_INPUT: usize = INPUTS;

const _: () = assert!(NO_INPUT <= u16::MAX as usize, "an input's number fits 16 bits");

pub(crate) fn load() {
    LazyLock::force(&surroundings::SURROUNDINGS);
}

/// Replaces each of `lists` with the inputs of one ball's pass. A lone ball leaves the second empty.
#[inline(always)]
pub fn list<S: Simd>(simd: S, position: &Position, shape: Shape, lists: &mut [Vec<u16>; 2]) {
    let (balls, maps) =
        (SeenBall::pair(position, shape.is_mirrored()), ThreatMaps::new(simd, position));
    let shared = SharedInputs::new(position, &balls, &maps);
    lists.iter_mut().for_each(Vec::clear);
    for (ball, list) in lists.iter_mut().enumerate().take(position.balls().count()) {
        let (board, near) = balls[ball].pieces(position);
        list_pieces(&board, list);
        list_pieces(&near, list);
        let BallInputs { singles, landings } = shared.for_ball(ball);
        list.extend(singles.iter().filter(|&&input| usize::from(input) != NO_INPUT));
        landings.for_each_input(
            #[inline(always)]
            |input| list.push(input as u16),
        );
    }
}

#[inline(always)]
fn list_pieces(inputs: &impl PieceInputs, list: &mut Vec<u16>) {
    for (side, &pieces) in inputs.pieces().iter().enumerate() {
        for at in pieces {
            list.push(inputs.of_piece(side, slot(at)) as u16);
        }
    }
}
