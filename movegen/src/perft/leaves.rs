//! The last two plies of a perft, where all of its time goes.

use std::hint::black_box;

use fearless_simd::Simd;

use super::PerftMethod;
use crate::generate::{TurnList, count, with_simd};
use crate::position::Position;
use crate::turn::Turn;

/// The leaves one ply below each of `turns`. The CPU's instructions are chosen here, once.
pub(super) fn leaves_after(method: PerftMethod, position: &Position, turns: &[Turn]) -> u64 {
    match method {
        PerftMethod::Count => with_simd!(simd => counted(simd, position, turns)),
        PerftMethod::List => with_simd!(simd => listed::<_, false>(simd, position, turns)),
        PerftMethod::Play => with_simd!(simd => listed::<_, true>(simd, position, turns)),
    }
}

#[inline(always)]
fn counted<S: Simd>(simd: S, position: &Position, turns: &[Turn]) -> u64 {
    let mut total = 0;
    for &turn in turns {
        total += u64::from(count(simd, &position.play_unchecked(turn)));
    }
    total
}

/// Each leaf goes through `black_box`, or the compiler would drop the work being measured.
#[inline(always)]
fn listed<S: Simd, const PLAY: bool>(simd: S, position: &Position, turns: &[Turn]) -> u64 {
    let (mut total, mut leaves) = (0, TurnList::default());
    for &turn in turns {
        let parent = position.play_unchecked(turn);
        leaves.refill::<_, false>(simd, &parent);
        total += leaves.len() as u64;
        for &leaf in &leaves {
            if PLAY {
                black_box(&parent.play_unchecked(leaf));
            } else {
                black_box(leaf);
            }
        }
    }
    total
}
