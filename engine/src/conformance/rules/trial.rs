//! Names the turns behind a wrong count, for an engine that lists none, by having it play each.
//!
//! It has taken a turn if it then counts otherwise than after one that it cannot but refuse.

use taka_movegen::{Facing, Position, Square};
use taka_protocol::tmn::{Tmn, read_turn};

use super::question::{Answer, Ask};
use super::words::Differences;
use crate::conformance::subject::Subject;
use crate::matches::outside::{Failure, Wait};

/// The farthest that a faulty move is looked for.
const MAX_MOVE: u8 = 4;

/// What is found to make the engine count `count` turns. An engine that plays whatever it is given
/// shows nothing this way.
pub(super) fn differences(
    subject: &mut Subject<'_>,
    position: &Position,
    count: u128,
) -> Differences {
    let mut found = Differences::default();
    // Whatever was found before the engine failed still holds.
    let _ = try_turns(subject, position, count, &mut found);
    found
}

fn try_turns(
    subject: &mut Subject<'_>,
    position: &Position,
    count: u128,
    found: &mut Differences,
) -> Result<(), Failure> {
    let wait = Wait::at_most(subject.timeout());
    let mut count_after = |turn: &str| {
        subject.talk(|connection| {
            connection.send("position startpos");
            let setup = format!("position fen {position} moves {turn}");
            Ok(Answer::to(connection, setup, Ask::Perft(1), wait)?.count)
        })
    };
    let nobody = Square::all().find(|&it| position.piece_at(it).is_none()).expect("there is room");
    let refused = count_after(&format!("{nobody}-{}", nobody.mirrored()))?;
    for &turn in &position.turns() {
        let expected = Some(position.play_unchecked(turn).count_turns().into());
        if expected != refused && count_after(&Tmn(turn).to_string())? == refused {
            found.missing.push(turn);
        }
    }
    let kept = u128::from(position.count_turns()) - found.missing.len() as u128;
    let mut extra = Vec::new();
    for attempt in attempts(position).into_iter().filter(|_| count > kept) {
        if read_turn(position, &attempt).is_err() && count_after(&attempt)? != refused {
            extra.push(attempt);
        }
        if extra.len() as u128 > count - kept {
            return Ok(());
        }
    }
    found.extra = extra;
    Ok(())
}

/// Turns that keep to the eight lines, whatever other rule they break.
pub(super) fn attempts(position: &Position) -> Vec<String> {
    let mover = position.side_to_play();
    let goalie = ["Gw", "Gb"][mover as usize];
    let arrivals = |first: String, at: Square| match position.ball_at(at) {
        Some(_) => touches(position, at).iter().map(|next| format!("{first},{next}")).collect(),
        None => vec![first],
    };
    let mut attempts = vec![format!("{goalie}^")];
    for to in Square::all().filter(|square| square.is_in_end_of(mover)) {
        attempts.extend(arrivals(format!("{goalie}@{to}"), to));
    }
    for from in position.pieces(mover) {
        for to in lines_from(from).filter(|&to| from.distance(to) <= MAX_MOVE) {
            let sign = if position.pieces(!mover).any(|it| it == to) { 'x' } else { '-' };
            attempts.extend(arrivals(format!("{from}{sign}{to}"), to));
        }
        if position.ball_at(from).is_some() {
            attempts.extend(touches(position, from));
            attempts.extend(continued_kicks(position, from));
        }
    }
    attempts
}

/// The single steps of a carrier on `from`.
fn touches(position: &Position, from: Square) -> Vec<String> {
    let mover = position.side_to_play();
    let mut touches: Vec<_> = facing_each_way(from.to_string()).collect();
    for to in lines_from(from) {
        touches.push(format!("{from}*{to}{}", if to.is_goal_of(!mover) { "#" } else { "" }));
        if from.distance(to) == 1 {
            touches.extend(facing_each_way(format!("{from}~{to}")));
        }
        if position.piece_at(to).is_some() {
            touches.extend(facing_each_way(format!("{from}>{to}")));
        }
    }
    touches
}

/// The one-twos and the collects of a carrier on `from`.
fn continued_kicks(position: &Position, from: Square) -> Vec<String> {
    let mut kicks = Vec::new();
    for to in lines_from(from) {
        for teammate in position.pieces(position.side_to_play()) {
            match teammate.distance(to) {
                0 => kicks
                    .extend(touches(position, to).iter().map(|next| format!("{from}>{to},{next}"))),
                1 => kicks.extend(facing_each_way(format!("{from}*{to},{teammate}<-{to}"))),
                _ => {}
            }
        }
    }
    kicks
}

fn facing_each_way(step: String) -> impl Iterator<Item = String> {
    Facing::ALL.into_iter().map(move |facing| format!("{step}:{}", facing.letter()))
}

fn lines_from(from: Square) -> impl Iterator<Item = Square> {
    Square::all().filter(move |&to| {
        let (across, along) = (from.column().abs_diff(to.column()), from.row().abs_diff(to.row()));
        to != from && (across == 0 || along == 0 || across == along)
    })
}
