//! What the network sees. It looks at the board once from each ball, as the side to play.
//!
//! A piece has an input for where it stands, and one for how it lies from the ball. The other
//! inputs describe the ball, and the threats that each side could make.

mod ball;
mod basis;
mod pieces;
mod squares;
mod surroundings;
mod tables;

use fearless_simd::Simd;
use taka_movegen::Position;

pub(crate) use self::ball::{BallInputs, SharedInputs};
pub(crate) use self::basis::{BALL_SETS, NO_KEY};
pub(crate) use self::pieces::{SeenBall, empty_board, pieces};
pub(crate) use self::squares::{SquareSets, Words};
pub(crate) use self::tables::NETWORK_2_INPUTS;
pub use self::tables::{INPUTS, family};
use crate::network::Shape;
use crate::threat_maps::{Attacks, ThreatMaps};

/// Stands in for an input that a position lacks, such as that of a goalie in its circle.
pub(crate) const NO_INPUT: usize = INPUTS;

const _: () = assert!(NO_INPUT <= u16::MAX as usize, "an input's number fits 16 bits");

/// Replaces each of `lists` with the inputs of one ball's pass. A lone ball leaves the second empty.
#[inline(always)]
pub fn list<S: Simd>(simd: S, position: &Position, shape: Shape, lists: &mut [Vec<u16>; 2]) {
    let attacks = Attacks::new(simd, position);
    let (balls, maps) =
        (SeenBall::pair(position, shape.is_mirrored()), ThreatMaps::new(position, &attacks));
    let shared = SharedInputs::new(position, &balls, &maps);
    lists.iter_mut().for_each(Vec::clear);
    for (ball, list) in lists.iter_mut().enumerate().take(position.balls().count()) {
        let BallInputs { basis, singles, sets } = shared.for_ball(ball);
        let mut add = |input: usize| list.extend((input != NO_INPUT).then_some(input as u16));
        empty_board(basis.seen.view).change_to(simd, &pieces(position), |input, _| add(input));
        basis.empty_sets().change_to(simd, &sets, |input, _| add(input));
        basis.fixed().into_iter().chain(singles).for_each(add);
    }
}
