//! Tests and lists the moves of three pieces in one vector.

use std::arch::x86_64::{
    _mm_or_si128, _mm_set1_epi8, _mm_setzero_si128, _mm_shuffle_epi8, _mm_sub_epi8,
    _mm512_add_epi8, _mm512_broadcast_i32x4, _mm512_castsi512_si128, _mm512_min_epu8,
    _mm512_permutex2var_epi8, _mm512_permutexvar_epi8, _mm512_set1_epi8, _mm512_shuffle_epi8,
};
use std::array::from_fn;

use bytemuck::cast;
use fearless_simd::{Avx512, Simd, kernel};

use super::move_lanes::{MoveLanes, PIECES};
use super::{LANES, WIDTH, Writer, find, keep, look_up, nonzero};
use crate::board::{Bitboard, Square};
use crate::generate::sink::Runners;
use crate::turn::Turn;

/// More than a side has pieces.
const TEAM: usize = 16;

impl Writer<'_> {
    /// The moves of `pieces`, which are some of the runners. Those that are `NEAR` may reach a
    /// loose ball.
    #[inline(always)]
    pub(in super::super) fn write_wide_moves<const NEAR: bool>(
        &mut self,
        simd: Avx512,
        runners: &Runners<impl Simd>,
        pieces: Bitboard,
    ) {
        let (lanes, slots) = (MoveLanes::of(runners.rules, runners.us), gather(simd, pieces));
        let mut done = 0;
        while u32::from(done) < pieces.len() {
            let starts = spread(simd, lanes, slots, done);
            let (ends, mut moves) = reach(simd, lanes, starts, runners.open.store());
            if NEAR {
                moves &= !find(simd, ends, runners.loose_balls.store());
            }
            self.write_joined::<4>(simd, keep(simd, starts, moves), ends, moves);
            done += PIECES;
        }
    }

    /// The moves of the one runner, which is on `from`.
    #[inline(always)]
    pub(in super::super) fn write_lone_moves(
        &mut self,
        simd: Avx512,
        runners: &Runners<impl Simd>,
        from: Square,
    ) {
        let (lanes, starts) =
            (MoveLanes::of(runners.rules, runners.us), [from.slot() as u8; LANES]);
        let (ends, moves) = reach(simd, lanes, starts, runners.open.store());
        let pickups = find(simd, ends, runners.loose_balls.store());
        self.write_joined::<2>(simd, starts, ends, moves & lanes.of_first_piece & !pickups);
    }

    /// The `moves` among some `ends`, each from the next of `starts`.
    #[inline(always)]
    fn write_joined<const VECTORS: usize>(
        &mut self,
        simd: Avx512,
        starts: [u8; LANES],
        ends: [u8; LANES],
        moves: u64,
    ) {
        let (ends, len) = (keep(simd, ends, moves), moves.count_ones() as usize);
        let mut stretch = Writer::new(&mut self.slots[self.len..self.len + LANES], false);
        for vector in 0..VECTORS {
            stretch.write(join(simd, starts, ends, vector * WIDTH), WIDTH);
        }
        debug_assert!(len <= stretch.len);
        self.len += len;
    }
}

kernel!(
    /// The slots of a side's pieces in order, and then zeros. No square of the board is next to slot 0.
    #[inline(always)]
    fn gather(simd: Avx512, pieces: Bitboard) -> [u8; TEAM] {
        let (mut slots, mut len) = (_mm_setzero_si128(), 0);
        for (place, word) in pieces.words().into_iter().enumerate() {
            let own = keep(simd, from_fn(|bit| (place * LANES + bit) as u8), word);
            let lanes: [u8; TEAM] = from_fn(|lane| lane as u8);
            // A lane that is taken from below zero is cleared.
            let sources = _mm_sub_epi8(cast(lanes), _mm_set1_epi8(len));
            slots =
                _mm_or_si128(slots, _mm_shuffle_epi8(_mm512_castsi512_si128(cast(own)), sources));
            len += word.count_ones() as i8;
        }
        cast(slots)
    }
);

kernel!(
    /// The slot on which the move of each lane starts, for the pieces from `first` on.
    #[inline(always)]
    fn spread(simd: Avx512, lanes: &MoveLanes, slots: [u8; TEAM], first: u8) -> [u8; LANES] {
        let pieces = _mm512_add_epi8(cast(lanes.pieces), _mm512_set1_epi8(first as i8));
        cast(_mm512_shuffle_epi8(_mm512_broadcast_i32x4(cast(slots)), pieces))
    }
);

kernel!(
    /// The slot on which each move ends, and a bit for each that meets only open squares.
    #[inline(always)]
    fn reach(
        simd: Avx512,
        lanes: &MoveLanes,
        starts: [u8; LANES],
        open: Bitboard,
    ) -> ([u8; LANES], u64) {
        let ends = cast(_mm512_add_epi8(cast(starts), cast(lanes.offsets)));
        let open_ends = cast(look_up(simd, ends, open));
        let mut open_paths = open_ends;
        for crossed in lanes.crossed {
            let open_steps = _mm512_permutexvar_epi8(cast(crossed), open_ends);
            open_paths = _mm512_min_epu8(open_paths, open_steps);
        }
        (ends, nonzero(simd, cast(open_paths)))
    }
);

kernel!(
    /// The moves between the starts and the ends from lane `first` on.
    #[inline(always)]
    fn join(simd: Avx512, starts: [u8; LANES], ends: [u8; LANES], first: usize) -> [Turn; WIDTH] {
        // A move's tag is zero, and so is the last of the ends, which no three pieces can fill.
        const TAG: u32 = u32::from_le_bytes([0, 0, 0, 2 * LANES as u8 - 1]);
        let places: [u32; WIDTH] = from_fn(|lane| {
            let (start, end) = ((first + lane) as u8, (LANES + first + lane) as u8);
            Turn::run(Square::from_slot(start), Square::from_slot(end)).to_bits() | TAG
        });
        let turns = _mm512_permutex2var_epi8(cast(starts), cast(places), cast(ends));
        cast::<_, [u32; WIDTH]>(turns).map(Turn::from_raw)
    }
);
