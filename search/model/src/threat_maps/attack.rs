//! The squares from which one side could threaten a goal, wherever the balls are.

use std::ops::Index;

use fearless_simd::Simd;
use taka_movegen::geometry::rows_up_to;
use taka_movegen::{Bitboard, Color, Position, Setting, Square};

use super::half::{Half, PLACES, WHOLE_ROW, place};
use super::lines::LINES;
use crate::perspective::{SEER, SIDES};

/// The sets of one side, on the board as it sees it. A carrier is *secure* where it can face so
/// that nobody may tackle it.
#[derive(Clone, Copy)]
pub(crate) struct Attack<S: Simd> {
    pub(crate) color: Color,
    /// The last row on which its pieces are onside.
    pub(crate) line: u8,
    pub(crate) pieces: Bitboard,
    pub(crate) opponents: Bitboard,
    pub(super) all_pieces: Bitboard,
    pub(crate) occupied: Half<S>,
    /// Its pieces that have no ball.
    pub(crate) free: Half<S>,
    pub(crate) onside: Half<S>,
    /// For each slant, where that shot is stopped by no defender.
    pub(super) open: [Half<S>; 3],
    /// Where a carrier that faces west, and one that faces east, has an open shot.
    pub(super) open_aside: [Half<S>; 2],
    /// Where any shot is open.
    pub(crate) shots: Half<S>,
    pub(crate) secure: Half<S>,
    /// Where a secure carrier has an open shot, and where it has two.
    pub(crate) secure_shots: Half<S>,
    pub(crate) double_shots: Half<S>,
    /// Its free pieces that are onside and have an open shot.
    pub(crate) strikers: Half<S>,
    /// Where a one-two would score through a striker to the east, and through one to the west.
    pub(super) feeds: [Half<S>; 2],
    /// Where a secure carrier has such a one-two, and where it has another goal besides.
    pub(crate) secure_assists: Half<S>,
    pub(crate) double_assists: Half<S>,
}

/// Both sides' sets. Unlike a `ByColor`, an array lets each field be found by one offset.
pub(crate) struct Attacks<S: Simd>(pub(super) [Attack<S>; SIDES]);

impl<S: Simd> Attacks<S> {
    /// The network and the policy share one copy of this code.
    #[inline(always)]
    pub(crate) fn new(simd: S, position: &Position) -> Self {
        simd.vectorize(
            #[inline(always)]
            || {
                Self([
                    Attack::new(simd, position, Color::White),
                    Attack::new(simd, position, Color::Black),
                ])
            },
        )
    }
}

impl<S: Simd> Index<Color> for Attacks<S> {
    type Output = Attack<S>;

    #[inline(always)]
    fn index(&self, color: Color) -> &Attack<S> {
        &self.0[color as usize]
    }
}

impl<S: Simd> Attack<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: &Position, color: Color) -> Self {
        let pieces = position.occupied_by(color).seen_by(color);
        let opponents = position.occupied_by(!color).seen_by(color);
        let (ours, defenders) = (Half::of(simd, pieces), Half::of(simd, opponents));
        let [first, second] = position.ball_pair();
        let balls = Half::of(simd, first.square().seen_by(color).into())
            | Half::of(simd, second.square().seen_by(color).into());
        let line = position.offside_line(color);
        let (free, onside) = (ours - balls, Half::of(simd, rows_up_to(SEER, line)));
        let goalie = position.goalie(!color).map(|goalie| goalie.seen_by(color));
        let open @ [west, straight, east] = open_shots(goalie, defenders);
        let sideways = straight.only_if(!position.rules().has(Setting::KicksThree));
        let (open_aside, shots) = ([west | sideways, east | sideways], west | straight | east);
        let [ahead, back, to_west, to_east] = secure_facings(defenders);
        let strikers = free & onside & shots;
        let (feeds, feeds_two) = feeds(strikers, open_aside);
        Self {
            color,
            line,
            pieces,
            opponents,
            all_pieces: pieces | opponents,
            occupied: ours | defenders,
            free,
            onside,
            open,
            open_aside,
            shots,
            secure: ahead | back | to_west | to_east,
            secure_shots: ahead & shots | to_west & open_aside[0] | to_east & open_aside[1],
            double_shots: ahead & (west & east | straight & (west | east))
                | sideways & (to_west & west | to_east & east),
            strikers,
            feeds,
            secure_assists: (ahead | to_east) & feeds[0] | (ahead | to_west) & feeds[1],
            double_assists: ahead & (feeds_two | (feeds[0] | feeds[1]) & shots),
        }
    }

    /// The empty squares on which one of its pieces could collect a ball.
    #[inline(always)]
    pub(crate) fn collectable(&self) -> Half<S> {
        (self.free & self.onside).grown() - self.occupied
    }

    /// Where a secure carrier threatens a goal.
    #[inline(always)]
    pub(crate) fn threats(&self) -> Half<S> {
        self.secure_shots | self.secure_assists
    }

    /// Where it threatens two, which one turn can seldom stop.
    #[inline(always)]
    pub(crate) fn double_threats(&self) -> Half<S> {
        self.double_shots | self.double_assists
    }
}

#[inline(always)]
fn open_shots<S: Simd>(goalie: Option<Square>, defenders: Half<S>) -> [Half<S>; 3] {
    let (simd, shadows) = (defenders.simd(), &LINES.shadows[goalie.map_or(PLACES, place)]);
    let blocked = defenders.behind();
    let mut open = [blocked.east(), blocked, blocked.west()];
    for (slant, open) in open.iter_mut().enumerate() {
        *open = Half::load(simd, &LINES.to_goal[slant]) - Half::load(simd, &shadows[slant]) - *open;
    }
    open
}

/// Where no defender is in the view of a carrier that faces ahead, back, west and east.
#[inline(always)]
fn secure_facings<S: Simd>(defenders: Half<S>) -> [Half<S>; 4] {
    let (wide, long) = (defenders.widened(), defenders.lengthened());
    let board = Half::each_row(defenders.simd(), WHOLE_ROW);
    let (clear_row, clear_column) = (board - wide, board - long);
    [
        clear_row - wide.behind(),
        clear_row - wide.ahead(),
        clear_column - long.east(),
        clear_column - long.west(),
    ]
}

/// [`Attack::feeds`], and the squares that feed two strikers. A striker turns to the passer, and so
/// needs a shot on that side.
#[inline(always)]
fn feeds<S: Simd>(strikers: Half<S>, open_aside: [Half<S>; 2]) -> ([Half<S>; 2], Half<S>) {
    let simd = strikers.simd();
    let (mut feeds, mut two) = ([Half::empty(simd); 2], Half::empty(simd));
    for place in strikers.places() {
        for side in 0..feeds.len() {
            let feeders = Half::load(simd, &LINES.feeders[place][side])
                .only_if(open_aside[side].contains(place));
            two |= feeders & (feeds[0] | feeds[1]);
            feeds[side] |= feeders;
        }
    }
    (feeds, two)
}
