//! Chooses a turn by alpha-beta search.

use crate::game::Game;
use crate::position::Position;
use crate::turn::Turn;

/// How many turns the search looks ahead, counting both players'.
const DEPTH: u8 = 5;

const WIN: i32 = 10_000;
const INFINITY: i32 = 2 * WIN;
const DRAW: i32 = 0;
const PIECE_VALUE: i32 = 100;
/// The worth of each empty cell next to a piece: one with none can be crushed.
const EXIT_VALUE: i32 = 5;

/// The mover's best turn, with the retreat that suits the opponent best. `None` if there is none.
pub(crate) fn best_turn(game: &Game) -> Option<Turn> {
    choose(game, game.position(), DEPTH, -INFINITY, INFINITY).0
}

/// The best turn that scores above `alpha` for the mover, and its score, or else `alpha`.
fn choose(
    game: &Game,
    position: Position,
    depth: u8,
    mut alpha: i32,
    beta: i32,
) -> (Option<Turn>, i32) {
    let mut turns = position.turns();
    // Pushes cut the search short most often. A stable sort keeps their retreats together.
    turns.sort_by_key(|turn| turn.push.is_none());
    let mut best = None;
    for retreats in turns.chunk_by(|one, other| one.is_same_choice(*other)) {
        let scored = retreats
            .iter()
            .map(|&turn| (turn, -score(game, position.after(turn), depth - 1, -beta, -alpha)));
        // The opponent picks the retreat, so a push is worth only its worst outcome.
        if let Some((turn, worst)) = scored.min_by_key(|&(_, score)| score)
            && worst > alpha
        {
            (best, alpha) = (Some(turn), worst);
        }
        if alpha >= beta {
            break;
        }
    }
    (best, alpha)
}

/// What a position that a turn has led to is worth to its mover.
fn score(game: &Game, position: Position, depth: u8, alpha: i32, beta: i32) -> i32 {
    if position.wiped_out().is_some() || position.moves().next().is_none() {
        // The more depth is left, the sooner the loss came.
        -WIN - i32::from(depth)
    } else if game.has_seen(position) {
        // Whoever gains by one repetition can bring about the next.
        DRAW
    } else if depth == 0 {
        evaluate(position)
    } else {
        choose(game, position, depth, alpha, beta).1
    }
}

fn evaluate(Position { layout, mover, .. }: Position) -> i32 {
    let worth = |cell| PIECE_VALUE + EXIT_VALUE * layout.exits(cell).count() as i32;
    layout
        .pieces()
        .filter_map(|(piece, cell)| {
            Some(if piece.owner()? == mover { worth(cell) } else { -worth(cell) })
        })
        .sum()
}
