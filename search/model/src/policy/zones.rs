//! The sets of squares that a position's turns are judged against, each worked out once.

use std::sync::LazyLock;

use fearless_simd::Simd;
use taka_movegen::geometry::{kick_lines, move_origins, neighbours, rows_up_to, shooting_squares};
use taka_movegen::{Bitboard, Facing, Position, Rules, Square};

use super::membership::Membership;
use crate::perspective::{ROWS, SEER};
use crate::threat_maps::{Attack, ThreatMaps};

/// The distance within which an opponent presses a carrier.
const PRESSING: u8 = 2;

static WITHIN_PRESSING: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
    let is_pressed = |from: Square, to| (1..=PRESSING).contains(&from.distance(to));
    Square::all().map(|from| Square::all().filter(|&to| is_pressed(from, to)).collect()).collect()
});

pub(super) fn load() {
    LazyLock::force(&WITHIN_PRESSING);
}

#[derive(Default)]
pub(super) struct Zones {
    /// Our last onside row and theirs, both counted from our goal line.
    pub(super) our_line: usize,
    pub(super) their_line: usize,
    /// Where a teammate would be onside on one of our carriers' lines.
    outlets: Bitboard,
    /// Those of them from which it could shoot.
    strikers: Bitboard,
    /// On or next to an outlet, where it could collect.
    near_outlets: Bitboard,
    /// Next to an opponent that is on an outlet of theirs.
    marks: Bitboard,
    /// Within a move of one of our pieces, and of one of theirs.
    our_range: Bitboard,
    their_range: Bitboard,
    pressed: Bitboard,
    supported: Bitboard,
    /// For each facing, where a carrier would have a striker on its lines.
    assists: [Bitboard; 4],
}

impl Zones {
    #[cfg_attr(target_family = "wasm", inline(never))]
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new<S: Simd>(position: &Position, maps: &ThreatMaps<S>) -> Self {
        let (us, rules, mut zones) = (position.side_to_play(), position.rules(), Self::default());
        let (ours, theirs) = (&maps.attacks[us], &maps.attacks[!us]);
        (zones.our_line, zones.their_line) =
            (ours.line.into(), ROWS - 1 - usize::from(theirs.line));
        zones.outlets = outlets(position, ours);
        zones.strikers = zones.outlets & shooting_squares(SEER);
        zones.near_outlets = zones.outlets.grown();
        zones.marks = (outlets(position, theirs) & theirs.pieces).seen_by(!SEER).grown();
        // The squares that one side can move to are those that the other could come from.
        let pressing = WITHIN_PRESSING.as_slice();
        for piece in ours.opponents {
            zones.their_range |= move_origins(rules, SEER, piece);
            zones.pressed |= pressing[piece.index()];
        }
        let [first, second] = position.ball_pair().map(|ball| ball.square().seen_by(us));
        zones.add_free_pieces(rules, ours.pieces - first.into() - second.into());
        zones
    }

    #[inline(always)]
    fn add_free_pieces(&mut self, rules: Rules, free: Bitboard) {
        for piece in free {
            self.our_range |= move_origins(rules, !SEER, piece);
            self.supported |= neighbours(piece);
        }
        for striker in free & shooting_squares(SEER) {
            for facing in Facing::ALL {
                self.assists[facing as usize] |= kick_lines(rules, striker, opposite(facing));
            }
        }
    }

    /// Each square's *post*, which is what it is good for: whether it is no outlet, an outlet or a
    /// striker's square, and whether it is pressed, marks an opponent, and is near an outlet.
    #[inline(always)]
    pub(super) fn posts<S: Simd>(&self, simd: S) -> Membership {
        let Self { near_outlets, marks, pressed, outlets, strikers, .. } = *self;
        let none = Bitboard::EMPTY;
        let bits = [near_outlets, marks, pressed, outlets - strikers, strikers, none, none, none];
        Membership::new(simd, &words(&bits))
    }

    /// The bits of every square's [`Landing`].
    #[inline(always)]
    pub(super) fn landings<S: Simd>(&self, simd: S) -> Membership {
        let Self { supported, pressed, our_range, their_range, .. } = *self;
        let [north, south, east, west] = self.assists;
        let bits = [north, south, east, west, supported, pressed, our_range, their_range];
        Membership::new(simd, &words(&bits))
    }
}

/// A bit for each zone that matters to a ball. The assists have one for each facing.
#[derive(Clone, Copy)]
pub(super) struct Landing(pub(super) u8);

impl Landing {
    pub(super) const ASSISTS: [u8; 4] = [1, 1 << 1, 1 << 2, 1 << 3];
    pub(super) const SUPPORTED: u8 = 1 << 4;
    pub(super) const PRESSED: u8 = 1 << 5;
    pub(super) const OUR_RANGE: u8 = 1 << 6;
    pub(super) const THEIR_RANGE: u8 = 1 << 7;

    /// One if the square is in the zone of this bit, and else zero.
    #[inline(always)]
    pub(super) fn is_in(self, bit: u8) -> usize {
        usize::from(self.0 & bit != 0)
    }
}

#[inline(always)]
fn words(sets: &[Bitboard; 8]) -> [[u64; 4]; 8] {
    let mut words = [[0; 4]; 8];
    for (words, set) in words.iter_mut().zip(sets) {
        *words = set.words();
    }
    words
}

/// The onside squares on the lines of a side's carriers, as that side sees them.
#[inline(always)]
fn outlets<S: Simd>(position: &Position, attack: &Attack<S>) -> Bitboard {
    let mut outlets = Bitboard::EMPTY;
    for ball in position.ball_pair() {
        let at = ball.square().seen_by(attack.color);
        if let Some(facing) = ball.facing()
            && attack.pieces.contains(at)
        {
            outlets |= kick_lines(position.rules(), at, facing.seen_by(attack.color))
                & rows_up_to(SEER, attack.line.max(at.row()));
        }
    }
    outlets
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
