//! The last two plies of a perft, where all of its time goes.

use std::hint::black_box;

use fearless_simd::Simd;

use super::PerftMethod;
use crate::board::Facing;
use crate::generate::{Lanes, TurnList, count, lines, with_simd};
use crate::position::Position;
use crate::turn::{Opening, Turn};

/// The leaves one ply below each of `turns`. The CPU's instructions are chosen here, once.
pub(super) fn leaves_after(method: PerftMethod, position: &Position, turns: &[Turn]) -> u64 {
    match method {
        PerftMethod::Count => with_simd!(simd => counted(simd, position, turns)),
        PerftMethod::List => listed::<false>(position, turns),
        PerftMethod::Play => with_simd!(_simd => listed::<true>(position, turns)),
    }
}

#[inline(always)]
fn counted<S: Simd>(simd: S, position: &Position, turns: &[Turn]) -> u64 {
    let (mut total, mut rest) = (0, turns);
    while let Some(&turn) = rest.first() {
        let alike = turns_with_equal_replies(simd, position, rest);
        total += alike as u64 * u64::from(count(simd, &position.play_unchecked(turn)));
        rest = &rest[alike..];
    }
    total
}

/// How many of the first turns are sure to leave the opponent as many replies as each other.
///
/// The generator lists a target's four facings together, and a carrier's facing matters to the
/// opponent only if it has a piece next to that carrier.
#[inline(always)]
fn turns_with_equal_replies<S: Simd>(simd: S, position: &Position, turns: &[Turn]) -> usize {
    let first = turns[0];
    if first.facing_variants().is_none_or(|four| !turns.starts_with(&four)) {
        return 1;
    }
    let neighbours = Lanes::load(simd, &position.theirs) & lines::neighbours(first.to());
    if neighbours.is_empty() && first.opening() != Opening::Tackle { Facing::ALL.len() } else { 1 }
}

/// Each leaf goes through `black_box`, or the compiler would drop the work being measured.
#[inline(always)]
fn listed<const PLAY: bool>(position: &Position, turns: &[Turn]) -> u64 {
    let (mut total, mut leaves) = (0, TurnList::default());
    for &turn in turns {
        let parent = position.play_unchecked(turn);
        leaves.refill(&parent, false);
        total += leaves.len() as u64;
        if PLAY {
            play_each(&parent, &leaves);
        } else {
            read_each(&leaves);
        }
    }
    total
}

/// Plays from a copy: the parent's address has been lent out, so the compiler would have to read
/// it again after each `black_box`.
#[inline(always)]
fn play_each(parent: &Position, leaves: &[Turn]) {
    let copy = *parent;
    for &leaf in leaves {
        black_box(&copy.play_unchecked(leaf));
    }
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
