//! A reply that the defender is sure to have after any turn.

use fearless_simd::Simd;

use super::contest::Contest;
use crate::board::{Bitboard, Color, Square};
use crate::generate::lanes::Lanes;
use crate::generate::lines;
use crate::generate::offside::offside_line;
use crate::generate::pitch::ball_squares;
use crate::generate::regions::Regions;
use crate::generate::sink::{Runners, each_line};
use crate::position::Position;

/// A run by one defender, whose square therefore counts as empty. Its arrival elsewhere can help
/// the attacker only by moving the offside line.
pub(super) struct Parry<S: Simd> {
    pub(super) runner: Lanes<S>,
    pub(super) goalie: Goalie<S>,
    /// The attacker's offside line after the run is no further forward than this.
    pub(super) offside_line: u8,
    /// The offside line as it stands, before the attack.
    pub(super) old_offside_line: u8,
}

/// Where the defender's goalie is after the reply.
#[derive(Clone, Copy)]
pub(super) enum Goalie<S: Simd> {
    /// On whichever of these squares suits it, unless the attack ends on one of them.
    Chooses(Lanes<S>),
    /// Where it was: on one square, or on none if it is in its circle or could be tackled.
    Stays(Lanes<S>),
}

impl<S: Simd> Parry<S> {
    /// The goalie steps into the line of a shot.
    #[inline(always)]
    pub(super) fn save(position: &Position, contest: Contest<S>) -> Option<Self> {
        let simd = contest.balls.simd();
        let (us, goalie) = (position.side_to_play(), position.their_goalie());
        let runner = Lanes::of(simd, goalie);
        let reach = if goalie == Square::CIRCLE {
            Lanes::load(simd, &Regions::of(us).target)
        } else {
            let open = vacant(simd, position) & &Regions::of(!us).goalie_squares;
            if position.ball_at(goalie).is_some() || !has_room(open, goalie) {
                return None;
            }
            moves(position, runner, open)
        };
        // With the goalie on its goal line, the deepest field piece is the second deepest.
        let line = deepest(Lanes::load(simd, &position.theirs) - runner, us);
        Some(Self {
            runner,
            goalie: Goalie::Chooses(reach),
            offside_line: line.max(contest.pushed_to),
            old_offside_line: current_offside_line(simd, position),
        })
    }

    /// The field piece furthest from its goal takes a step that brings it no nearer.
    #[inline(always)]
    pub(super) fn wait(position: &Position, contest: Contest<S>) -> Option<Self> {
        let simd = contest.balls.simd();
        let (us, goalie) = (position.side_to_play(), Lanes::of(simd, position.their_goalie()));
        let free = Lanes::load(simd, &position.theirs) - goalie - ball_squares(simd, position);
        let row = (Square::ROWS - 1) - free.furthest_advance(!us);
        let no_deeper = Regions::of(us).advanced_up_to(row);
        let runner = (free & no_deeper).squares().next()?;
        let open = vacant(simd, position) & &Regions::of(!us).field_piece_squares & no_deeper;
        if !has_room(open, runner) {
            return None;
        }
        let line = current_offside_line(simd, position);
        Some(Self {
            runner: Lanes::of(simd, runner),
            goalie: Goalie::Stays(goalie - contest.balls),
            offside_line: line.max(contest.pushed_to),
            old_offside_line: line,
        })
    }
}

/// The squares with neither a piece nor a ball. An attack fills at most one of them.
#[inline(always)]
fn vacant<S: Simd>(simd: S, position: &Position) -> Lanes<S> {
    let board = Lanes::load(simd, Regions::of(Color::White).advanced_up_to(Square::ROWS));
    board - &position.ours - &position.theirs - ball_squares(simd, position)
}

/// Whether a piece can still step somewhere once an attack has filled an `open` square.
#[inline(always)]
fn has_room<S: Simd>(open: Lanes<S>, piece: Square) -> bool {
    Bitboard::len(&(open & lines::neighbours(piece)).store()) >= 2
}

/// Where a piece of the side that is not to play can move over `open` squares.
#[inline(always)]
fn moves<S: Simd>(position: &Position, pieces: Lanes<S>, open: Lanes<S>) -> Lanes<S> {
    let (rules, us) = (position.rules(), !position.side_to_play());
    let none = Lanes::empty(open.simd());
    let runners = Runners { rules, us, pieces, open, loose_balls: none, near_loose_balls: none };
    let mut ends = none;
    each_line!(direction => { ends = ends | runners.ends_along(direction); });
    ends
}

/// The advance of the deepest defender as the attacker counts it, or the last row if there is none.
#[inline(always)]
fn deepest<S: Simd>(defenders: Lanes<S>, attacker: Color) -> u8 {
    if defenders.is_empty() { Square::ROWS - 1 } else { defenders.furthest_advance(attacker) }
}

#[inline(always)]
fn current_offside_line<S: Simd>(simd: S, position: &Position) -> u8 {
    let (rules, us) = (position.rules(), position.side_to_play());
    offside_line(simd, rules, &position.theirs, position.their_goalie(), us)
}
