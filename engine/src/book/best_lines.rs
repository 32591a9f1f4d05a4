//! Grows the lines that the engine plays from: a tree of its best turns, breadth first.

use std::collections::{HashSet, VecDeque};

use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use taka_movegen::Game;
use taka_search::{Line, Score};

use super::make::Recipe;
use crate::EngineError;

/// A best line's turn gets this many times the nodes that judge an opening.
pub(crate) const BEST_LINE_EFFORT: u64 = 100;
/// How many turns the lines may branch into at each ply. The last number holds from there on.
const BRANCHES: [usize; 5] = [6, 4, 3, 3, 2];
/// How far below the best turn's score another may be, and still be in the book.
const MARGIN_CP: i32 = 40;
/// The same for the first turn. Every game begins there, so variety is worth more.
const FIRST_MARGIN_CP: i32 = 80;
/// The positions that grow side by side. It is fixed, so that any number of threads makes one book.
const BATCH: usize = 32;

/// A line of the book, and the best turns at its end.
struct Tip {
    game: Game,
    /// Best first, and never empty.
    choices: Vec<Line>,
}

impl Tip {
    /// The score for the side to play, unless a goal is in sight.
    fn cp(&self) -> Option<i32> {
        if let Score::Cp(cp) = self.choices[0].score { Some(cp) } else { None }
    }

    fn margin_cp(&self) -> i32 {
        if self.game.turns().is_empty() { FIRST_MARGIN_CP } else { MARGIN_CP }
    }

    /// The line with each of the turns that are nearly as good as the best.
    fn continuations(&self) -> Vec<Game> {
        let Some(best) = self.cp() else { return Vec::new() };
        let worst = Score::Cp(best - self.margin_cp());
        let good = self.choices.iter().filter(|next| next.score >= worst);
        good.filter_map(|next| self.extended(next)).collect()
    }

    fn extended(&self, next: &Line) -> Option<Game> {
        let mut game = self.game.clone();
        (game.play(next.turn()).is_ok() && game.ending().is_none()).then_some(game)
    }

    /// The line as it goes into the book if it grows no further.
    fn finished(self) -> Game {
        self.extended(&self.choices[0]).unwrap_or(self.game)
    }
}

impl Recipe {
    /// Lines in which both sides play one of their best turns. They have a turn for `positions`
    /// different positions or a few more, unless the games end first.
    pub(crate) fn best_lines(
        &self,
        positions: u32,
        progress: impl Fn(usize, usize),
    ) -> Result<Vec<Game>, EngineError> {
        let start = Game::new(self.start());
        let mut known = HashSet::from([start.position().hash()]);
        let (mut tips, mut lines) = (VecDeque::from_iter(self.tip(&start)?), Vec::new());
        while !tips.is_empty() && known.len() < positions as usize {
            let parents: Vec<Tip> = tips.drain(..tips.len().min(BATCH)).collect();
            let families = parents.par_iter().map(|parent| self.sound_children(parent));
            let families = families.collect::<Result<Vec<_>, _>>()?;
            for (parent, children) in parents.into_iter().zip(families) {
                if children.is_empty() {
                    lines.push(parent.finished());
                }
                for child in children {
                    if known.insert(child.game.position().hash()) {
                        tips.push_back(child);
                    } else {
                        lines.push(child.game);
                    }
                }
            }
            progress(known.len(), positions as usize);
        }
        lines.extend(tips.into_iter().map(Tip::finished));
        Ok(lines)
    }

    /// The continuations that a search of their own bears out, since it sees a ply further.
    fn sound_children(&self, parent: &Tip) -> Result<Vec<Tip>, EngineError> {
        let games = parent.continuations();
        let children = games.par_iter().filter_map(|game| self.tip(game).transpose());
        Ok(nearly_best(children.collect::<Result<_, _>>()?, parent.margin_cp(), Tip::cp))
    }

    fn tip(&self, game: &Game) -> Result<Option<Tip>, EngineError> {
        let branches = BRANCHES[game.turns().len().min(BRANCHES.len() - 1)];
        let choices = self.search(game, self.nodes.saturating_mul(BEST_LINE_EFFORT), branches)?;
        Ok((!choices.is_empty()).then(|| Tip { game: game.clone(), choices }))
    }
}

/// Those of some turns that leave the opponent nearly as little as the best one does.
fn nearly_best<T>(
    mut turns: Vec<T>,
    margin_cp: i32,
    opponents_cp: impl Fn(&T) -> Option<i32>,
) -> Vec<T> {
    let least = turns.iter().filter_map(&opponents_cp).min();
    turns.retain(|turn| {
        opponents_cp(turn).zip(least).is_some_and(|(cp, least)| cp <= least + margin_cp)
    });
    turns
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_turn_is_judged_by_the_best_reply() {
        let replies = vec![Some(20), None, Some(-30), Some(10), Some(200)];
        assert_eq!(super::nearly_best(replies, 40, |&cp| cp), [Some(-30), Some(10)]);
    }
}
