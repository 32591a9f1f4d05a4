//! The last two plies of a perft, where all of its time goes.

use std::hint::black_box;

use fearless_simd::{Level, Simd};

use super::PerftMethod;
use super::replies::count_replies;
use crate::generate::{TurnList, apart, with_widest_simd};
use crate::position::Position;
use crate::turn::Turn;

/// The leaves one ply below each of `turns`.
pub(super) fn leaves_after(method: PerftMethod, position: &Position, turns: &[Turn]) -> u64 {
    match method {
        PerftMethod::Count => {
            with_widest_simd!(Level::new(), simd => count_replies(simd, position, turns))
        }
        PerftMethod::List | PerftMethod::Play => {
            with_widest_simd!(Level::new(), simd => listed(simd, method, position, turns))
        }
    }
}

/// Each leaf goes through `black_box`, or the compiler would drop the work being measured.
#[inline(always)]
fn listed(simd: impl Simd, method: PerftMethod, position: &Position, turns: &[Turn]) -> u64 {
    let (mut total, mut leaves) = (0, TurnList::default());
    // Played beforehand, a parent keeps the generator waiting for nothing.
    let parents: Vec<_> = turns
        .iter()
        .map(
            #[inline(always)]
            |&turn| position.play_unchecked(turn),
        )
        .collect();
    for parent in &parents {
        leaves.refill_with(simd, parent, false);
        total += leaves.len() as u64;
        if method == PerftMethod::Play {
            play_each(simd, parent, &leaves);
        } else {
            read_each(&leaves);
        }
    }
    total
}

/// A function of its own has the registers to itself. It plays from a copy: the parent's address has
/// been lent out, so the compiler would have to read it again after each `black_box`.
#[inline(always)]
fn play_each(simd: impl Simd, parent: &Position, leaves: &[Turn]) {
    apart(
        simd,
        #[inline(always)]
        || {
            parent.play_each(
                leaves,
                #[inline(always)]
                |leaf| _ = black_box(leaf),
            );
        },
    );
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
