//! Counts the replies to each turn of a position, redoing only what a turn touches.
//!
//! The generator lists together the turns that differ only in where they end. The board is surveyed
//! once for such a group, with the last piece or ball still in the air. Nothing is kept beyond it.

use fearless_simd::Simd;

use crate::board::Facing;
use crate::generate::{Newcomer, Survey, apart, count, count_tackles, count_wins};
use crate::position::Position;
use crate::turn::{Finish, Turn};

const FACINGS: usize = Facing::ALL.len();
/// A survey costs about as much as counting afresh for this many targets.
const SURVEY_COST: usize = 3;

/// The replies to `turns`, which are all the turns of `position`, in the generator's order.
#[inline(always)]
pub(super) fn count_replies<S: Simd>(simd: S, position: &Position, mut turns: &[Turn]) -> u64 {
    let mut total = 0;
    while let Some(&first) = turns.first() {
        let group;
        total += u64::from(if first.ends_with_arrival() {
            (group, turns) = split_while(turns, |turn| turn.shares_stem(first));
            after_arrivals(simd, position, group)
        } else {
            (group, turns) = split_while(turns, |turn| {
                let is_same_start =
                    (turn.from(), turn.ball_origin()) == (first.from(), first.ball_origin());
                is_same_start && !turn.ends_with_arrival()
            });
            after_kicks(simd, position, group)
        });
    }
    total
}

#[inline(always)]
fn split_while(turns: &[Turn], belongs: impl Fn(Turn) -> bool) -> (&[Turn], &[Turn]) {
    turns.split_at(turns.iter().position(|&turn| !belongs(turn)).unwrap_or(turns.len()))
}

/// The replies to some runs, dribbles or collects of one piece.
#[inline(always)]
fn after_arrivals<S: Simd>(simd: S, position: &Position, group: &[Turn]) -> u32 {
    let (first, has_ball) = (group[0], !group[0].is_run());
    let each_target = if has_ball { FACINGS } else { 1 };
    let mut survey = None;
    if group.len() > SURVEY_COST * each_target {
        let board = without_its_ball(position, first);
        let is_goalie = board.their_goalie() == first.to();
        let newcomer = if is_goalie { Newcomer::Goalie } else { Newcomer::Piece };
        survey = Some(Survey::new(simd, &board.without_opponent_on(first.to()), newcomer));
    }
    let mut total = 0;
    for &turn in group.iter().step_by(each_target) {
        let replies = match survey.as_ref().and_then(|survey| survey.turns_with(turn.to())) {
            Some(replies) => replies,
            None => count_apart(simd, &without_its_ball(position, turn)),
        };
        total += replies * each_target as u32;
        if has_ball {
            total += count_tackles(simd, &position.play_unchecked(turn), turn.to());
        }
    }
    total
}

/// The replies to some turns that leave the pieces alike, and differ in what the last does with a ball.
#[inline(always)]
fn after_kicks<S: Simd>(simd: S, position: &Position, mut group: &[Turn]) -> u32 {
    let board = without_its_ball(position, group[0]);
    let (survey, mut total) = (Survey::new(simd, &board, Newcomer::Ball), 0);
    while let Some(&turn) = group.first() {
        let (ball, finish) = (turn.ball_after(), turn.finish());
        let next = board.with_ball(ball);
        let kept =
            if ball.facing().is_some() { Some(survey.turns) } else { survey.turns_with(turn.to()) };
        total += match (finish, kept) {
            (Finish::Shot, _) => 0,
            (Finish::Pass, _) => {
                FACINGS as u32 * survey.turns + count_tackles(simd, &next, turn.to())
            }
            // No turn ends on the square, so no piece can pick the ball up there.
            (Finish::PassIntoSpace, Some(kept)) if kept == survey.turns => kept,
            (_, Some(kept)) => kept + count_wins(simd, &next, ball),
            (_, None) => count_apart(simd, &next),
        };
        group = &group[if finish == Finish::Pass { FACINGS } else { 1 }..];
    }
    total
}

/// The board after a turn, less any ball that the turn has played.
#[inline(always)]
fn without_its_ball(position: &Position, turn: Turn) -> Position {
    let next = position.play_unchecked(turn);
    if turn.is_run() { next } else { next.without_ball_on(turn.to()) }
}

/// One copy of the counter serves all its callers.
#[inline(always)]
fn count_apart<S: Simd>(simd: S, position: &Position) -> u32 {
    apart(
        simd,
        #[inline(always)]
        || count(simd, position),
    )
}
