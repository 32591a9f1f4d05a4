//! Minimax over a book's lines: drops the turns that the scores at the lines' ends refute.

use taka_movegen::{Color, Game};
use taka_search::Score;

/// How far below the best turn's score another may be, and still be in the book.
pub(super) const MARGIN_CP: i32 = 60;
/// Stands for a forced goal.
const GOAL_CP: i32 = 100_000;

/// A line, and White's lead at its end.
#[derive(Clone)]
pub(super) struct Scored {
    pub(super) game: Game,
    lead: i32,
}

impl Scored {
    /// `score` is that of the side to play in `game`.
    pub(super) fn new(game: Game, score: Score) -> Self {
        let cp = match score {
            Score::Cp(cp) => cp,
            Score::GoalIn(1..) => GOAL_CP,
            Score::GoalIn(_) => -GOAL_CP,
        };
        Self { lead: cp * sign(game.position().side_to_play()), game }
    }
}

fn sign(color: Color) -> i32 {
    if color == Color::White { 1 } else { -1 }
}

/// The lines in which neither side errs. Those that begin alike must stand together.
pub(super) fn sound_lines(lines: &[Scored]) -> Vec<Game> {
    back_up(lines, 0).1.into_iter().map(|line| line.game.clone()).collect()
}

/// White's lead after the first `ply` turns, which all of `lines` share, and the sound ones.
fn back_up(lines: &[Scored], ply: usize) -> (i32, Vec<&Scored>) {
    let [first, _, ..] = lines else {
        return (lines.first().map_or(0, |line| line.lead), lines.iter().collect());
    };
    let mover = sign(first.game.positions()[ply].side_to_play());
    let by_turn =
        lines.chunk_by(|one, other| one.game.turns().get(ply) == other.game.turns().get(ply));
    let turns: Vec<_> = by_turn.map(|lines| back_up(lines, ply + 1)).collect();
    let best = turns.iter().map(|(lead, _)| mover * lead).max().unwrap_or(0);
    let sound = turns.into_iter().filter(|(lead, _)| mover * lead >= best - MARGIN_CP);
    (mover * best, sound.flat_map(|(_, lines)| lines).collect())
}

#[cfg(test)]
mod tests {
    use super::{Game, Score, Scored, sound_lines};

    /// Two turns, by their places in the lists, with White's score after them.
    fn line(places: [usize; 2], cp: i32) -> Scored {
        let mut game = Game::default();
        for place in places {
            game.play(game.position().turns()[place]).unwrap();
        }
        Scored::new(game, Score::Cp(cp))
    }

    #[test]
    fn a_turn_is_judged_by_its_best_reply() {
        let lines = [
            line([0, 0], 200),
            line([0, 1], -50),
            line([1, 0], 40),
            line([1, 1], 20),
            line([1, 2], 90),
        ];
        let sound = sound_lines(&lines);
        assert_eq!(sound, [lines[2].game.clone(), lines[3].game.clone()]);
    }
}
