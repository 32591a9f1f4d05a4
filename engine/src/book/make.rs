//! Makes the two books. Every search is limited by nodes and starts afresh, so that the books
//! depend on the engine alone, and not on the machine or its number of cores.

use std::collections::HashSet;

use anyhow::Context;
use rayon::prelude::{IntoParallelIterator, IntoParallelRefIterator, ParallelIterator};
use taka_movegen::{Game, Position};
use taka_search::{Control, Limits, Report, Score, Searcher, Settings};

use crate::cli::terminal::progress_bar;
use crate::games::{Transcript, game_rng, play_random_turns};

const SEED: u64 = 1;
const TABLE_MB: usize = 1;

const OPENING_PLIES: usize = 4;

/// So many random lines are searched for each that is kept.
const CANDIDATES_PER_OPENING: usize = 2;

/// How many turns the best lines may branch into at each ply.
const BRANCHES: [usize; 6] = [4, 3, 2, 2, 1, 1];

/// How far below the best turn's score another may be, and still be in the book.
const MARGIN_CP: i32 = 60;

/// A best line's turn gets this many times the nodes that judge an opening.
const BEST_LINE_EFFORT: u64 = 20;

/// Up to `count` openings that end in different positions: the most even of some random ones.
pub(super) fn even_openings(count: usize, nodes: u64) -> anyhow::Result<Vec<Game>> {
    let candidates = distinct_random_lines(count * CANDIDATES_PER_OPENING)?;
    let bar = progress_bar(candidates.len() as u64, "openings");
    let leads = candidates.par_iter().map(|line| {
        bar.inc(1);
        Ok(match search(line, nodes, 1)?.best().score {
            Score::Cp(lead) => lead.unsigned_abs(),
            Score::GoalIn(_) => u32::MAX,
        })
    });
    let leads: Vec<_> = leads.collect::<anyhow::Result<_>>()?;
    bar.finish_and_clear();

    let mut chosen: Vec<_> = (0..candidates.len()).collect();
    chosen.sort_by_key(|&index| leads[index]);
    chosen.truncate(count);
    // Back in their random order, any stretch of the book is a fair sample of it.
    chosen.sort_unstable();
    Ok(chosen.into_iter().map(|index| candidates[index].clone()).collect())
}

fn distinct_random_lines(count: usize) -> anyhow::Result<Vec<Game>> {
    let (mut lines, mut seen) = (Vec::new(), HashSet::new());
    let mut rng = game_rng(SEED, 0);
    while lines.len() < count {
        let mut line = Transcript::from(Game::new(Position::start()));
        play_random_turns(&mut line, OPENING_PLIES, &mut rng, &Control::new())?;
        let line = line.game();
        if line.turns().len() == OPENING_PLIES && seen.insert(line.position().hash()) {
            lines.push(line.clone());
        }
    }
    Ok(lines)
}

/// Every path through a tree in which both sides play one of their best turns.
pub(super) fn best_lines(nodes: u64) -> anyhow::Result<Vec<Game>> {
    let nodes = nodes.saturating_mul(BEST_LINE_EFFORT);
    let bar = progress_bar(BRANCHES.len() as u64, "plies");
    let mut lines = vec![Game::new(Position::start())];
    for branches in BRANCHES {
        let longer = lines.into_par_iter().map(|line| continuations(line, nodes, branches));
        lines = longer.collect::<anyhow::Result<Vec<_>>>()?.concat();
        let mut seen = HashSet::new();
        lines.retain(|line| seen.insert(line.position().hash()));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(lines)
}

/// `line` with each of its best next turns, or as it is if a goal is in sight.
fn continuations(line: Game, nodes: u64, branches: usize) -> anyhow::Result<Vec<Game>> {
    let report = search(&line, nodes, branches)?;
    let Score::Cp(best) = report.best().score else { return Ok(vec![line]) };
    let good = report.lines.iter().filter(|next| next.score >= Score::Cp(best - MARGIN_CP));
    good.map(|next| {
        let mut longer = line.clone();
        longer.play(next.turn())?;
        Ok(longer)
    })
    .collect()
}

fn search(game: &Game, nodes: u64, multi_pv: usize) -> anyhow::Result<Report> {
    let mut settings = Settings::default();
    (settings.hash_mb, settings.multi_pv) = (TABLE_MB, multi_pv);
    let mut limits = Limits::default();
    limits.nodes = Some(nodes);
    let report = Searcher::new(settings)?.search(game, &limits, &Control::new(), |_| {});
    report.context("an opening has no next turn")
}
