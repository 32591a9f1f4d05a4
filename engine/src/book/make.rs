//! The recipe for the built-in books, and the even openings that it makes. Every search is limited
//! by nodes and starts afresh, so that the books depend on the engine alone, and not on the machine.

use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering};

use rand::Rng;
use rayon::prelude::{IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{Game, Position, Rules, Turn};
use taka_search::{Control, Limits, Line, Model, Score};

use crate::games::{Transcript, play_random_turns};
use crate::seed::seeded_rng;
use crate::{Engine, EngineError, Options};

const SEED: u64 = 1;
const TABLE_MB: usize = 1;

pub(super) const OPENING_PLIES: usize = 4;

/// So many random lines are searched for each that is kept. Most favour White, who has the first turn.
const CANDIDATES_PER_OPENING: usize = 10;

/// A line that may become an opening. Whole games would take too much memory in a large book.
type Candidate = [Turn; OPENING_PLIES];

/// How to make books.
///
/// The searches run on rayon's threads, and call `progress` with the steps done and their total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    /// The nodes that judge each opening.
    pub(crate) nodes: u64,
    /// The rules that the lines keep.
    pub(crate) rules: Rules,
    /// The model that judges them.
    pub(crate) model: Model,
}

impl Recipe {
    pub(crate) const DEFAULT_NODES: u64 = 3_000;

    /// `count` openings that end in different positions: the most even of some random ones.
    pub(crate) fn even_openings(
        &self,
        count: u32,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Result<Vec<Game>, EngineError> {
        let count = count as usize;
        let candidates = self.distinct_random_lines(count.saturating_mul(CANDIDATES_PER_OPENING));
        let searched = AtomicUsize::new(0);
        let leads = candidates.par_iter().map(|&line| {
            let best =
                self.search(&self.game_of(line), self.nodes, 1)?.first().map(|best| best.score);
            progress(searched.fetch_add(1, Ordering::Relaxed) + 1, candidates.len());
            Ok(if let Some(Score::Cp(lead)) = best { lead.unsigned_abs() } else { u32::MAX })
        });
        let leads: Vec<_> = leads.collect::<Result<_, EngineError>>()?;

        let mut chosen: Vec<_> = (0..candidates.len()).collect();
        chosen.sort_by_key(|&index| leads[index]);
        chosen.truncate(count);
        // Back in their random order, any stretch of the book is a fair sample of it.
        chosen.sort_unstable();
        Ok(chosen.into_iter().map(|index| self.game_of(candidates[index])).collect())
    }

    fn distinct_random_lines(&self, count: usize) -> Vec<Candidate> {
        let (mut lines, mut seen) = (Vec::new(), HashSet::new());
        let (start, mut rng) = (self.start(), seeded_rng(SEED, 0));
        while lines.len() < count {
            let line = random_line(start, OPENING_PLIES, &mut rng);
            let line = line.game();
            if let Ok(turns) = Candidate::try_from(line.turns())
                && seen.insert(line.position().hash())
            {
                lines.push(turns);
            }
        }
        lines
    }

    fn game_of(&self, line: Candidate) -> Game {
        let mut game = Game::new(self.start());
        for turn in line {
            game.play(turn).expect("it was played from the same start");
        }
        game
    }

    pub(super) fn start(&self) -> Position {
        Position::start().with_rules(self.rules)
    }

    /// The best `multi_pv` lines, best first.
    pub(super) fn search(
        &self,
        game: &Game,
        nodes: u64,
        multi_pv: usize,
    ) -> Result<Vec<Line>, EngineError> {
        let mut options = Options::default();
        (options.settings.hash_mb, options.settings.multi_pv) = (TABLE_MB, multi_pv);
        (options.settings.model, options.settings.distinct_lines) = (self.model.clone(), true);
        let mut limits = Limits::default();
        limits.nodes = Some(nodes);
        let report = Engine::new(options)?.search(game, &limits, &Control::new(), |_| {});
        Ok(report.map(|report| report.lines).unwrap_or_default())
    }
}

/// Up to `plies` sensible random turns from `start`.
pub(super) fn random_line(start: Position, plies: usize, rng: &mut impl Rng) -> Transcript {
    let mut line = Transcript::from(Game::new(start));
    play_random_turns(&mut line, plies, rng, &Control::new());
    line
}
