//! The last two plies of a perft, where all of its time goes.

use std::hint::black_box;

use fearless_simd::Level;

use super::PerftMethod;
use super::replies::count_replies;
use crate::generate::{TurnList, with_simd, with_widest_simd};
use crate::position::Position;
use crate::turn::Turn;

/// The leaves one ply below each of `turns`.
pub(super) fn leaves_after(method: PerftMethod, position: &Position, turns: &[Turn]) -> u64 {
    match method {
        PerftMethod::Count => with_simd!(simd => count_replies(simd, position, turns)),
        PerftMethod::List => listed(position, turns, |_, leaves| read_each(leaves)),
        PerftMethod::Play => listed(position, turns, play_each),
    }
}

/// `visit` puts each leaf through `black_box`, or the compiler would drop the work being measured.
fn listed(position: &Position, turns: &[Turn], visit: impl Fn(&Position, &[Turn])) -> u64 {
    let (mut total, mut leaves) = (0, TurnList::default());
    for &turn in turns {
        let parent = position.play_unchecked(turn);
        parent.turns_into(&mut leaves);
        total += leaves.len() as u64;
        visit(&parent, &leaves);
    }
    total
}

/// It plays from a copy: the parent's address has been lent out, so the compiler would have to read
/// it again after each `black_box`.
fn play_each(parent: &Position, leaves: &[Turn]) {
    with_widest_simd!(Level::new(), _simd => parent.play_each(leaves, #[inline(always)] |leaf| _ = black_box(leaf)));
}

/// In eights, since the compiler unrolls no loop around a `black_box`.
#[inline(always)]
fn read_each(leaves: &[Turn]) {
    let (eights, rest) = leaves.as_chunks::<8>();
    for eight in eights {
        for &leaf in eight {
            black_box(leaf);
        }
    }
    for &leaf in rest {
        black_box(leaf);
    }
}
