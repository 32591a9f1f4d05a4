//! The flow of one game: how often the lead and the balls change sides.

use arrayvec::ArrayVec;
use taka_movegen::{Color, Game, Score};
use taka_protocol::archive::Note;

/// A side leads from this score on, until the other does. A lower one would count noise.
const LEAD_CP: i32 = 100;

/// How often the lead passes from one side to the other, if the turns have scores.
pub(super) fn lead_changes(game: &Game, notes: impl Iterator<Item = (usize, Note)>) -> Option<u32> {
    let (mut changes, mut leader) = (None, None);
    for (ply, note) in notes {
        let Note::Eval(score) = note else { continue };
        let changes = changes.get_or_insert(0);
        let mover = game.positions().get(ply)?.side_to_play();
        let ahead = match score {
            _ if score >= Score::Cp(LEAD_CP) => mover,
            _ if score <= Score::Cp(-LEAD_CP) => !mover,
            _ => continue,
        };
        *changes += u32::from(leader.replace(ahead) == Some(!ahead));
    }
    changes
}

/// How often a side plays a ball that the other was the last to have, by a tackle or a pickup.
pub(super) fn possession_changes(game: &Game) -> u32 {
    let start = game.start();
    let with_owner = |square| (square, start.piece_at(square).map(|piece| piece.color));
    let mut balls: ArrayVec<(_, Option<Color>), 2> =
        start.balls().map(|ball| with_owner(ball.square())).collect();
    let mut changes = 0;
    for (turn, before) in game.turns().iter().zip(game.positions()) {
        let Some((from, after)) = turn.effect().ball else { continue };
        let Some(ball) = balls.iter_mut().find(|(square, _)| *square == from) else { continue };
        let mover = before.side_to_play();
        changes += u32::from(ball.1 == Some(!mover));
        *ball = (after.square(), Some(mover));
    }
    changes
}
