//! The policy's tables of weights. A turn takes one weight from each table of its kind.

use crate::layout::layout;
use crate::perspective::{BALL_STATES, HOLDERS, HOLDS, OFFSETS, ROWS, SLOTS};
use crate::threat_maps::{DANGERS, STANDINGS};

/// A field piece or the goalie.
const ROLES: usize = 2;
/// Our end, midfield, their end.
pub(super) const PARTS: usize = 3;
/// Who has the one ball and who the other, in either order.
const POSSESSIONS: usize = HOLDERS * (HOLDERS + 1) / 2;
const KINDS: usize = 12;
/// How a ball is played: by its carrier alone, by a collect, after being won, or by kicks.
const MANNERS: usize = 4;
/// See [`Zones::posts`](super::zones::Zones::posts).
const POSTS: usize = 3 * 2 * 2 * 2;
/// The sets of a square's eight neighbours.
pub(super) const RINGS: usize = 256;
/// The ways to be in or out of eight zones.
pub(super) const MEMBERSHIPS: usize = 256;
/// The ways in which one row can lie from another.
const ROW_GAPS: usize = 2 * ROWS;

layout! {
    /// The number of features.
    FEATURES =
    /// Of a run: the square that it leaves and the one that it reaches. Slot 0 is the circle.
    LEAVES[ROLES, SLOTS],
    ARRIVES[ROLES, POSSESSIONS, SLOTS],
    /// The move itself. For an activation, which comes from nowhere, its target again.
    STRIDE[ROLES, OFFSETS],
    /// The same two squares as seen from each ball, by its state and its part of the pitch.
    LEAVES_BY_BALL[ROLES, BALL_STATES, PARTS, OFFSETS],
    ARRIVES_BY_BALL[ROLES, BALL_STATES, PARTS, OFFSETS],
    /// What each of the two squares is good for.
    POST_CHANGE[POSTS, POSTS],
    /// The row that it leaves: under a goal threat or not, and as seen from each offside line.
    LEAVES_ROW[2, POSSESSIONS, ROWS],
    LEAVES_BY_LINE[POSSESSIONS, 2, ROW_GAPS],
    /// The teammates, and the opponents, that it leaves behind.
    LEAVES_RING[2, RINGS],

    /// Of a turn that plays a ball: under a goal threat, the ball attacked, the kind of turn,
    /// whether the ball ends loose, and whether a piece takes a step with or to it.
    KIND[2, 2, KINDS, 2, 2],
    /// The last three of those, and the ball's row.
    KIND_BY_ROW[KINDS, 2, 2, ROWS],
    /// Whether each ball is attacked, this one's state and row, and the other's holder and part.
    PLAYED_BALL[2, 2, BALL_STATES, ROWS, HOLDERS, PARTS],
    /// The ball that is left alone: its state, its row, and whether it is attacked.
    OTHER_BALL[BALL_STATES, ROWS, 2],
    /// The square that a piece leaves in order to win or collect the ball.
    FETCHER_LEAVES[SLOTS],
    /// Where the ball ends: on the board, and as seen from where it was and from the other ball.
    BALL_ARRIVES[HOLDS, SLOTS],
    BALL_TRAVELS[HOLDS, PARTS, OFFSETS],
    BALL_BY_OTHER[2, HOLDERS, OFFSETS],
    /// How many rows it gains, and where it ends as seen from our offside line.
    BALL_GAINS[MANNERS, 2, 2, ROW_GAPS],
    BALL_BY_LINE[2, PARTS, ROW_GAPS],
    /// The opponents next to it then.
    BALL_RING[HOLDS, RINGS],
    /// A new carrier's row, and whether it is tacklable, pressed, supported and sees a striker.
    CARRIER[MANNERS, ROWS, 2, 2, 2, 2],
    /// A loose ball's row, and whether it is in range of their pieces and of ours.
    LOOSE_RACE[ROWS, 2, 2],

    /// Of a run: the danger from the opponent, and the duties that it leaves and takes up.
    LEAVES_DUTIES[ROLES, DANGERS, MEMBERSHIPS],
    TAKES_DUTIES[ROLES, DANGERS, MEMBERSHIPS],
    /// The danger, the opposing strikers, and the row that it leaves as seen from their offside line.
    LEAVES_STRIKERS[DANGERS, 3, ROW_GAPS],
    /// Of a turn that plays a ball: how that ball and the other stand.
    PLAYED_STANDING[STANDINGS, STANDINGS],
    /// The danger, and the duties that a piece leaves in order to win or collect the ball.
    FETCHER_DUTIES[DANGERS, MEMBERSHIPS],
    /// The danger, and a new carrier's facing, whether it is tacklable, and its square's rewards.
    REWARDS[DANGERS, HOLDS - 1, 2, MEMBERSHIPS],
}
